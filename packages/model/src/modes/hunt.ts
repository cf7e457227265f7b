import * as z from 'zod/mini';
import { isOnGrid, neighbours, type Cell } from '../grid.ts';
import type { Move, RuleRefusal } from '../round/moves.ts';
import { countSchema, seatSchema, timeSchema, type Seat } from '../round/numbers.ts';
import type { Progress } from '../round/player.ts';
import type { RuleReason } from '../round/ending.ts';
import type { RoundContext } from '../round/context.ts';
import { isShut } from '../visible.ts';
import type { Rules } from './mode.ts';
import { BOMB_REACH } from './traits.ts';

const TURN_MS = 30_000;
const TIMEOUTS_TO_FORFEIT = 3;

export const huntStateSchema = z.object({
  mode: z.literal('hunt'),
  /** Null until the countdown ends. */
  turn: z.nullable(z.object({ number: countSchema, seat: seatSchema, endsAt: timeSchema })),
  hunters: z.array(
    z.object({
      seat: seatSchema,
      hasBomb: z.boolean(),
      /** Turns in a row that ran out with no move. */
      timeouts: countSchema,
    }),
  ),
});
type HuntState = z.infer<typeof huntStateSchema>;

export function huntRules(context: RoundContext, saved?: HuntState): Rules<HuntState> {
  const fresh: HuntState = { mode: 'hunt', turn: null, hunters: [] };
  return new HuntRules(context, saved ?? fresh);
}

class HuntRules implements Rules<HuntState> {
  constructor(
    private readonly context: RoundContext,
    readonly state: HuntState,
  ) {}

  start(at: number): void {
    const seats = [...this.context.players.keys()];
    this.state.hunters = seats.map((seat) => ({ seat, hasBomb: true, timeouts: 0 }));
    this.#passTurn(at);
  }

  play(player: Progress, move: Move, at: number): RuleRefusal | null {
    if (move.type === 'mark' || move.type === 'chord') return 'not-in-this-mode';
    const { turn } = this.state;
    const hunter = this.#hunterOnTurn();
    if (hunter?.seat !== player.seat || move.turn !== turn?.number) return 'not-your-turn';

    const isBomb = move.type === 'bomb';
    const isBehind = this.context.everyone().some((rival) => rival.score > player.score);
    if (isBomb && !(hunter.hasBomb && isBehind)) return 'no-bomb';
    const targets = this.#shutCellsNear(player.seat, move.cell, isBomb ? BOMB_REACH : 0);
    if (targets.length === 0) return null;

    const { hit } = this.context.open(player.seat, targets);
    if (hit.length > 0) this.context.update(player, { score: player.score + hit.length });
    hunter.timeouts = 0;
    if (isBomb) hunter.hasBomb = false;
    if (isBomb || hit.length === 0) this.#passTurn(at);
    this.context.publishStatus();
    return null;
  }

  deadline(): number | null {
    return this.state.turn?.endsAt ?? null;
  }

  expire(at: number): void {
    const hunter = this.#hunterOnTurn();
    if (!hunter) return;
    hunter.timeouts++;
    const player = this.context.players.get(hunter.seat)?.progress;
    // A forfeit would crown the rival, so it waits until the rival is seen to be there.
    const rivalIsThere = this.state.hunters.some(({ timeouts }) => timeouts === 0);
    if (player && rivalIsThere && hunter.timeouts >= TIMEOUTS_TO_FORFEIT) {
      this.context.update(player, { status: 'out' });
    }
    this.#passTurn(at);
  }

  shift(ms: number): void {
    if (this.state.turn) this.state.turn.endsAt += ms;
  }

  endReason(): RuleReason | null {
    const everyone = this.context.everyone();
    if (everyone.some(({ score }) => score * 2 > this.context.settings.mines)) return 'majority';
    const loser = everyone.find(({ status }) => status === 'out');
    if (!loser) return null;
    const timeouts = this.state.hunters.find(({ seat }) => seat === loser.seat)?.timeouts ?? 0;
    return timeouts >= TIMEOUTS_TO_FORFEIT ? 'forfeit' : 'gave-up';
  }

  compare(a: Progress, b: Progress): number {
    return b.score - a.score;
  }

  #hunterOnTurn(): HuntState['hunters'][number] | undefined {
    return this.state.hunters.find(({ seat }) => seat === this.state.turn?.seat);
  }

  #shutCellsNear(seat: Seat, cell: Cell, reach: number): Cell[] {
    const { board } = this.context.boardOf(seat);
    if (!isOnGrid(board, cell)) return [];
    return [cell, ...neighbours(board, cell, reach)].filter((near) => isShut(board.faceOf(near)));
  }

  #passTurn(at: number): void {
    const { turn, hunters } = this.state;
    const next = hunters.find(({ seat }) => seat !== turn?.seat);
    if (!next) return;
    this.state.turn = { number: (turn?.number ?? 0) + 1, seat: next.seat, endsAt: at + TURN_MS };
    this.context.publishStatus();
  }
}
