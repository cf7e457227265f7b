import type { Entrant, Match } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { figure } from '../language/formats.ts';
import { match as words } from '../strings/match.ts';
import { entrantLabel, isOwnEntrant, type Audience } from './entrant.ts';
import { fateOf, type Fate } from './fate.ts';
import './match.css';

const text = words.table;

const LOOKS: Partial<Record<Fate, string>> = { winner: 'good', through: 'good', 'just-out': 'bad' };

/** Every entrant, the best first. */
export function matchTable(match: Match, audience: Audience): TemplateResult {
  const rows = match.entrants.map((entrant) => {
    const isOwn = isOwnEntrant(entrant, audience);
    return html`<li aria-current=${isOwn}>
      <span class="place">${entrant.place}</span>
      ${entrantLabel(entrant, audience)}
      ${isOwn ? html`<span class="tag">${text.you}</span>` : nothing} ${fateTag(match, entrant)}
      ${match.format === 'series' ? pointsOf(match, entrant) : nothing}
    </li>`;
  });
  return html`<ol class="match-table" aria-label=${text.title}>
    ${rows}
  </ol>`;
}

function fateTag(match: Match, entrant: Entrant): unknown {
  const fate = fateOf(match, entrant);
  if (fate === null) return nothing;
  const label = fate === 'out' ? text.outIn(entrant.outIn ?? 0) : text.fates[fate];
  return html`<span class="tag ${LOOKS[fate]}">${label}</span>`;
}

function pointsOf({ ending }: Match, { points, gained }: Entrant): TemplateResult {
  const gain = html`<span class="gained" role="img" aria-label=${text.gainedInFull(gained)}
    >${text.gained(gained)}</span
  >`;
  return html`${gained > 0 && !ending ? gain : nothing}
    <b class="total" role="img" aria-label=${text.points(points)}>${figure(points)}</b>`;
}
