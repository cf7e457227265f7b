import { chordTargets, flagsAround, type Cell, type Move } from '@sappers/model';
import { easiestNear, firstStepTo, type Explanation } from '../advice/explain.ts';
import type { Proof, Reason } from '../logic/proof.ts';
import type { Position } from '../position.ts';

/** The best move, before `playOut` adds the delays and mistakes of a bot's strength. */
export interface Plan {
  readonly move: Move;
  readonly basis: Reason['kind'] | 'guess';
  /** The cells that someone who misread the position might reveal instead. */
  readonly confusable: readonly Cell[];
}

/** The next move towards one of these safe cells, flagging on the way if `mayFlag`. */
export function planTowards(
  position: Position,
  safe: readonly Proof[],
  near: Cell,
  mayFlag: boolean,
): Plan | null {
  // Taking a teammate's wrong flag away comes last: they may yet see it themselves.
  const unflagged = safe.filter(({ cell }) => !position.isFlagged(cell));
  const goal = easiestNear(position, unflagged.length > 0 ? unflagged : safe, near);
  if (!goal) return null;
  const isGiven = ({ cell, isMine }: Proof): boolean =>
    isMine && (!mayFlag || position.isFlagged(cell));
  const step = firstStepTo(position, goal, isGiven);
  return { move: moveFor(position, step), basis: step.reason.kind, confusable: step.candidates };
}

function moveFor(position: Position, { cell, isMine, reason, knownMines }: Explanation): Move {
  if (isMine) return { type: 'mark', cell, mark: 'flag' };
  if (position.isFlagged(cell)) return { type: 'mark', cell, mark: 'none' };
  const [number] = reason.numbers;
  if (reason.kind === 'number' && number !== undefined) {
    const faceOf = position.faceOf.bind(position);
    const flags = flagsAround(position.board, faceOf, number);
    const areProven = flags.every((flag) => knownMines.includes(flag));
    if (areProven && chordTargets(position.board, faceOf, number).length > 1) {
      return { type: 'chord', cell: number, flags };
    }
  }
  return { type: 'reveal', cell };
}
