// The solver's work on a replay. It runs in the worker of `coach/analyse.ts`.
import { newRound, type Replay } from '@sappers/formats';
import type { Cell, Seat, VisibleBoard } from '@sappers/model';
import { judgeReveal, type Judgement } from '@sappers/solver';
import { boardSeenBy, cellsOpenedBy } from './position.ts';

/** The worker has other questions to answer, so a very long round is checked only in part. */
const GUESS_SEARCH_MS = 3000;

export interface Guesses {
  /** Only the guesses that were safe. The others are already listed as mines. */
  readonly found: readonly { readonly step: number; readonly seat: Seat }[];
  /** Null if every move was checked. */
  readonly stoppedAt: number | null;
}

export interface MoveJudgement {
  readonly cell: Cell;
  readonly judgement: Judgement;
}

/** A chord opens several cells, and is judged by the first that was not provably safe. */
export function judgeMove(board: VisibleBoard, cells: readonly Cell[]): MoveJudgement | null {
  let safe: MoveJudgement | null = null;
  for (const cell of cells) {
    const judgement = judgeReveal(board, cell);
    if (judgement?.kind === 'proven-safe') safe ??= { cell, judgement };
    else if (judgement) return { cell, judgement };
  }
  return safe;
}

export function findGuesses(replay: Replay): Guesses {
  const { actions, layout } = replay;
  const round = newRound(replay);
  const deadline = performance.now() + GUESS_SEARCH_MS;
  const found: { step: number; seat: Seat }[] = [];
  for (const [index, action] of actions.entries()) {
    if (performance.now() > deadline) return { found, stoppedAt: index };
    if (action.type === 'move') {
      const board = boardSeenBy(round, action.seat);
      const cells = cellsOpenedBy(action.move, board);
      const cameOff = !cells.some((cell) => layout.minefield.isMine(cell));
      const kind = cameOff ? judgeMove(board, cells)?.judgement.kind : null;
      if (kind === 'needless-guess' || kind === 'forced-guess') {
        found.push({ step: index + 1, seat: action.seat });
      }
    }
    round.apply(action);
  }
  return { found, stoppedAt: null };
}
