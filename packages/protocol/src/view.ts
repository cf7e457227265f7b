import {
  HIDDEN,
  NOBODY,
  usesFlag,
  type BoardSize,
  type Cell,
  type Face,
  type VisibleBoard,
} from '@sappers/model';
import type { CellsEvent, RoomEvent } from './events.ts';
import { UNCHANGED, unpackBytes, unpackCells } from './packed.ts';
import type { PackedBoard, RoundSnapshot, Snapshot } from './snapshot.ts';

/** Unlike the rest of a view, a board is changed in place: it may have a million cells. */
export interface BoardView extends VisibleBoard {
  /** The seat whose board it is, or 0 if it is everybody's. A team's goes by the viewer's own seat. */
  readonly id: number;
  /** For each cell, the seat that gave it its face, or 0. */
  readonly owners: Uint16Array;
  /** Flags and hit mines. */
  flagsUsed: number;
}

export interface RoundView extends Omit<RoundSnapshot, 'boards'> {
  readonly boards: readonly BoardView[];
}

export interface RoomView extends Omit<Snapshot, 'round'> {
  readonly round: RoundView;
}

/** Told of the cells that an event has changed. */
export type CellsListener = (board: BoardView, cells: Cell[], by: number) => void;

export function viewOf(snapshot: Snapshot): RoomView {
  return { ...snapshot, round: unpackRound(snapshot.round) };
}

/** The view after an event. Parts that the event doesn't touch stay the same objects. */
export function applyEvent(view: RoomView, event: RoomEvent, onCells?: CellsListener): RoomView {
  const { round } = view;
  switch (event.type) {
    case 'cells':
      changeCells(round, event, onCells);
      return view;
    case 'progress':
      return { ...view, round: { ...round, players: withSeat(round.players, event.player) } };
    case 'status': {
      const { prepared, startedAt, pause, state } = event;
      return { ...view, round: { ...round, prepared, startedAt, pause, state } };
    }
    case 'round':
      return { ...view, round: unpackRound(event.round) };
    case 'room':
      return { ...view, room: event.room };
    case 'keys':
      return { ...view, keys: event.keys };
    case 'member':
      return { ...view, members: withSeat(view.members, event.member) };
    case 'left':
      return { ...view, members: view.members.filter(({ seat }) => seat !== event.seat) };
    case 'former':
      return { ...view, former: event.former };
    case 'lobby':
      return { ...view, lobby: event.lobby };
    case 'lines': {
      const lines = [...view.lines, ...event.added];
      return { ...view, lines: lines.filter(({ id }) => !event.dropped.includes(id)) };
    }
    case 'history':
      return { ...view, history: event.history };
    case 'match':
      return { ...view, match: event.match };
    default:
      // The look-ahead is no part of the view, and a later server may send events that are unknown here.
      return view;
  }
}

/** Lists of players and members are kept in the order of their seats. */
function withSeat<Item extends { seat: number }>(items: readonly Item[], item: Item): Item[] {
  const others = items.filter(({ seat }) => seat !== item.seat);
  return [...others, item].sort((a, b) => a.seat - b.seat);
}

function unpackRound(round: RoundSnapshot): RoundView {
  return { ...round, boards: round.boards.map((board) => unpackBoard(round.settings, board)) };
}

function unpackBoard({ width, height, mines }: BoardSize, packed: PackedBoard): BoardView {
  const { id, cells, owners } = unpackCells({ width, height }, packed);
  let flagsUsed = 0;
  for (let cell = 0; cell < cells.length; cell++)
    flagsUsed += Number(usesFlag(cells[cell] ?? HIDDEN));
  return { id, width, height, mines, cells, owners, flagsUsed };
}

function changeCells(round: RoundView, event: CellsEvent, onCells?: CellsListener): void {
  const board = round.boards.find(({ id }) => id === event.board);
  if (!board) return;
  const changed: Cell[] = [];
  const show = (cell: Cell, face: Face): void => {
    board.flagsUsed += Number(usesFlag(face)) - Number(usesFlag(board.cells[cell] ?? HIDDEN));
    board.cells[cell] = face;
    board.owners[cell] = face === HIDDEN ? NOBODY : event.by;
    changed.push(cell);
  };

  const { changes } = event;
  if (typeof changes === 'string') {
    unpackBytes(changes, board.cells.length).forEach((face, cell) => {
      if (face !== UNCHANGED) show(cell, face);
    });
  } else {
    for (let index = 0; index < changes.length; index += 2) {
      show(changes[index] ?? 0, changes[index + 1] ?? HIDDEN);
    }
  }
  onCells?.(board, changed, event.by);
}
