import * as z from 'zod/mini';
import { cellCount, isOnGrid, type BoardSize, type Cell } from '../grid.ts';
import type { Move, RuleRefusal } from '../round/moves.ts';
import { countSchema, NOBODY, type Seat } from '../round/numbers.ts';
import type { Progress } from '../round/player.ts';
import type { RuleReason } from '../round/ending.ts';
import { EVERYBODY } from '../round/sides.ts';
import type { Note, RoundContext } from '../round/context.ts';
import { FLAG, HIDDEN, isShut, MARK_FACES, type Face, type Mark } from '../visible.ts';
import { openStart } from './classic-moves.ts';
import type { Rules } from './mode.ts';
import { isStaleChord, targetsOf } from './targets.ts';
import { CONTEST_FREEZE_MS } from './traits.ts';

export const contestStateSchema = z.object({
  mode: z.literal('contest'),
  /** The points that a mine costs. */
  penalty: countSchema,
});
type ContestState = z.infer<typeof contestStateSchema>;

export function contestRules(context: RoundContext, saved?: ContestState): Rules<ContestState> {
  const fresh: ContestState = { mode: 'contest', penalty: penaltyFor(context.settings) };
  return new ContestRules(context, saved ?? fresh);
}

/** The safe cells that a blind player finds per mine, so that guessing never pays. */
function penaltyFor(size: BoardSize): number {
  return Math.ceil((cellCount(size) - size.mines) / size.mines);
}

class ContestRules implements Rules<ContestState> {
  constructor(
    private readonly context: RoundContext,
    readonly state: ContestState,
  ) {}

  start(): void {
    openStart(this.context, NOBODY);
  }

  play(player: Progress, move: Move, at: number): RuleRefusal | null {
    if (move.type === 'bomb') return 'not-in-this-mode';
    if (move.type === 'mark') return this.#note(player.seat, move.cell, move.mark);

    const { settings, minefield } = this.context;
    const faceOf = (cell: Cell): Face => this.#faceFor(player.seat, cell);
    if (isStaleChord(settings, faceOf, move)) return 'flags-changed';
    const targets = targetsOf(settings, faceOf, move);
    if (targets.length === 0) return null;

    const { opened, hit } = this.context.open(player.seat, targets);
    this.#dropNotes(opened.concat(hit));
    const points = targets.filter((cell) => !minefield.isMine(cell)).length;
    this.context.update(player, { score: player.score + points });
    if (hit.length > 0) {
      const score = player.score - this.state.penalty;
      this.context.update(player, {
        score,
        hits: player.hits + 1,
        frozenUntil: at + CONTEST_FREEZE_MS,
      });
    }
    return null;
  }

  clearFlags(seat: Seat): void {
    for (const [cell, { by }] of this.context.notes.get(this.context.sideOf(seat)) ?? [])
      if (by === seat) this.#note(seat, cell, 'none');
  }

  endReason(): RuleReason | null {
    if (this.context.sharedBoard.board.status === 'won') return 'cleared';
    return this.context.anyonePlaying() ? null : 'gave-up';
  }

  /** Mines can take a score below zero, and that must not hand the win to those who never played. */
  compare(a: Progress, b: Progress): number {
    const neverPlayed = ({ score, hits }: Progress): number => Number(score === 0 && hits === 0);
    return neverPlayed(a) - neverPlayed(b) || b.score - a.score;
  }

  #faceFor(seat: Seat, cell: Cell): Face {
    const note = this.context.notes.get(this.context.sideOf(seat))?.get(cell);
    return note?.face ?? this.context.boardOf(seat).board.faceOf(cell);
  }

  #note(seat: Seat, cell: Cell, mark: Mark): RuleRefusal | null {
    const face = MARK_FACES[mark];
    const before = this.#faceFor(seat, cell);
    if (!isOnGrid(this.context.settings, cell) || !isShut(before) || before === face) return null;

    const side = this.context.sideOf(seat);
    const notes = this.context.notes.get(side) ?? new Map<Cell, Note>();
    if (face === FLAG && !this.#hasFlagLeft(notes)) return 'no-flags-left';
    if (face === HIDDEN) notes.delete(cell);
    else notes.set(cell, { face, by: seat });
    this.context.notes.set(side, notes);
    this.context.changes.push({
      type: 'cells',
      audience: { side, spectators: false },
      board: EVERYBODY,
      by: seat,
      cells: [cell],
      faces: [face],
    });
    return null;
  }

  #hasFlagLeft(notes: Map<Cell, Note>): boolean {
    const { flagsLeft } = this.context.sharedBoard.board;
    if (notes.size < flagsLeft) return true;
    return [...notes.values()].filter(({ face }) => face === FLAG).length < flagsLeft;
  }

  /** A note goes when its cell opens, whoever opened it. */
  #dropNotes(cells: Cell[]): void {
    const { faceOf } = this.context.sharedBoard.board;
    for (const notes of this.context.notes.values()) {
      for (const cell of cells.length < notes.size ? cells : notes.keys()) {
        if (!isShut(faceOf(cell))) notes.delete(cell);
      }
    }
  }
}
