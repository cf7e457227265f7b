import {
  cellCount,
  type Audience,
  type CellsChange,
  type Grid,
  type Round,
  type Seat,
} from '@sappers/model';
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

  const items: Item[] = [];
  const progressed = new Set<Seat>();
  let statusChanged = false;
  let phaseChanged = isNew;
  for (const change of changes) {
    if (change.type === 'progress') progressed.add(change.seat);
    else if (change.type === 'status') statusChanged = true;
    else if (change.type === 'phase') phaseChanged = true;
    // A new round's cells would land on the last round's board.
    else if (!isNew)
      items.push({ audience: change.audience, json: encode(cellsEvent(game.settings, change)) });
  }

  if (phaseChanged) {
    const tellCells = tellingOf(items, game);
    const tellWhole = wholeRound(round);
    return (viewer) => joined(tellCells(viewer), tellWhole(viewer));
  }

  const events: RoomEvent[] = [];
  for (const seat of progressed) {
    const player = game.player(seat);
    if (player) events.push({ type: 'progress', player });
  }
  if (statusChanged) {
    const { startedAt, state } = game;
    events.push({ type: 'status', prepared: round.prepared, startedAt, state });
  }
  for (const event of events) items.push({ audience: 'everyone', json: encode(event) });
  return tellingOf(items, game);
}

function tellingOf(items: Item[], game: Round): Telling {
  const tell = (heard: Item[]): string => heard.map(({ json }) => json).join(',');
  if (items.every(({ audience }) => audience === 'everyone')) {
    const json = tell(items);
    return () => json;
  }
  return (viewer) => {
    const isSpectator = viewer === null || !game.player(viewer);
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
    const changes: number[] = [];
    cells.forEach((cell, index) => changes.push(cell, faces[index] ?? UNCHANGED));
    return { type: 'cells', board, by, changes };
  }
  const bytes = new Uint8Array(cellCount(grid)).fill(UNCHANGED);
  for (let index = 0; index < cells.length; index++)
    bytes[cells[index] ?? 0] = faces[index] ?? UNCHANGED;
  return { type: 'cells', board, by, changes: packBytes(bytes) };
}
