import { MODES, type Seat } from '@sappers/model';
import type { Member, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { gameName, modeRules } from '../strings/game.ts';
import { room } from '../strings/room.ts';
import { badge } from '../ui/badge.ts';
import { icon } from '../ui/icons.ts';
import { modeIcon } from '../ui/mode-icon.ts';
import './auto-start.ts';
import './invite-link.ts';
import './lobby.css';
import { isHost, memberAt, nameAt, present } from './people.ts';
import { mayAddBot, mostRacers, startObstacle } from './permissions.ts';
import { readyButton, readyCount } from './ready.ts';
import { opens, sends } from './signals.ts';

const MOST_SEATS_SHOWN = 12;

/** What stands in the board's place until the host starts. */
export function lobby(view: RoomView, now: () => number): TemplateResult {
  const { settings, minesAsked } = view.round;
  const { queue, startsAt } = view.lobby;
  const playNext = queue
    .slice(0, MODES[settings.mode].minPlayers)
    .map((seat) => nameAt(view, seat));
  const autoStart =
    startsAt === null
      ? null
      : html`<sappers-auto-start .at=${startsAt} .now=${now}></sappers-auto-start>`;
  const invite = html`<div class="stack lobby-invite">
    <p class="soft">${view.room.locked ? room.invite.locked : room.invite.text}</p>
    <sappers-invite-link .key=${view.keys.play}></sappers-invite-link>
  </div>`;
  return html`<div class="lobby">
    <section class="card">
      <div class="stack">
        <div class="emblem">${modeIcon(settings.mode)}</div>
        <div>
          <h2>${gameName(settings)}</h2>
          <p class="soft">
            ${modeRules[settings.mode]}
            ${minesAsked === null ? nothing : room.prompt.minesChanged(settings.mines)}
          </p>
        </div>
        <ul class="seats">
          ${waiting(view)
            .slice(0, MOST_SEATS_SHOWN)
            .map((member) => seatOf(member, queue))}
        </ul>
        ${queue.length > 0 ? html`<p class="soft">${room.lobby.queue(playNext)}</p>` : nothing}
      </div>
      <div class="stack">
        ${view.keys.play === null ? nothing : invite}
        ${isHost(view) ? hostActions(view, autoStart) : guestActions(view, autoStart)}
      </div>
    </section>
  </div>`;
}

/** In the order of play, where not all can play at once. */
function waiting(view: RoomView): Member[] {
  const { queue } = view.lobby;
  return queue.length > 0 ? queue.flatMap((seat) => memberAt(view, seat) ?? []) : present(view);
}

function seatOf({ seat, name, ready, bot }: Member, queue: readonly Seat[]): TemplateResult {
  const place = queue.indexOf(seat) + 1;
  const number = html`<span class="place" role="img" aria-label=${room.lobby.inQueue(place)}
    >${place}</span
  >`;
  const tick = html`<span class="tick" role="img" aria-label=${room.side.ready}
    >${icon('check')}</span
  >`;
  return html`<li>
    ${place > 0 ? number : nothing}${badge(seat, name)}<bdi class="clipped">${name}</bdi
    >${ready || bot ? tick : nothing}
  </li>`;
}

function hostActions(view: RoomView, autoStart: TemplateResult | null): TemplateResult {
  const obstacle = startObstacle(view);
  const obstacles = {
    'too-few-players': room.lobby.needsPlayers,
    'too-many-cells': room.lobby.tooManyRacers(mostRacers(view)),
  };
  const addBot = html`<button class="button small" @click=${opens('bot')}>
    ${icon('bot')}${room.addBot}
  </button>`;
  return html`<button
      class="button primary large"
      ?disabled=${obstacle !== null}
      @click=${sends({ type: 'start' })}
    >
      ${icon('play')}${room.lobby.start}
    </button>
    ${autoStart ?? html`<p class="soft" role="status">${obstacle ? obstacles[obstacle] : readyCount(view)}</p>`}
    <div class="row">
      ${mayAddBot(view) ? addBot : nothing}
      <button class="button small" @click=${opens('game')}>
        ${icon('grid')}${room.changeGame}
      </button>
    </div>`;
}

function guestActions(view: RoomView, autoStart: TemplateResult | null): TemplateResult {
  return html`${readyButton(view, 'large')}
  ${autoStart ?? html`<p class="soft">${room.lobby.waitingFor(memberAt(view, view.room.host)?.name)}</p>`}`;
}
