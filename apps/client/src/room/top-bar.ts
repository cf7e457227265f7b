import { MODES } from '@sappers/model';
import { isTry, type RoomView, type RoundView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { boardName, gameName } from '../strings/game.ts';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { icon } from '../ui/icons.ts';
import { logo } from '../ui/logo.ts';
import { hasCompany, present } from './people.ts';
import { isTryRoom, mayChangeGame } from './permissions.ts';
import { opens, raises } from './signals.ts';

/** From this round trip on, a player feels the wait for an answer. */
const WEAK_LINK_MS = 200;

function titleOf({ room: { title }, round }: RoomView): string {
  return title || (isTry(round.origin) ? room[round.origin.kind] : gameName(round.settings));
}

/** For the browser's tab, where it may be all that a waiting player sees. */
export function tabTitleOf(view: RoomView): string {
  const { phase, state } = view.round;
  const isMyTurn = phase === 'running' && 'turn' in state && state.turn?.seat === view.seat;
  const call = phase === 'countdown' ? room.prompt.countdown : isMyTurn && room.prompt.yourTurn;
  return site.pageTitle(call || titleOf(view));
}

interface BarState {
  readonly isPanelOpen: boolean;
  /** What to say, in the title's place, while the page is cut off. */
  readonly outage: string | null;
  readonly roundTripMs: number | null;
  /** Facts to put before the usual ones. */
  readonly lead?: readonly string[];
}

export function topBar(
  view: RoomView,
  { isPanelOpen, outage, roundTripMs, lead = [] }: BarState,
): TemplateResult {
  const changeGame = html`<button
    class="button quiet wide-only"
    title=${room.changeGame}
    @click=${opens('game')}
  >
    ${icon('grid')}<span>${room.changeGame}</span>
  </button>`;
  const invite = html`<button
    class="button invite ${hasCompany(view) ? '' : 'primary'}"
    @click=${opens('invite')}
  >
    ${icon('link')}<span>${room.invite.action}</span>
  </button>`;
  return html`<header class="top-bar">
    <a class="brand" href="." aria-label=${site.home}>${logo}</a>
    <div class="room-title">
      <hgroup>
        <h1 class=${view.room.title ? 'clipped' : nothing} dir="auto">${titleOf(view)}</h1>
        <p>${weakLink(roundTripMs)}${[...lead, ...factsOf(view)].join(' · ')}</p>
      </hgroup>
      <p role="status" class=${outage ? 'outage' : nothing}>${outage}</p>
    </div>
    ${mayChangeGame(view) ? changeGame : nothing} ${isTryRoom(view) ? nothing : invite}
    <button
      class="button quiet panel-toggle"
      aria-pressed=${isPanelOpen}
      @click=${raises('toggle-panel', null)}
    >
      ${icon('people')}<span class="visually-hidden">${room.panel}</span> ${present(view).length}
    </button>
    <button class="button quiet icon-only" aria-label=${room.menu} @click=${opens('menu')}>
      ${icon('menu')}
    </button>
  </header>`;
}

function weakLink(roundTripMs: number | null): unknown {
  if (roundTripMs === null || roundTripMs < WEAK_LINK_MS) return nothing;
  const ms = Math.round(roundTripMs / 10) * 10;
  const label = room.weakLink(ms);
  return html`<span class="weak-link" role="img" aria-label=${label} title=${label}
    >${icon('signal')}${room.roundTrip(ms)}</span
  >`;
}

function factsOf(view: RoomView): string[] {
  const { settings, origin } = view.round;
  const game = isTry(origin) ? boardName(settings) : gameName(settings);
  const isRace = !MODES[settings.mode].sharedBoard;
  const facts = [
    view.seat === null && room.watching,
    titleOf(view) !== game && game,
    fairnessOf(view.round),
    isRace && settings.suddenDeath && room.suddenDeath,
    isRace && settings.openBoards && room.openBoards,
    view.room.locked && !isTryRoom(view) && room.locked,
    view.room.public && room.public,
  ];
  return facts.filter((fact) => fact !== false);
}

function fairnessOf({ settings, origin }: RoundView): string | false {
  if (origin.kind === 'known') return room.known;
  if (MODES[settings.mode].start === 'none') return false;
  if (settings.hard) return room.hard;
  return settings.noGuess ? room.noGuess : room.guessing;
}
