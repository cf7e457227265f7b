import type { Member, RoomView } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { teamSign } from '../match/team-sign.ts';
import { willing } from '../room/people.ts';
import { peopleText } from '../strings/people.ts';
import { teamName } from '../strings/teams.ts';
import { badge } from '../ui/badge.ts';
import { icon } from '../ui/icons.ts';

/** Everybody in the lobby, by team if there are teams. */
export function crowd(view: RoomView): TemplateResult {
  const players = willing(view);
  const teams = Array.from({ length: view.room.teams ?? 0 }, (_, index) => index + 1);
  const teamCard = (team: number): TemplateResult =>
    html`<section data-team=${team}>
      <h3>${teamSign(team)}${teamName(team)}</h3>
      ${tags(players.filter((player) => player.team === team))}
    </section>`;
  return html`<div class="crowd">
    ${teams.length > 0 ? html`<div class="sides">${teams.map(teamCard)}</div>` : tags(players)}
  </div>`;
}

function tags(players: readonly Member[]): TemplateResult {
  const tick = html`<span class="mark" role="img" aria-label=${peopleText.ready}
    >${icon('check')}</span
  >`;
  const tag = ({ seat, name, ready, bot, team }: Member): TemplateResult =>
    html`<li>
      ${team ? nothing : badge(seat, name)}<bdi class="clipped">${name}</bdi>
      ${ready && !bot ? tick : nothing}
    </li>`;
  return html`<ul aria-label=${peopleText.players}>
    ${repeat(players, ({ id }) => id, tag)}
  </ul>`;
}
