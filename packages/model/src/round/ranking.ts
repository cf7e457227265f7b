import type { Rules } from '../modes/mode.ts';
import type { Progress } from './player.ts';

/** Who is placed before whom. In every competitive mode, those who gave up share the last place. */
export class Ranking {
  constructor(
    private readonly rules: Rules<unknown>,
    private readonly isCompetitive: boolean,
  ) {}

  hasGivenUp(player: Progress): boolean {
    return this.isCompetitive && player.status === 'out' && !this.rules.isKnockedOut?.(player);
  }

  isAhead(a: Progress, b: Progress): boolean {
    return !this.hasGivenUp(a) && (this.hasGivenUp(b) || this.rules.compare(a, b) < 0);
  }
}
