import type { Seat, Team } from '@sappers/model';
import { because, MOST_BOTS, type BotStrength } from '@sappers/protocol';
import { arrangeTeams, lineUpsOf, moveToTeam } from '../members/teams.ts';
import type { RoomState } from '../state.ts';
import { addBot } from './bots.ts';
import { isHost, type Context } from './context.ts';
import type { Reason } from './refusals.ts';

/** Why the teams can't change just now. In a series, only the host may mend them. */
function whyFixed({ details, lifecycle, matches }: RoomState, isMending: boolean): Reason | null {
  if (!details.current.teams) return { code: 'not-in-this-mode', message: 'There are no teams.' };
  if (!lifecycle.isBetweenRounds) return 'round-running';
  const format = matches.current?.format;
  return format === 'knockout' || (format && !isMending) ? 'match-running' : null;
}

export function setTeam(context: Context, team: Team, seat?: Seat): Reason | null {
  const { state, sender } = context;
  const target = seat === undefined ? sender : state.seats.get(seat);
  if (target !== sender && !isHost(context)) return 'not-host';
  const refusal = whyFixed(state, isHost(context));
  if (refusal) return refusal;
  if (!target) return 'no-such-seat';
  if (!lineUpsOf(state).some((lineUp) => lineUp.team === team))
    return { code: 'invalid', ...because('no-such-team', { team }) };
  const own = state.matches.current?.entrants.find((entrant) => entrant.team === target.team);
  if (own?.players.length === 1 && own.team !== team)
    return { code: 'match-running', ...because('last-in-team') };
  // To join a team is to play.
  state.seats.update(target, { sittingOut: undefined });
  moveToTeam(state, target, team);
  return null;
}

export function arrange(state: RoomState, by: 'chance' | 'score'): Reason | null {
  const refusal = whyFixed(state, false);
  if (!refusal) arrangeTeams(state, by, state.services.random);
  return refusal;
}

/** All the bots that it takes, or none. Each then goes to the smallest team, as any newcomer does. */
export function fillTeams(state: RoomState, strength: BotStrength): Reason | null {
  const refusal = whyFixed(state, true);
  if (refusal) return refusal;
  const { seats, capacity } = state;
  const sizes = lineUpsOf(state).map(({ players }) => players.length);
  const largest = Math.max(...sizes, 1);
  const needed = sizes.reduce((sum, size) => sum + largest - size, 0);
  const bots = seats.all().filter(({ house }) => house).length;
  const places = Math.max(Math.min(MOST_BOTS - bots, capacity - seats.occupied().length), 0);
  if (needed > places)
    return { code: 'room-full', ...because('bots-needed', { needed, most: places }) };
  for (let added = 0; added < needed; added++) addBot(state, strength);
  return null;
}
