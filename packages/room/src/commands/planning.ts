import { allowsMatches, allowsTeams, because, resolveEvening } from '@sappers/protocol';
import type { Evening, Explanation, RoundCommand } from '@sappers/protocol';
import type { RoomState } from '../state.ts';

export type NextRequest = Omit<Extract<RoundCommand, { type: 'next' }>, 'type'>;

/**
 * What the room will play after a `next`, or why it can't. Teams and a match
 * that the request leaves out are kept as long as they fit.
 */
export function planNext(state: RoomState, asked: NextRequest): Evening | Explanation {
  const { details, lifecycle, matches, services } = state;
  const { teams: oldTeams, matchPlan: oldMatch } = details.current;
  const settings = matches.nextGame() ?? lifecycle.round.settings;
  if (!asked.settings && asked.teams === undefined && asked.match === undefined)
    return { settings, minesAsked: null, teams: oldTeams, match: oldMatch };

  const request = asked.settings ?? (asked.match?.games ? {} : settings);
  const evening = resolveEvening({ ...asked, settings: request }, services.limits);
  if (typeof evening === 'string') return { message: evening };

  const keepsMatch = asked.match === undefined && oldMatch && allowsMatches(evening.settings);
  // A host who chooses a game before a match begins no longer wants its mix.
  const games = asked.settings && !matches.current ? undefined : oldMatch?.games;
  const match = keepsMatch ? { ...oldMatch, games } : evening.match;
  const fitsTeams = [evening.settings, ...(match?.games ?? [])].every(allowsTeams);
  if (asked.teams && !fitsTeams) return { message: 'teams are for race and contest.' };
  const teams = asked.teams === undefined && fitsTeams ? oldTeams : evening.teams;
  if (matches.current && (!match || teams !== oldTeams)) return because('unsuited-mode');
  return { ...evening, teams, match };
}
