// What a room plays: its settings, and around them its teams and its match.
import { MODES, type Settings } from '@sappers/model';
import type { Limits } from './limits.ts';
import { DEFAULT_ROUNDS, type MatchPlan, type MatchRequest } from './match.ts';
import { resolveSettings } from './resolve-settings.ts';
import type { SettingsRequest } from './settings-request.ts';

export interface EveningRequest {
  readonly settings: SettingsRequest;
  readonly teams?: number | null;
  readonly match?: MatchRequest | null;
}

export interface Evening {
  /** Of the first round. */
  readonly settings: Settings;
  readonly minesAsked: number | null;
  readonly teams?: number;
  readonly match?: MatchPlan;
}

export const allowsTeams = ({ mode }: Settings): boolean => 'teamScore' in MODES[mode];
export const allowsMatches = ({ mode }: Settings): boolean => MODES[mode].competitive;

/** Fills in the defaults, or gives a message that says why this can't be played. */
export function resolveEvening(request: EveningRequest, limits: Limits): Evening | string {
  const { teams, match } = request;
  const games: Evening[] = [];
  for (const [nth, game] of (match?.games ?? [{}]).entries()) {
    const asked = { ...request.settings, ...game };
    const mode = asked.mode ?? (teams || match ? 'race' : undefined);
    const resolution = resolveSettings({ ...asked, mode }, limits);
    const where = match?.games ? `match.games.${nth}: ` : '';
    if (!resolution.ok) return where + resolution.problem.message;
    const { settings, minesAsked } = resolution;
    if (teams && !allowsTeams(settings)) return `${where}teams are for race and contest.`;
    if (match && !allowsMatches(settings)) return `${where}a match needs a competitive mode.`;
    games.push({ settings, minesAsked });
  }
  const [first] = games;
  if (!first) return 'match.games is empty.';
  const plan = match && {
    format: match.format,
    rounds: match.rounds ?? (match.format === 'series' ? DEFAULT_ROUNDS : null),
    ...(match.games && { games: games.map(({ settings }) => settings) }),
  };
  return { ...first, ...(teams && { teams }), ...(plan && { match: plan }) };
}
