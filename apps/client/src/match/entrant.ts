import type { Entrant, Member, NamedPlayer } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';
import { shownName } from '../language/from-server.ts';
import { formerPlayer } from '../strings/game.ts';
import { entrantName } from '../strings/match.ts';
import { badge } from '../ui/badge.ts';
import { icon } from '../ui/icons.ts';
import { teamSign } from './team-sign.ts';

/** Who is looking at a match. */
export interface Audience {
  /** Those who still have a seat, and so a colour. */
  readonly members: readonly Member[];
  /** The viewer's public id. */
  readonly own?: string;
}

export const isOwnEntrant = ({ players }: Entrant, { own }: Audience): boolean =>
  players.some(({ id }) => id === own);

export const playerName = ({ name }: NamedPlayer): string => shownName(name ?? formerPlayer());

export function playerSign(player: NamedPlayer | undefined, { members }: Audience): TemplateResult {
  const member = members.find(({ id }) => id === player?.id);
  return member
    ? badge(member.seat, member.name)
    : html`<span class="no-seat">${icon('person')}</span>`;
}

/** Their sign and their name, and under a team's name its players. */
export function entrantLabel(entrant: Entrant, audience: Audience): TemplateResult {
  const { team, players } = entrant;
  const names = players.map(
    (player, nth) => html`${nth > 0 ? ', ' : ''}<bdi>${playerName(player)}</bdi>`,
  );
  return html`${team === null ? playerSign(players[0], audience) : teamSign(team)}
    <span class="entrant">
      <bdi class="clipped">${entrantName(entrant)}</bdi>
      ${team === null ? '' : html`<small class="clipped">${names}</small>`}
    </span>`;
}
