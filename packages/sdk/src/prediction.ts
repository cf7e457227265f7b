import {
  FLAG,
  HIDDEN,
  isRevealable,
  isShut,
  MARK_FACES,
  MODES,
  neighbours,
  targetsOf,
} from '@sappers/model';
import type { Cell, Face, FaceOf, Grid } from '@sappers/model';
import type { BoardView, RoomView, RoundView } from '@sappers/protocol';
import type { Queued } from './outbox.ts';

/** What to draw over the board for moves that the server has not answered yet. */
export interface Prediction {
  readonly marks: ReadonlyMap<Cell, Face>;
  /** Cells that are drawn open already, from the look-ahead. */
  readonly numbers: ReadonlyMap<Cell, Face>;
  /** Cells that stay pressed until their answer comes. */
  readonly reveals: ReadonlySet<Cell>;
  /** The mine counter, with these marks taken into account. */
  readonly flagsLeft: number;
  /** A cell's face as the player sees it now. */
  readonly faceOf: (cell: Cell) => Face;
}

/** The board to show this viewer first: their own, the shared one, or a racer's. */
export function mainBoardOf({ seat, round }: RoomView): BoardView | null {
  return round.boards.find(({ id }) => id === seat) ?? round.boards[0] ?? null;
}

/** Whether the last life has gone, and the round waits for its players to carry on or to stop. */
export const isOutOfLives = ({ state }: RoundView): boolean =>
  'livesLeft' in state && state.livesLeft === 0;

/** Whether a move that is made now may be drawn from the look-ahead. Not if it will be refused. */
export function mayDrawAhead({ round, room, seat }: RoomView, now: number): boolean {
  const player = round.players.find((candidate) => candidate.seat === seat);
  const isFree = player?.status === 'playing' && (player.frozenUntil ?? 0) <= now;
  const isInPlay = round.phase === 'running' && !round.pause && !isOutOfLives(round);
  return isFree && isInPlay && room.lookahead !== false;
}

type NumberAt = (cell: Cell) => Face | undefined;

export function predict(
  view: RoomView | null,
  queued: readonly Queued[],
  foreseenAt: NumberAt,
): Prediction {
  const board = view && mainBoardOf(view);
  const marks = new Map<Cell, Face>();
  const numbers = new Map<Cell, Face>();
  const reveals = new Set<Cell>();
  const faceOf: FaceOf = (cell) =>
    numbers.get(cell) ?? marks.get(cell) ?? board?.cells[cell] ?? HIDDEN;
  if (!board)
    return { marks, numbers, reveals, faceOf, flagsLeft: view?.round.settings.mines ?? 0 };

  let flagsLeft = board.mines - board.flagsUsed;
  // A later server may have a mode that is unknown here.
  const { mode } = view.round.settings;
  const floods = mode in MODES && MODES[mode].marksAreNotes ? isShut : isRevealable;
  for (const { command, round, mayDraw } of queued) {
    if (round !== view.round.id) continue;
    if (command.type === 'reveal' || command.type === 'chord') {
      for (const target of targetsOf(board, faceOf, command)) {
        const flood = mayDraw
          ? floodOf(board, target, foreseenAt, (cell) => floods(faceOf(cell)))
          : null;
        if (!flood) reveals.add(target);
        for (const [cell, number] of flood ?? []) {
          flagsLeft += Number(faceOf(cell) === FLAG);
          marks.delete(cell);
          reveals.delete(cell);
          numbers.set(cell, number);
        }
      }
    } else if (command.type === 'mark' && isShut(faceOf(command.cell))) {
      const face = MARK_FACES[command.mark];
      if (reveals.has(command.cell) || (face === FLAG && flagsLeft <= 0)) continue;
      flagsLeft += Number(faceOf(command.cell) === FLAG) - Number(face === FLAG);
      marks.set(command.cell, face);
    }
  }
  return { marks, numbers, reveals, faceOf, flagsLeft: Math.max(flagsLeft, 0) };
}

/** The cells that opening one would open, with their numbers. Null unless all are foreseen. */
function floodOf(
  grid: Grid,
  first: Cell,
  foreseenAt: NumberAt,
  opens: (cell: Cell) => boolean,
): Map<Cell, Face> | null {
  const flood = new Map<Cell, Face>();
  const waiting = [first];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    if (flood.has(cell) || !opens(cell)) continue;
    const number = foreseenAt(cell);
    if (number === undefined) return null;
    flood.set(cell, number);
    if (number === 0) waiting.push(...neighbours(grid, cell));
  }
  return flood;
}
