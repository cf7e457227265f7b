import { Minefield } from '@sappers/model';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { home } from '../strings/home.ts';
import '../ui/badge.css';
import './scene.css';

/** `.` is open, `?` hidden and safe, `*` a hidden mine, and a letter a mine under a player's flag. */
const ROWS = ['??*....a??*?', '*?.......*??', '?b.......c.?', '??..........', '*?...a.....*'];
const PLAYERS = 'abc';
const MINEFIELD = Minefield.fromRows(ROWS.map((row) => row.replace(/[a-c]/g, '*')));
const PITCH = 44;

/** A picture of three people at work on one board. */
export function scene(): TemplateResult {
  const { width, height } = MINEFIELD;
  const tiles = Array.from(ROWS.join(''), tile);
  return html`<svg
    class="scene"
    viewBox="0 0 ${width * PITCH} ${height * PITCH}"
    aria-hidden="true"
  >
    ${tiles} ${cursor(0, 9.4, 0.4)} ${cursor(1, 0.4, 3.4)} ${cursor(2, 8.4, 3.6)}
  </svg>`;
}

function tile(sign: string, cell: number): TemplateResult {
  const x = (cell % MINEFIELD.width) * PITCH;
  const y = Math.floor(cell / MINEFIELD.width) * PITCH;
  const number = MINEFIELD.numberAt(cell);
  const player = PLAYERS.indexOf(sign) + 1;
  const open = svg`<rect class="open" width="40" height="40" rx="8" />
    <text class="number-${number}" x="20" y="28.5">${number || ''}</text>`;
  const shut = svg`<rect class="edge" width="40" height="40" rx="8" />
    <rect class="shut" width="40" height="36.5" rx="8" />`;
  const flag = svg`<path class="cloth" d="M15 8l14 6-14 6z" />
    <path class="pole" d="M13 8v21m-4 0h9" />
    <circle data-player=${player} cx="30" cy="28" r="5" />`;
  return svg`<g transform="translate(${x} ${y})">
    ${sign === '.' ? open : shut}${player > 0 ? flag : nothing}
  </g>`;
}

function cursor(index: number, x: number, y: number): TemplateResult {
  const name = home.sceneNames[index] ?? '';
  const width = 20 + name.length * 8;
  return svg`<g transform="translate(${x * PITCH} ${y * PITCH})" data-player=${index + 1}>
    <g class="cursor">
      <path d="M0 0l17 7-7.5 2.5L7 17z" />
      <rect x="12" y="14" width=${width} height="22" rx="11" />
      <text x=${12 + width / 2} y="29.5">${name}</text>
    </g>
  </g>`;
}
