import * as z from 'zod/mini';
import type { Move, RuleRefusal } from '../round/moves.ts';
import { countSchema, type Seat } from '../round/numbers.ts';
import type { Progress } from '../round/player.ts';
import type { RuleReason } from '../round/ending.ts';
import type { RoundContext } from '../round/context.ts';
import { clearMarks, playClassic } from './classic-moves.ts';
import type { Rules } from './mode.ts';

export const coopStateSchema = z.object({
  mode: z.literal('coop'),
  /** Null for unlimited. */
  livesLeft: z.nullable(countSchema),
  /** Set once the players have carried on after their last life. */
  carriedOn: z.optional(z.boolean()),
});
type CoopState = z.infer<typeof coopStateSchema>;

export function coopRules(context: RoundContext, saved?: CoopState): Rules<CoopState> {
  const fresh: CoopState = { mode: 'coop', livesLeft: context.settings.lives };
  return new CoopRules(context, saved ?? fresh);
}

class CoopRules implements Rules<CoopState> {
  constructor(
    private readonly context: RoundContext,
    readonly state: CoopState,
  ) {}

  play(player: Progress, move: Move): RuleRefusal | null {
    if (this.isOutOfLives()) return 'no-lives-left';
    const reveal = playClassic(this.context, player.seat, move);
    if (typeof reveal === 'string') return reveal;
    if (reveal.opened.length > 0) {
      this.context.update(player, { score: player.score + reveal.opened.length });
    }
    if (reveal.hit.length > 0) {
      this.context.update(player, { hits: player.hits + 1 });
      if (this.state.livesLeft !== null) this.state.livesLeft--;
      this.context.publishStatus();
    }
    return null;
  }

  clearFlags(seat: Seat): void {
    clearMarks(this.context, seat);
  }

  isOutOfLives(): boolean {
    return this.state.livesLeft === 0;
  }

  /** Several players may ask at once, so asking again is no error. */
  carryOn(): RuleRefusal | null {
    if (!this.isOutOfLives()) return this.state.carriedOn ? null : 'not-running';
    this.state.livesLeft = null;
    this.state.carriedOn = true;
    this.context.publishStatus();
    return null;
  }

  endReason(): RuleReason | null {
    // Lives come first: a chord that takes the last one loses, even if it cleared the board.
    if (this.isOutOfLives())
      return this.context.settings.carryOn && this.context.anyonePlaying() ? null : 'mines';
    if (this.context.sharedBoard.board.status === 'won') return 'cleared';
    return this.context.anyonePlaying() ? null : 'gave-up';
  }

  compare(): number {
    return 0;
  }
}
