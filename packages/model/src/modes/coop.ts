import * as z from 'zod/mini';
import type { Cell } from '../grid.ts';
import { PRESETS } from '../presets.ts';
import type { Move, RuleRefusal } from '../round/moves.ts';
import { countSchema, NOBODY, type Seat } from '../round/numbers.ts';
import type { Progress } from '../round/player.ts';
import type { Outcome } from '../round/result.ts';
import type { Table } from '../round/table.ts';
import { FLAG, QUESTION } from '../visible.ts';
import { playClassic } from './classic-moves.ts';
import type { Mode, Rules } from './mode.ts';

export const coopStateSchema = z.object({
  mode: z.literal('coop'),
  /** Null for unlimited. */
  livesLeft: z.nullable(countSchema),
});
type CoopState = z.infer<typeof coopStateSchema>;

/** One board, shared flags and shared lives. All win or all lose. */
export const coop: Mode = {
  competitive: false,
  sharedBoard: true,
  start: 'free',
  minPlayers: 0,
  defaultSize: PRESETS.intermediate,
  rules(table, saved) {
    const fresh: CoopState = { mode: 'coop', livesLeft: table.settings.lives };
    return new CoopRules(table, saved?.mode === 'coop' ? saved : fresh);
  },
};

class CoopRules implements Rules {
  constructor(
    private readonly table: Table,
    readonly state: CoopState,
  ) {}

  play(player: Progress, move: Move): RuleRefusal | null {
    const reveal = playClassic(this.table, player.seat, move);
    if (typeof reveal === 'string') return reveal;
    if (reveal.opened.length > 0) {
      this.table.update(player, { score: player.score + reveal.opened.length });
    }
    if (reveal.hit.length > 0) {
      this.table.update(player, { hits: player.hits + 1 });
      if (this.state.livesLeft !== null) this.state.livesLeft--;
      this.table.publishStatus();
    }
    return null;
  }

  clearFlags(seat: Seat): void {
    const { board, owners } = this.table.boardOf(NOBODY);
    const cleared: Cell[] = [];
    board.cells.forEach((face, cell) => {
      if (owners[cell] === seat && (face === FLAG || face === QUESTION)) cleared.push(cell);
    });
    for (const cell of cleared) board.mark(cell, 'none');
    this.table.publishCells(seat, cleared);
  }

  outcome(): Outcome | null {
    // Lives come first: a chord that takes the last one loses, even if it cleared the board.
    if (this.state.livesLeft === 0) return 'lost';
    if (this.table.boardOf(NOBODY).board.status === 'won') return 'won';
    return this.table.anyonePlaying() ? null : 'lost';
  }

  compare(): number {
    return 0;
  }
}
