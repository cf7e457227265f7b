import type { Entrant, Match } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { ordinal } from '../strings/game.ts';
import { match as text } from '../strings/match.ts';
import { icon } from '../ui/icons.ts';
import { entrantLabel, type Audience } from './entrant.ts';
import { hasWinner } from './fate.ts';
import './match.css';

const STEPS = [1, 2, 3];
const MOST_ON_A_STEP = 3;

/** The first three places. A match that nobody won has no podium. */
export function podium(match: Match, audience: Audience): unknown {
  if (!hasWinner(match)) return nothing;
  const steps = STEPS.map((place) => {
    const entrants = match.entrants.filter((entrant) => entrant.place === place);
    return entrants.length > 0 ? step(match, place, entrants, audience) : nothing;
  });
  return html`<ol class="match-podium" aria-label=${text.podium}>
    ${steps}
  </ol>`;
}

function step(
  { format }: Match,
  place: number,
  entrants: readonly Entrant[],
  audience: Audience,
): TemplateResult {
  const shown = entrants.slice(0, MOST_ON_A_STEP);
  const rest = entrants.length - shown.length;
  const points = format === 'series' ? text.table.points(entrants[0]?.points ?? 0) : '';
  return html`<li data-place=${place}>
    ${shown.map((entrant) => html`<div class="placed">${entrantLabel(entrant, audience)}</div>`)}
    ${rest > 0 ? html`<small>${text.more(rest)}</small>` : nothing}
    <div class="block">
      ${place === 1 ? icon('trophy') : nothing}<b>${ordinal(place)}</b> <small>${points}</small>
    </div>
  </li>`;
}
