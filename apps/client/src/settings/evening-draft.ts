// The teams and the match that a form holds, and the request that they make with its game.
import { MODE_NAMES, MODES, PRESET_NAMES, presetOf, PRESETS, type Settings } from '@sappers/model';
import { allowsMatches, allowsTeams, DEFAULT_ROUNDS, MOST_ROUNDS } from '@sappers/protocol';
import type { Limits, MatchPlan, NewRoom, RoomInfo } from '@sappers/protocol';
import { checkDraft, withMode } from './draft.ts';

/** A mode on a board. Its other settings follow the form's own game. */
export type Game = Pick<Settings, 'mode' | 'width' | 'height' | 'mines'>;

export interface EveningDraft {
  readonly teams: number | null;
  readonly format: MatchPlan['format'] | null;
  /** Null for the format's default. */
  readonly rounds: number | null;
  /** Those that follow the form's own game. */
  readonly games: readonly Game[];
}

export type EveningChoice = Pick<NewRoom, 'teams' | 'match'>;

export function eveningDraftOf({ teams, match }: Pick<RoomInfo, 'teams' | 'match'>): EveningDraft {
  const { format = null, rounds = null, games = [] } = match ?? {};
  return { teams: teams ?? null, format, rounds, games: games.slice(1).map(gameOf) };
}

const gameOf = ({ mode, width, height, mines }: Game): Game => ({
  mode,
  width,
  height,
  mines,
});

/** The draft without what its first game rules out, so that a form never asks for a misfit. */
export function fitted(draft: EveningDraft, first: Settings, limits: Limits): EveningDraft {
  const teams = allowsTeams(first) ? draft.teams : null;
  const format = allowsMatches(first) ? draft.format : null;
  const games = format ? draft.games.filter((game) => fits(game, teams, first, limits)) : [];
  // A series has no round for a game beyond its length.
  return { ...draft, teams, format, games: games.slice(0, mostGames(draft) - 1) };
}

export function mostGames({ format, rounds }: EveningDraft): number {
  return rounds ?? (format === 'series' ? DEFAULT_ROUNDS : MOST_ROUNDS);
}

/** Each competitive mode on each of its usual boards, as far as they can follow this first game. */
export function gamesToMix({ teams }: EveningDraft, first: Settings, limits: Limits): Game[] {
  const games = MODE_NAMES.flatMap((mode) => {
    const { defaultSize } = MODES[mode];
    const sizes = presetOf(defaultSize) ? PRESET_NAMES.map((name) => PRESETS[name]) : [defaultSize];
    return sizes.map((size) => gameOf({ ...size, mode }));
  });
  return games.filter((game) => fits(game, teams, first, limits));
}

export function choiceOf(draft: EveningDraft, first: Settings, limits: Limits): EveningChoice {
  const { teams, format, rounds, games } = fitted(draft, first, limits);
  const mix = games.length > 0 && { games: [{}, ...games.map((game) => settingsOf(game, first))] };
  return {
    ...(teams && { teams }),
    ...(format && { match: { format, ...(rounds && { rounds }), ...mix } }),
  };
}

function settingsOf(game: Game, first: Settings): Settings {
  return { ...(game.mode === first.mode ? first : withMode(first, game.mode)), ...game };
}

function fits(game: Game, teams: number | null, first: Settings, limits: Limits): boolean {
  const settings = settingsOf(game, first);
  const suits = allowsMatches(settings) && (!teams || allowsTeams(settings));
  return suits && checkDraft(settings, limits).ok;
}
