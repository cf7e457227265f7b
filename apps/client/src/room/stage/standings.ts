import { MODES, type Seat } from '@sappers/model';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { colourNumberOf } from '../../board/player-colour.ts';
import { teamSign } from '../../match/team-sign.ts';
import { ordinal } from '../../strings/game.ts';
import { peopleText } from '../../strings/people.ts';
import { resultText } from '../../strings/result-card.ts';
import { room } from '../../strings/room.ts';
import { badge } from '../../ui/badge.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import type { Track } from '../modes/panel.ts';
import { memberAt, nameAt } from '../people.ts';
import { smallScreen } from '../small-screen.ts';
import { raises } from '../signals.ts';
import type { Moment } from './moment.ts';
import { excerptOf, placesOf, type Placed } from './places.ts';

const LANES = { small: 3, large: 5 };

/** How everyone stands: a strip over the board, or, where no board may be seen, the whole stage. */
export function standings(moment: Moment, followed: Seat | null): unknown {
  const { view } = moment;
  const { round } = view;
  const { track } = moment.panel;
  if (!track) return nothing;
  const all = placesOf(round);
  const isWhole = round.boards.length === 0 && round.phase !== 'preparing';
  const isComplete = isWhole || followed !== null;
  const shown = isComplete ? all : excerptOf(all, view.seat, excerptFor(moment));
  const own = all.find(({ player }) => player.seat === view.seat);
  const hasRivals = all.length > 2 && !round.result?.void;
  const ownPlace =
    own && hasRivals
      ? html`<li class="own-place"><b>${resultText.place(own.place, all.length)}</b></li>`
      : nothing;
  return html`<ol
    class="standings ${isWhole ? 'whole card' : ''}"
    aria-label=${room.hud.standings}
    tabindex=${isWhole ? 0 : nothing}
  >
    ${ownPlace}
    ${repeat(
      shown,
      ({ player }) => player.seat,
      (placed) => html`<li>${lane(moment, placed, track(placed.player), followed)}</li>`,
    )}
  </ol>`;
}

/** A racer wants their nearest rivals. On a shared board everybody is near, so the leaders matter. */
function excerptFor({ view }: Moment): { count: number; leaders: number } {
  const count = smallScreen.matches ? LANES.small : LANES.large;
  if (MODES[view.round.settings.mode].sharedBoard) return { count, leaders: count - 1 };
  return { count, leaders: smallScreen.matches ? 0 : 1 };
}

/** `followed` is whose board is showing, for a viewer who may see several. */
function lane(
  { view, now }: Moment,
  { player, place }: Placed,
  { value, share, onTurn, hasBomb }: Track,
  followed: Seat | null,
): TemplateResult {
  const { seat, team, status, frozenUntil } = player;
  const name = nameAt(view, seat);
  const isBot = !team && memberAt(view, seat)?.bot;
  const isFrozen = view.round.phase === 'running' && (frozenUntil ?? 0) > now;
  const sign = (shape: IconName, label: string): TemplateResult =>
    html`<span class="sign" role="img" aria-label=${label}>${icon(shape)}</span>`;
  const content = html`<span class="who"
      >${team ? teamSign(team) : badge(seat, name)}<bdi class="clipped">${name}</bdi
      >${isBot ? sign('bot', peopleText.bot) : nothing}</span
    >
    <span class="stands">
      <b>${value}</b>
      ${isFrozen ? sign('snow', room.hud.isFrozen) : nothing}
      ${status === 'out' ? sign('close', peopleText.out) : nothing}
      ${hasBomb ? sign('bomb', room.hud.hasBomb) : nothing}
      ${view.round.result?.void ? nothing : html`<span class="place">${ordinal(place)}</span>`}
    </span>
    <progress value=${share} aria-hidden="true"></progress>`;
  const isCurrent = followed === null ? (onTurn ?? seat === view.seat) : followed === seat;
  const colour = team ? nothing : colourNumberOf(seat);
  if (followed === null && (team || !MODES[view.round.settings.mode].sharedBoard)) {
    return html`<div
      class="lane"
      data-player=${colour}
      data-team=${team ?? nothing}
      aria-current=${isCurrent}
    >
      ${content}
    </div>`;
  }
  return html`<button
    class="lane"
    data-player=${colour}
    data-team=${team ?? nothing}
    aria-current=${isCurrent}
    @click=${raises('show-player', seat)}
  >
    ${content}
  </button>`;
}
