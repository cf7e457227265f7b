import type { ModeState } from '../modes/index.ts';
import { MODES } from '../modes/traits.ts';
import type { Team } from './numbers.ts';
import type { Progress } from './player.ts';
import type { Settings } from './settings.ts';

/** A team as if it were one player. Its `seat` is its lowest, which names its side and its board. */
export interface TeamProgress extends Progress {
  readonly team: Team;
  readonly players: readonly Progress[];
}

/** A round, or a view of one. */
interface PlayedRound {
  readonly settings: Settings;
  readonly state: ModeState;
  readonly players: readonly Progress[];
}

/** In the order of their numbers. Empty if the round has no teams. */
export function teamsOf({ settings, state, players: everyone }: PlayedRound): TeamProgress[] {
  const teams = [...new Set(everyone.flatMap(({ team }) => team ?? []))].sort((a, b) => a - b);
  return teams.map((team) => {
    const players = everyone.filter((player) => player.team === team);
    const finisher = players.find(({ status }) => status === 'finished');
    const isPlaying = players.some(({ status }) => status === 'playing');
    const scores = players.map(({ score }) => score);
    return {
      team,
      players,
      seat: Math.min(...players.map(({ seat }) => seat)),
      status: finisher?.status ?? (isPlaying ? 'playing' : 'out'),
      score: MODES[settings.mode].teamScore?.(scores, state) ?? 0,
      hits: players.reduce((sum, { hits }) => sum + hits, 0),
      frozenUntil: null,
      finishedAt: finisher?.finishedAt ?? null,
    };
  });
}
