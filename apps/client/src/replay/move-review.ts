import { flagsAround, HIDDEN, makeCellName } from '@sappers/model';
import type { Cell, Minefield, Move, VisibleBoard } from '@sappers/model';
import type { Explanation } from '@sappers/solver';
import type { Highlight } from '../board/scene.ts';
import { markedNumbers, reasonFor } from '../coach/reasons.ts';
import { NEGLIGIBLE_RISK } from '../coach/verdicts.ts';
import { replayStrings } from '../strings/replay.ts';
import type { MoveJudgement } from './analysis.ts';

const text = replayStrings.step;

export interface MoveToReview {
  readonly move: Move;
  /** As it stands before the move. */
  readonly board: VisibleBoard;
  /** The cells that the move would reveal, the mines first. */
  readonly cells: readonly Cell[];
  readonly minefield: Minefield;
}

export interface MoveReview {
  readonly text: string;
  readonly highlights: ReadonlyMap<Cell, Highlight>;
}

/** A sentence, and the cells that it is about. */
type Remark = readonly [sentence: string, ...marks: (readonly [Cell, Highlight])[]];

/** What to say of a player's next move, and what to point out on the board. */
export function reviewMove(
  name: string,
  next: MoveToReview,
  judged: MoveJudgement | null,
): MoveReview {
  const { move, board } = next;
  const cell = makeCellName(board, move.cell);
  const deed =
    move.type === 'mark' ? text.mark(name, cell, move.mark) : text[move.type](name, cell);
  const remarks: Remark[] = [
    [deed, [move.cell, 'look']],
    ...outcomeOf(next),
    ...(judged ? verdictOn(board, judged) : []),
  ];
  return {
    text: remarks.map(([sentence]) => sentence).join(' '),
    highlights: new Map(remarks.flatMap(([, ...marks]) => marks)),
  };
}

function outcomeOf({ move, board, cells, minefield }: MoveToReview): Remark[] {
  if (move.type === 'mark' || move.type === 'bomb') return [];
  const [first] = cells;
  if (first === undefined) return [[text.idle]];
  if (!minefield.isMine(first)) return [];
  const faceOf = (cell: Cell): number => board.cells[cell] ?? HIDDEN;
  const trusted = move.type === 'chord' ? flagsAround(board, faceOf, move.cell) : [];
  const wrongFlags = trusted
    .filter((flag) => !minefield.isMine(flag))
    .map((flag): Remark => [text.wrongFlag(makeCellName(board, flag)), [flag, 'wrong']]);
  return [[text.fatal(makeCellName(board, first)), [first, 'mine']], ...wrongFlags];
}

function verdictOn(board: VisibleBoard, { cell, judgement }: MoveJudgement): Remark[] {
  // A longer proof comes as its first step, which is about another cell.
  const because = (proof: Explanation): Remark[] =>
    proof.cell === cell ? [[reasonFor(board, proof), ...markedNumbers(proof)]] : [];
  const instead = (safe: Explanation | null): Remark[] =>
    safe ? [[text.instead(makeCellName(board, safe.cell)), [safe.cell, 'safe']]] : [];
  switch (judgement.kind) {
    case 'start':
      return [[text.first]];
    case 'proven-safe':
      return [[text.safe], ...because(judgement.proof)];
    case 'proven-mine':
      return [[text.provenMine], ...because(judgement.proof), ...instead(judgement.safeMove)];
    case 'needless-guess':
      return [[text.needless(judgement.risk, judgement.exact)], ...instead(judgement.safeMove)];
    case 'forced-guess': {
      const { risk, exact, safest } = judgement;
      const forced: Remark = [text.forced(risk, exact)];
      if (risk - safest.risk < NEGLIGIBLE_RISK) return [forced];
      const safer = text.safest(makeCellName(board, safest.cell), safest.risk, exact);
      return [forced, [safer, [safest.cell, 'look']]];
    }
  }
}
