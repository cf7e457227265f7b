import {
  cellCount,
  flagsAround,
  HIDDEN,
  HIT,
  neighbours,
  NOBODY,
  Round,
  targetsOf,
  type Action,
  type Cell,
  type Change,
  type Layout,
  type Minefield,
  type Seat,
  type Settings,
  type VisibleBoard,
} from '@sappers/model';
import { Position } from '../position.ts';
import { judge, type Judgement } from './judge.ts';

interface RoundRecord {
  readonly settings: Settings;
  readonly layout: Layout;
  readonly actions: readonly Action[];
}

/** A move that set off one mine or more. */
interface HitMove {
  /** Its index among the round's actions. */
  readonly action: number;
  readonly seat: Seat;
  /** The number that was chorded, or null for a reveal. */
  readonly chord: Cell | null;
  /** The flags on safe cells that the chord trusted, and who set them. */
  readonly wrongFlags: readonly { readonly cell: Cell; readonly seat: Seat }[];
  /** The board as the player saw it just before. */
  readonly board: VisibleBoard;
}

export interface HitVerdict extends HitMove {
  /** The mine. */
  readonly cell: Cell;
  readonly judgement: Judgement;
}

export interface Review {
  /** One for each mine that was hit, in order. */
  readonly verdicts: readonly HitVerdict[];
  /** How many earlier mines have no verdict, as there were too many for the size of the board. */
  readonly skipped: number;
}

/** Each reviewed move keeps a copy of the board, so both the moves and their cells are capped. */
const MOST_MOVES = 200;
const MOST_CELLS = 10_000_000;

/** Judges the mines that were hit in a finished round. In Hunt they score, so there are none. */
export function reviewRound(record: RoundRecord): Review {
  if (record.settings.mode === 'hunt') return { verdicts: [], skipped: 0 };
  const room = Math.min(MOST_MOVES, Math.ceil(MOST_CELLS / cellCount(record.settings)));
  const kept: { hitMove: HitMove; mines: Cell[] }[] = [];
  let skipped = 0;
  for (const found of hitMovesOf(record)) {
    kept.push(found);
    if (kept.length > room) skipped += kept.shift()?.mines.length ?? 0;
  }
  const verdicts = kept.flatMap(({ hitMove, mines }) => {
    const position = new Position(hitMove.board);
    return mines.map((cell) => ({ ...hitMove, cell, judgement: judge(position, cell) }));
  });
  return { verdicts, skipped };
}

function* hitMovesOf(record: RoundRecord): Generator<{ hitMove: HitMove; mines: Cell[] }> {
  // Imported games have no cap on flags, and our own hold only moves that were accepted.
  const round = new Round(record.settings, undefined, { flagCap: false });
  round.lay(record.layout);
  for (const [index, action] of record.actions.entries()) {
    const hitMove = asHitMove(round, record.layout.minefield, action, index);
    const changes = round.apply(action);
    const mines = hitMove && typeof changes !== 'string' ? changes.flatMap(minesHitIn) : [];
    if (hitMove && mines.length > 0) yield { hitMove, mines };
  }
}

/** Describes an action that is about to hit a mine. Any other gives null, and copies no board. */
function asHitMove(
  round: Round,
  minefield: Minefield,
  action: Action,
  index: number,
): HitMove | null {
  if (action.type !== 'move') return null;
  const { seat, move } = action;
  if (move.type !== 'reveal' && move.type !== 'chord') return null;
  const isMine = (cell: Cell): boolean => minefield.isMine(cell);
  const reach =
    move.type === 'reveal'
      ? [move.cell]
      : neighbours(minefield, move.cell).filter((cell) => !move.flags.includes(cell));
  const [seen] = reach.some(isMine) ? round.boardsSeenBy(seat) : [];
  const faceOf = (cell: Cell): number => seen?.cells[cell] ?? HIDDEN;
  if (!seen || !targetsOf(minefield, faceOf, move).some(isMine)) return null;

  const chord = move.type === 'chord' ? move.cell : null;
  const wrongFlags = (chord === null ? [] : flagsAround(minefield, faceOf, chord))
    .filter((cell) => !isMine(cell))
    .map((cell) => ({ cell, seat: seen.owners[cell] ?? NOBODY }));
  const { width, height, mines } = minefield;
  const board = { width, height, mines, cells: seen.cells.slice() };
  return { action: index, seat, chord, wrongFlags, board };
}

function minesHitIn(change: Change): Cell[] {
  if (change.type !== 'cells') return [];
  return change.cells.filter((_, index) => change.faces[index] === HIT);
}
