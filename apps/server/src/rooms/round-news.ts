import { cellCount, type Audience, type CellsChange, type Grid, type Seat } from '@sappers/model';
import { UNCHANGED, type CellsEvent, type RoomEvent } from '@sappers/protocol';
import { packBytes } from './pack.ts';
import type { RoomRound } from './room-round.ts';

/** A flood is packed if it is larger than this, and also a good share of its board. */
const MOST_LISTED_CELLS = 2000;
const PACKING_SHARE = 1 / 32;

/** Gives a viewer's events as JSON, joined by commas. The viewer is null for a watcher. */
export type Telling = (viewer: Seat | null) => string;

interface Item {
  readonly audience: Audience;
  readonly json: string;
}

export const encode = (event: RoomEvent): string => JSON.stringify(event);

export const joined = (...parts: string[]): string => parts.filter(Boolean).join(',');

/** Empties the round's changes into events, each encoded once. Use the result at once. */
export function tellRound(round: RoomRound, isNew: boolean): Telling {
  const { game, changes } = round;
  round.changes = [];

  const cells: Item[] = [];
  const progressed = new Set<Seat>();
  let statusChanged = false;
  let phaseChanged = isNew;
  for (const change of changes) {
    if (change.type === 'progress') progressed.add(change.seat);
    else if (change.type === 'status') statusChanged = true;
    else if (change.type === 'phase') phaseChanged = true;
    // A new round's cells would land on the last round's board.
    else if (!isNew)
      cells.push({ audience: change.audience, json: encode(cellsEvent(game.settings, change)) });
  }

  const tellCells = tellingOf(cells, (viewer) => game.player(viewer) !== undefined);
  if (phaseChanged) {
    const tellWhole = wholeRound(round);
    return (viewer) => joined(tellCells(viewer), tellWhole(viewer));
  }

  const events = [...progressed].flatMap((seat): RoomEvent[] => {
    const player = game.player(seat);
    return player ? [{ type: 'progress', player }] : [];
  });
  if (statusChanged) {
    const { startedAt, state } = game;
    events.push({ type: 'status', prepared: round.prepared, startedAt, state });
  }
  const forAll = events.map(encode).join(',');
  return (viewer) => joined(tellCells(viewer), forAll);
}

function tellingOf(items: Item[], isPlaying: (seat: Seat) => boolean): Telling {
  const tell = (heard: Item[]): string => heard.map(({ json }) => json).join(',');
  if (items.every(({ audience }) => audience === 'everyone')) {
    const json = tell(items);
    return () => json;
  }
  return (viewer) => {
    const isSpectator = viewer === null || !isPlaying(viewer);
    const reaches = ({ audience }: Item): boolean =>
      audience === 'everyone' || audience.seat === viewer || (audience.spectators && isSpectator);
    return tell(items.filter(reaches));
  };
}

/** Viewers who see the same boards share one encoding. */
function wholeRound(round: RoomRound): Telling {
  const encoded = new Map<unknown, string>();
  return (viewer) => {
    const snapshot = round.snapshotFor(viewer);
    const sight = snapshot.boards.length === 1 ? snapshot.boards[0] : snapshot.boards.length;
    const json = encoded.get(sight) ?? encode({ type: 'round', round: snapshot });
    encoded.set(sight, json);
    return json;
  };
}

function cellsEvent(grid: Grid, { board, by, cells, faces }: CellsChange): CellsEvent {
  if (cells.length <= Math.max(MOST_LISTED_CELLS, cellCount(grid) * PACKING_SHARE)) {
    const changes = cells.flatMap((cell, index) => [cell, faces[index] ?? UNCHANGED]);
    return { type: 'cells', board, by, changes };
  }
  const bytes = new Uint8Array(cellCount(grid)).fill(UNCHANGED);
  cells.forEach((cell, index) => (bytes[cell] = faces[index] ?? UNCHANGED));
  return { type: 'cells', board, by, changes: packBytes(bytes) };
}
