import { MODES } from '@sappers/model';
import type { Action, Cell, Round, Seat } from '@sappers/model';
import type { BoardView } from '../board/scene.ts';
import type { MoveToReview } from './move-review.ts';
import { boardSeenBy, cellsOpenedBy } from './position.ts';
import type { Playhead } from './playhead.ts';

/** A player's cursor is on their last move, if that was among this many actions. */
const CURSOR_MEMORY = 200;

export interface ShownBoard {
  /** Null for a shared board. */
  readonly seat: Seat | null;
  readonly board: BoardView;
  readonly cursors: ReadonlyMap<Seat, Cell>;
}

/** All that is drawn of one step. */
export interface Scene {
  readonly round: Round;
  readonly boards: readonly ShownBoard[];
  /** Only while paused. */
  readonly next: (MoveToReview & { readonly seat: Seat }) | null;
}

/** `racers` are those whose boards are shown, where each player or team has its own. */
export function sceneOf(playhead: Playhead, racers: readonly Seat[]): Scene {
  const { playback, step, nextMove, isPlaying } = playhead;
  const { settings, layout, actions } = playback.replay;
  const round = playback.seek(step);
  // A name tag would cover the cells that a paused viewer is studying.
  const cursors = isPlaying ? lastCells(actions, step) : [];
  const mover = isPlaying ? null : nextMove;

  const boards = MODES[settings.mode].sharedBoard
    ? [{ seat: null, board: boardSeenBy(round, mover?.seat ?? null), cursors: new Map(cursors) }]
    : racers.map((seat) => ({
        seat,
        board: boardSeenBy(round, seat),
        cursors: new Map(cursors.filter(([owner]) => round.sideOf(owner) === seat)),
      }));
  if (!mover) return { round, boards, next: null };

  const { seat, move } = mover;
  const { minefield, start } = layout;
  const board = boardSeenBy(round, seat);
  const aimedAt = cellsOpenedBy(move, board);
  // Wherever co-op's first reveal is aimed, it goes to the fixed start.
  const opens =
    start !== null && round.startedAt === null && aimedAt.length > 0 ? [start] : aimedAt;
  const cells = opens.toSorted((a, b) => Number(minefield.isMine(b)) - Number(minefield.isMine(a)));
  return { round, boards, next: { seat, move, board, cells, minefield } };
}

function lastCells(actions: readonly Action[], step: number): [Seat, Cell][] {
  return actions
    .slice(Math.max(step - CURSOR_MEMORY, 0), step)
    .flatMap((action) => (action.type === 'move' ? [[action.seat, action.move.cell]] : []));
}
