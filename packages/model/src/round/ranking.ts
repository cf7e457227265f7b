import type { Rules } from '../modes/mode.ts';
import type { Progress } from './player.ts';
import type { TeamProgress } from './teams.ts';

/**
 * Who is placed before whom, as a round stands at one moment. A team's players have its place.
 * In every competitive mode, those who gave up share the last.
 */
export class Ranking {
  /** The teams, or else the players. */
  readonly #contenders: readonly Progress[];

  constructor(
    private readonly rules: Rules<unknown>,
    private readonly isCompetitive: boolean,
    players: readonly Progress[],
    readonly teams: readonly TeamProgress[],
  ) {
    this.#contenders = teams.length > 0 ? teams : players;
  }

  hasGivenUp(player: Progress | TeamProgress): boolean {
    if ('players' in player) return player.players.every((mate) => this.hasGivenUp(mate));
    return this.isCompetitive && player.status === 'out' && !this.rules.isKnockedOut?.(player);
  }

  isAhead(a: Progress, b: Progress): boolean {
    if (this.hasGivenUp(a)) return false;
    return this.hasGivenUp(b) || this.rules.compare(this.#contenderOf(a), this.#contenderOf(b)) < 0;
  }

  /** From 1. Equal results share a place. */
  placeOf(player: Progress): number {
    return 1 + this.#contenders.filter((other) => this.isAhead(other, player)).length;
  }

  #contenderOf(player: Progress): Progress {
    return this.teams.find(({ team }) => team === player.team) ?? player;
  }
}
