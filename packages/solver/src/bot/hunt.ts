import { BOMB_REACH, fillNeighbours, isShut, type Cell } from '@sappers/model';
import { easiestNear, firstStepTo } from '../advice/explain.ts';
import { undecidedCells } from '../advice/guess.ts';
import { cheapest, distance } from '../distance.ts';
import type { Position } from '../position.ts';
import type { Plan } from './plan.ts';

export interface HuntTurn {
  readonly number: number;
  /** The bot has its bomb, and is behind. */
  readonly mayBomb: boolean;
  readonly rivalScore: number;
}

/** About how many sure mines an opening hands to the rival. */
const MINES_PER_OPENING = 3;
/** Only breaks ties. */
const PER_STEP = 1e-9;

/** Takes a provable mine, or else bombs or guesses. */
export function planHunt(position: Position, near: Cell, turn: HuntTurn): Plan | null {
  const proofs = [...position.settled.values(), ...position.odds.proofs];
  const goal = easiestNear(
    position,
    proofs.filter(({ isMine }) => isMine),
    near,
  );
  if (goal) {
    const { cell, reason, candidates } = firstStepTo(position, goal, ({ isMine }) => !isMine);
    return {
      move: { type: 'reveal', cell, turn: turn.number },
      basis: reason.kind,
      confusable: candidates,
    };
  }

  // The bomb waits until the rival is half-way to winning: by then it may not get another turn.
  const bombs = turn.mayBomb && turn.rivalScore * 4 >= position.board.mines;
  const worthOf = bombs ? worthOfBomb(position) : worthOfGuess(position);
  const cell = cheapest(
    undecidedCells(position),
    (candidate) => distance(position.board, near, candidate) * PER_STEP - worthOf(candidate),
  );
  if (cell === null) return null;
  return {
    move: { type: bombs ? 'bomb' : 'reveal', cell, turn: turn.number },
    basis: 'guess',
    confusable: bombs ? [] : position.knowledge.undecidedNeighbours(cell),
  };
}

/** The mines that it is expected to find. */
function worthOfBomb(position: Position): (cell: Cell) => number {
  const risks = position.risks().map((risk, cell) => (isShut(position.faceOf(cell)) ? risk : 0));
  const around = new Int32Array((2 * BOMB_REACH + 1) ** 2);
  return (cell) => {
    const reached = around.subarray(0, fillNeighbours(position.board, cell, around, BOMB_REACH));
    return reached.reduce((mines, other) => mines + (risks[other] ?? 0), risks[cell] ?? 0);
  };
}

/** The chance of a mine, less what it gives away if it is a zero. */
function worthOfGuess(position: Position): (cell: Cell) => number {
  const risks = position.risks();
  const safety = (cell: Cell): number => 1 - (risks[cell] ?? 0);
  return (cell) => {
    const around = position.knowledge.neighbours(cell);
    const opens = around.reduce((chance, other) => chance * safety(other), safety(cell));
    return (risks[cell] ?? 0) - opens * MINES_PER_OPENING;
  };
}
