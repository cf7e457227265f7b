import type { Match, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { podium } from '../../match/podium.ts';
import { matchTable } from '../../match/table.ts';
import { evening } from '../../strings/evening.ts';
import { gameName } from '../../strings/game.ts';
import { justOut, match as words, matchOutcome, matchTitle } from '../../strings/match.ts';
import { room } from '../../strings/room.ts';
import { icon } from '../../ui/icons.ts';
import '../auto-start.ts';
import { isHost, memberAt } from '../people.ts';
import { startObstacle } from '../permissions.ts';
import { readyButton, readyCount } from '../ready.ts';
import { opens, sends } from '../signals.ts';
import './interval.css';
import { whyFixed } from './line-up.ts';
import { standingOf } from './own-part.ts';

const text = words.between;

interface Surroundings {
  /** The server's time. */
  readonly now: () => number;
  readonly showBoard: () => void;
}

/** What stands in the board's place between a match's rounds, and at its end. */
export function interval(view: RoomView, match: Match, around: Surroundings): TemplateResult {
  const audience = { members: view.members, own: memberAt(view, view.seat)?.id };
  const { ending } = match;
  const title = ending ? matchOutcome(match) : text.after(match.played);
  const news = [ending ? words.endings[ending.reason] : newsOf(view, match), standingOf(view)];
  const board = small(text.board, around.showBoard);
  return html`<div class="interval">
    <section class="card">
      <div class="results" tabindex="0" role="group" aria-label=${title}>
        <header>
          <h2 tabindex="-1">${title}</h2>
          <p class="soft">${news.filter(Boolean).join(' ')}</p>
        </header>
        ${ending ? podium(match, audience) : nothing} ${matchTable(match, audience)}
      </div>
      <footer class="stack">
        ${ending ? afterwards(view) : upcoming(view, match, around.now)}
        <div class="row">
          ${view.round.result ? board : nothing}
          ${ending ? small(evening.past, opens('matches')) : whileWaiting(view)}
        </div>
      </footer>
    </section>
  </div>`;
}

/** The same in a sentence or two, to be read aloud. */
export function spokenInterval(view: RoomView, match: Match): string {
  const news = match.ending ? matchOutcome(match) : newsOf(view, match);
  return [news, standingOf(view)].filter(Boolean).join(' ');
}

function newsOf({ round }: RoomView, match: Match): string | null {
  if (round.result?.void) return text.void;
  return justOut(match) ?? (match.tieBreak ? text.tie : null);
}

const small = (label: string, press: (event: Event) => void): TemplateResult =>
  html`<button class="button small" @click=${press}>${label}</button>`;

function upcoming(view: RoomView, match: Match, now: () => number): TemplateResult {
  const { round, lobby } = view;
  const { paused, played } = match;
  const games = round.phase === 'ended' ? (view.room.match?.games ?? []) : [];
  const game = gameName(games[played % games.length] ?? round.settings);
  const wait =
    lobby.startsAt === null
      ? html`<p class="soft" role="status">${paused ? text.paused : text.waiting}</p>`
      : html`<sappers-auto-start .at=${lobby.startsAt} .now=${now}></sappers-auto-start>`;
  const controls = html`<div class="row">
    <button class="button" @click=${sends({ type: 'pauseMatch', paused: !paused })}>
      ${icon(paused ? 'clock' : 'pause')}${paused ? text.resume : text.pause}
    </button>
    <button
      class="button primary"
      ?disabled=${startObstacle(view) !== null || (!paused && lobby.startsAt === null)}
      @click=${sends({ type: 'start' })}
    >
      ${icon('play')}${text.startNow}
    </button>
  </div>`;
  return html`<div>
      <p><b>${text.next(matchTitle(match), game)}</b></p>
      ${wait}
    </div>
    ${isHost(view) ? controls : nothing}`;
}

function whileWaiting(view: RoomView): unknown {
  const mayMend = view.room.teams !== undefined && !whyFixed(view);
  return [
    mayMend ? small(evening.teams, opens('teams')) : nothing,
    isHost(view) ? small(room.changeGame, opens('game')) : nothing,
    memberAt(view, view.seat)?.sittingOut
      ? small(evening.sitIn, sends({ type: 'sitOut', sittingOut: false }))
      : nothing,
  ];
}

function afterwards(view: RoomView): unknown {
  if (!isHost(view)) return readyButton(view, '');
  const someAreReady = view.members.some(({ ready, bot }) => ready && !bot);
  return html`<p class="soft" role="status">${someAreReady ? readyCount(view) : nothing}</p>
    <div class="row">
      <button class="button" @click=${sends({ type: 'next' })}>${text.lobby}</button>
      <button
        class="button primary"
        ?disabled=${startObstacle(view) !== null}
        @click=${sends({ type: 'start' })}
      >
        ${icon('restart')}${text.again}
      </button>
    </div>`;
}
