import { MODES } from '@sappers/model';
import type { Member, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { shownLanguage } from '../../language/translated.ts';
import { teamSign } from '../../match/team-sign.ts';
import { evening } from '../../strings/evening.ts';
import { scoreText } from '../../strings/game.ts';
import { room } from '../../strings/room.ts';
import { teamColourName } from '../../strings/teams.ts';
import { badge } from '../../ui/badge.ts';
import { icon } from '../../ui/icons.ts';
import '../invite-link.ts';
import { hasCompany, progressAt, sideOf } from '../people.ts';
import { actionsOn, isTryRoom, mayAddBot, mayRename } from '../permissions.ts';
import { opens, raises } from '../signals.ts';

const text = room.side;

export function roster(view: RoomView): TemplateResult {
  const { watchers } = view.room;
  const members = view.members.toSorted(
    (a, b) =>
      Number(b.online) - Number(a.online) || (a.team ?? 0) - (b.team ?? 0) || b.points - a.points,
  );
  // In a full room, each move changes one row of hundreds.
  const rows = members.map((member) =>
    guard(
      [member, progressAt(view, member.seat), view.room, view.round.phase, shownLanguage()],
      () => row(view, member),
    ),
  );
  const addBot = html`<button class="button small quiet" @click=${opens('bot')}>
    ${icon('bot')}${room.addBot}
  </button>`;
  return html`<section class="roster">
    <div class="roster-head">
      <h2 class="eyebrow">${text.players}</h2>
      ${watchers > 0 ? html`<span class="tag">${icon('eye')}${text.watchers(watchers)}</span>` : nothing}
      ${mayAddBot(view) ? addBot : nothing}
    </div>
    <ul tabindex=${mayRename(view) ? nothing : 0}>
      ${rows}
    </ul>
    ${invitation(view)}
  </section>`;
}

function row(view: RoomView, member: Member): TemplateResult {
  const { seat, name, online, points } = member;
  const score = html`<span
    class="points"
    role="img"
    aria-label=${text.points(points)}
    title=${text.points(points)}
  >
    ${icon('trophy')}${points}
  </span>`;
  return html`<li ?data-away=${!online}>
    ${badge(seat, name)} ${who(view, member)} ${member.team ? teamSign(member.team) : nothing}
    ${member.ready ? html`<span class="tag good">${text.ready}</span>` : nothing}
    ${points > 0 ? score : nothing} ${action(view, member)}
  </li>`;
}

/** The name of another player whose moves the viewer can see is a button that goes to them. */
function who(view: RoomView, member: Member): TemplateResult {
  const { seat, name } = member;
  const { settings, boards } = view.round;
  const content = html`<bdi class="clipped">${name}</bdi>
    <span>${factsOf(view, member).join(' · ')}</span>`;
  const isTeammate = sideOf(view, view.seat).some((mate) => mate.seat === seat);
  const isVisible = MODES[settings.mode].sharedBoard || boards.length > 1 || isTeammate;
  if (!isVisible || seat === view.seat || !progressAt(view, seat)) {
    return html`<div class="who">${content}</div>`;
  }
  return html`<button
    class="who"
    title=${room.hud.goTo(name)}
    @click=${raises('show-player', seat)}
  >
    ${content}
  </button>`;
}

function factsOf(view: RoomView, member: Member): string[] {
  const { seat, bot, online, muted, team, sittingOut } = member;
  const progress = progressAt(view, seat);
  const facts = [
    seat === view.seat && text.you,
    seat === view.room.host && text.host,
    bot && text.bot,
    team !== undefined && teamColourName(team),
    sittingOut === true && evening.sittingOut,
    !online && text.away,
    muted && text.muted,
    progress?.status === 'out' && text.out,
    progress !== undefined && scoreText(view.round.settings.mode, progress.score),
  ];
  return facts.filter((fact) => fact !== false);
}

function action(view: RoomView, member: Member): unknown {
  const { seat, name } = member;
  const isMe = seat === view.seat;
  const mayAct = isMe ? mayRename(view) : actionsOn(view, member).length > 0;
  if (!mayAct) return html`<span class="no-action"></span>`;
  return html`<button
    class="button small quiet icon-only"
    aria-label=${isMe ? text.rename : text.manage(name)}
    @click=${isMe ? opens('rename') : raises('room-dialog', { name: 'member', seat })}
  >
    ${icon(isMe ? 'pencil' : 'more')}
  </button>`;
}

/** A lobby shows the link itself, and a try is for one. */
function invitation(view: RoomView): unknown {
  const { keys, round } = view;
  const isElsewhere = round.phase === 'lobby' || isTryRoom(view);
  if (hasCompany(view) || isElsewhere || keys.play === null) return nothing;
  return html`<div class="invitation">
    <h3>${room.invite.title}</h3>
    <p class="soft">${view.room.locked ? room.invite.locked : room.invite.text}</p>
    <sappers-invite-link .key=${keys.play} look="primary"></sappers-invite-link>
  </div>`;
}
