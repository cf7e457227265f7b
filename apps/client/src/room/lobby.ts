import { MODES, type Seat } from '@sappers/model';
import type { Member, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { lobbyText } from '../strings/lobby.ts';
import { gameName, modeRules } from '../strings/game.ts';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { icon } from '../ui/icons.ts';
import { modeIcon } from '../ui/mode-icon.ts';
import './auto-start.ts';
import './invite-link.ts';
import './lobby.css';
import './name-invitation.ts';
import { isHost, memberAt, nameAt, present, willing } from './people.ts';
import { mayAddBot, mayRename, mostRacers, startObstacle } from './permissions.ts';
import { readyButton, readyCount } from './ready.ts';
import { seatLabel } from './seat-label.ts';
import { opens, sends } from './signals.ts';

const MOST_SEATS_SHOWN = 12;

/** What stands in the board's place until the host starts. `plan` tells of teams and a match. */
export function lobby(view: RoomView, now: () => number, plan: unknown): TemplateResult {
  const { settings, minesAsked } = view.round;
  const { queue, startsAt } = view.lobby;
  const { teams } = view.room;
  const sitters = present(view).flatMap(({ sittingOut, name }) => (sittingOut ? name : []));
  const playNext = queue
    .slice(0, MODES[settings.mode].minPlayers)
    .map((seat) => nameAt(view, seat));
  const autoStart =
    startsAt === null
      ? null
      : html`<sappers-auto-start .at=${startsAt} .now=${now}></sappers-auto-start
          >${getsBots(view) ? html`<p class="soft">${room.lobby.botsFillIn}</p>` : nothing}`;
  const invite = html`<div class="stack lobby-invite">
    <p class="soft">${view.room.locked ? room.invite.locked : room.invite.text}</p>
    <sappers-invite-link .key=${view.keys.play}></sappers-invite-link>
  </div>`;
  return html`<div class="lobby" ?data-teams=${teams !== undefined}>
    <section class="card">
      <div class="stack">
        <div class="emblem">${modeIcon(settings.mode)}</div>
        <div>
          <h2>${gameName(settings)}</h2>
          <p class="soft">
            ${teams ? nothing : modeRules[settings.mode]}
            ${minesAsked === null ? nothing : room.prompt.minesChanged(settings.mines)}
          </p>
          ${plan}
        </div>
        ${nameInvitation(view)}
        ${teams ? html`<sappers-teams .view=${view}></sappers-teams>` : seats(view)}
        ${sitters.length > 0 ? html`<p class="soft">${lobbyText.sitters(sitters)}</p>` : nothing}
        ${queue.length > 0 ? html`<p class="soft">${room.lobby.queue(playNext)}</p>` : nothing}
      </div>
      <div class="stack lobby-actions">
        ${view.keys.play === null ? nothing : invite}
        ${isHost(view) ? hostActions(view, autoStart) : guestActions(view, autoStart)}
      </div>
    </section>
  </div>`;
}

/** Only quick play counts down for somebody who is alone. */
const getsBots = (view: RoomView): boolean => !view.match && willing(view).length === 1;

function seats(view: RoomView): TemplateResult {
  const { queue } = view.lobby;
  // In the order of play, where not all can play at once.
  const waiting =
    queue.length > 0 ? queue.flatMap((seat) => memberAt(view, seat) ?? []) : willing(view);
  const rest = waiting.length - MOST_SEATS_SHOWN;
  return html`<ul class="seats">
    ${waiting.slice(0, MOST_SEATS_SHOWN).map((member) => seatOf(member, queue))}
    ${rest > 0 ? html`<li class="rest">${site.more(rest)}</li>` : nothing}
  </ul>`;
}

function seatOf(member: Member, queue: readonly Seat[]): TemplateResult {
  const place = queue.indexOf(member.seat) + 1;
  const number = html`<span class="place" role="img" aria-label=${room.lobby.inQueue(place)}
    >${place}</span
  >`;
  return html`<li>${place > 0 ? number : nothing}${seatLabel(member)}</li>`;
}

function nameInvitation(view: RoomView): unknown {
  if (isHost(view) || !mayRename(view)) return nothing;
  return html`<sappers-name-invitation
    .name=${nameAt(view, view.seat)}
    .most=${view.limits.nameLength}
  ></sappers-name-invitation>`;
}

function sitOutButton(view: RoomView): unknown {
  const me = memberAt(view, view.seat);
  if (!me) return nothing;
  return html`<button
    class="button small"
    @click=${sends({ type: 'sitOut', sittingOut: !me.sittingOut })}
  >
    ${me.sittingOut ? lobbyText.sitIn : lobbyText.sitOut}
  </button>`;
}

function hostActions(view: RoomView, autoStart: TemplateResult | null): TemplateResult {
  const obstacle = startObstacle(view);
  const obstacles = {
    'too-few-players': view.room.teams ? lobbyText.needsTeams : room.lobby.needsPlayers,
    'too-many-cells': room.lobby.tooManyRacers(mostRacers(view)),
  };
  const addBot = html`<button class="button small" @click=${opens('bot')}>
    ${icon('bot')}${room.addBot}
  </button>`;
  return html`<div class="lobby-start">
      <button
        class="button primary large"
        ?disabled=${obstacle !== null}
        @click=${sends({ type: 'start' })}
      >
        ${icon('play')}${room.lobby.start}
      </button>
      ${autoStart ?? html`<p class="soft" role="status">${obstacle ? obstacles[obstacle] : readyCount(view)}</p>`}
    </div>
    <div class="row">
      ${mayAddBot(view) ? addBot : nothing}
      <button class="button small" @click=${opens('game')}>
        ${icon('grid')}${room.changeGame}
      </button>
      ${sitOutButton(view)}
    </div>`;
}

function guestActions(view: RoomView, autoStart: TemplateResult | null): TemplateResult {
  return html`<div class="lobby-start">
      ${readyButton(view, 'large')}
      ${autoStart ?? html`<p class="soft">${room.lobby.waitingFor(memberAt(view, view.room.host)?.name)}</p>`}
    </div>
    ${sitOutButton(view)}`;
}
