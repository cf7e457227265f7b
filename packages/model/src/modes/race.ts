import * as z from 'zod/mini';
import { PRESETS } from '../presets.ts';
import type { Move, RuleRefusal } from '../round/moves.ts';
import { countSchema, timeSchema } from '../round/numbers.ts';
import type { Progress } from '../round/player.ts';
import type { RuleReason } from '../round/ending.ts';
import type { RoundContext } from '../round/context.ts';
import { openStart, playClassic } from './classic-moves.ts';
import type { Mode, Rules } from './mode.ts';

const FIRST_FREEZE_MS = 5000;
const LONGEST_FREEZE_MS = 20_000;
const SHORTEST_GRACE_MS = 60_000;

export const raceStateSchema = z.object({
  mode: z.literal('race'),
  /** Once somebody has finished, when time runs out for the rest. */
  closesAt: z.nullable(timeSchema),
  /** Once the race runs, the cells that the fixed start opened. Every score includes them. */
  opening: z.optional(countSchema),
});
type RaceState = z.infer<typeof raceStateSchema>;

/** One layout, and a copy of it for each player. */
export const race: Mode<RaceState> = {
  competitive: true,
  sharedBoard: false,
  start: 'fixed',
  allowsLookAhead: true,
  minPlayers: 1,
  defaultSize: PRESETS.intermediate,
  rules(context, saved) {
    return new RaceRules(context, saved ?? { mode: 'race', closesAt: null });
  },
};

class RaceRules implements Rules<RaceState> {
  constructor(
    private readonly context: RoundContext,
    readonly state: RaceState,
  ) {}

  start(): void {
    for (const player of this.context.everyone()) {
      this.state.opening = openStart(this.context, player.seat);
      this.context.update(player, { score: this.state.opening });
    }
  }

  play(player: Progress, move: Move, at: number): RuleRefusal | null {
    const reveal = playClassic(this.context, player.seat, move);
    if (typeof reveal === 'string') return reveal;
    const { board } = this.context.boardOf(player.seat);
    if (reveal.opened.length > 0) this.context.update(player, { score: board.opened });
    if (reveal.hit.length > 0) this.#punish(player, at);
    if (board.status === 'won' && player.status === 'playing') this.#finish(player, at);
    return null;
  }

  deadline(): number | null {
    return this.state.closesAt;
  }

  shift(ms: number): void {
    if (this.state.closesAt !== null) this.state.closesAt += ms;
  }

  endReason(at: number): RuleReason | null {
    const { closesAt } = this.state;
    if (this.context.anyonePlaying()) return at >= (closesAt ?? Infinity) ? 'time-up' : null;
    if (closesAt !== null) return 'cleared';
    return this.context.everyone().some((racer) => this.isKnockedOut(racer)) ? 'mines' : 'gave-up';
  }

  isKnockedOut({ hits }: Progress): boolean {
    return this.context.settings.suddenDeath && hits > 0;
  }

  compare(a: Progress, b: Progress): number {
    if (a.finishedAt === null && b.finishedAt === null) return b.score - a.score;
    return (a.finishedAt ?? Infinity) - (b.finishedAt ?? Infinity);
  }

  #punish(player: Progress, at: number): void {
    const freeze = Math.min(FIRST_FREEZE_MS * 2 ** player.hits, LONGEST_FREEZE_MS);
    this.context.update(player, { hits: player.hits + 1 });
    if (this.context.settings.suddenDeath) this.context.update(player, { status: 'out' });
    else this.context.update(player, { frozenUntil: at + freeze });
  }

  #finish(player: Progress, at: number): void {
    this.context.update(player, { status: 'finished', finishedAt: at, frozenUntil: null });
    if (this.state.closesAt !== null) return;
    const winningTime = at - (this.context.startedAt ?? at);
    this.state.closesAt = at + Math.max(SHORTEST_GRACE_MS, winningTime);
    this.context.publishStatus();
  }
}
