import * as z from 'zod/mini';
import type { Move, RuleRefusal } from '../round/moves.ts';
import { countSchema, NOBODY, timeSchema, type Seat } from '../round/numbers.ts';
import type { Progress } from '../round/player.ts';
import type { RuleReason } from '../round/ending.ts';
import type { RoundContext } from '../round/context.ts';
import { clearMarks, openStart, playClassic } from './classic-moves.ts';
import type { Rules } from './mode.ts';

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

export function raceRules(context: RoundContext, saved?: RaceState): Rules<RaceState> {
  return new RaceRules(context, saved ?? { mode: 'race', closesAt: null });
}

class RaceRules implements Rules<RaceState> {
  constructor(
    private readonly context: RoundContext,
    readonly state: RaceState,
  ) {}

  start(): void {
    const { context } = this;
    for (const { seat, team } of context.everyone()) {
      if (context.sideOf(seat) === seat)
        this.state.opening = openStart(context, seat, team ? NOBODY : seat);
    }
    for (const player of context.everyone())
      context.update(player, { score: this.state.opening ?? 0 });
  }

  play(player: Progress, move: Move, at: number): RuleRefusal | null {
    const reveal = playClassic(this.context, player.seat, move);
    if (typeof reveal === 'string') return reveal;
    const { opened, hit } = reveal;
    if (opened.length > 0) this.context.update(player, { score: player.score + opened.length });
    if (hit.length > 0) this.#punish(player, at);
    if (this.context.boardOf(player.seat).board.status !== 'won') return null;
    for (const mate of this.context.teamOf(player))
      if (mate.status === 'playing') this.#finish(mate, at);
    return null;
  }

  clearFlags(seat: Seat): void {
    clearMarks(this.context, seat);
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
