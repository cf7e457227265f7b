import type { Entrant, Match } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { figure } from '../language/formats.ts';
import { match as words } from '../strings/match.ts';
import { entrantLabel, isOwnEntrant, type Audience } from './entrant.ts';
import './match.css';

const text = words.table;

/** Every entrant, the best first. */
export function matchTable(match: Match, audience: Audience): TemplateResult {
  const rows = match.entrants.map((entrant) => {
    const isOwn = isOwnEntrant(entrant, audience);
    return html`<li aria-current=${isOwn}>
      <span class="place">${entrant.place}</span>
      ${entrantLabel(entrant, audience)}
      ${isOwn ? html`<span class="tag">${text.you}</span>` : nothing} ${fateOf(match, entrant)}
      ${match.format === 'series' ? pointsOf(match, entrant) : nothing}
    </li>`;
  });
  return html`<ol class="match-table" aria-label=${text.title}>
    ${rows}
  </ol>`;
}

function fateOf({ format, played, ending }: Match, { won, outIn, left }: Entrant): unknown {
  const tag = (label: string, look = ''): TemplateResult =>
    html`<span class="tag ${look}">${label}</span>`;
  if (won) return tag(text.winner, 'good');
  if (format === 'series' || outIn === null) {
    if (left) return tag(text.left);
    return format === 'knockout' && played > 0 && !ending ? tag(text.through, 'good') : nothing;
  }
  return outIn === played && !ending ? tag(text.out, 'bad') : tag(text.outIn(outIn));
}

function pointsOf({ ending }: Match, { points, gained }: Entrant): TemplateResult {
  const gain = html`<span class="gained" role="img" aria-label=${text.gainedInFull(gained)}
    >${text.gained(gained)}</span
  >`;
  return html`${gained > 0 && !ending ? gain : nothing}
    <b class="total" role="img" aria-label=${text.points(points)}>${figure(points)}</b>`;
}
