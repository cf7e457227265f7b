import { html, svg, type TemplateResult } from 'lit';
import { home } from '../strings/home.ts';
import '../ui/badge.css';
import './scene.css';

/** A true position. `*` is a hidden mine, `?` a hidden safe cell, a letter a player's flag. */
const ROWS = ['??*1001a??*?', '*?2100123???', '?b1000001c2?', '?21011101122', '?1001a10001*'];
const TILE = 44;

/** A picture of three people at work on one board. */
export function scene(): TemplateResult {
  const tiles = ROWS.flatMap((row, y) => Array.from(row, (sign, x) => tile(sign, x, y)));
  return html`<svg
    class="scene"
    viewBox="-8 -8 ${12 * TILE + 12} ${ROWS.length * TILE + 26}"
    aria-hidden="true"
  >
    ${tiles} ${cursor(0, 8.55, 0.5)} ${cursor(1, 0.55, 3.5)} ${cursor(2, 9.4, 4.45)}
  </svg>`;
}

function tile(sign: string, x: number, y: number): TemplateResult {
  const player = 'abc'.indexOf(sign) + 1;
  const open = svg`<rect class="open" width="40" height="40" rx="8" />
    <text class="number-${sign}" x="20" y="28.5">${sign === '0' ? '' : sign}</text>`;
  const shut = svg`<rect class="edge" width="40" height="40" rx="8" />
    <rect class="shut" width="40" height="36.5" rx="8" />`;
  const flag = svg`<path class="cloth" d="M16 8l15 6.5L16 21z" /><path class="pole" d="M15 8v21m-4 0h10" />`;
  return svg`<g transform="translate(${x * TILE} ${y * TILE})" data-player=${player}>
    ${/\d/.test(sign) ? open : shut}${player > 0 ? flag : ''}
  </g>`;
}

function cursor(index: number, x: number, y: number): TemplateResult {
  const name = home.sceneNames[index] ?? '';
  const width = 20 + name.length * 8;
  return svg`<g transform="translate(${x * TILE} ${y * TILE})" data-player=${index + 1}>
    <g class="cursor">
      <path d="M0 0l17 7-7.5 2.5L7 17z" />
      <rect x="12" y="14" width=${width} height="22" rx="11" />
      <text x=${12 + width / 2} y="29.5">${name}</text>
    </g>
  </g>`;
}
