import { cellCount, isInAudience } from '@sappers/model';
import type { Audience, CellsChange, Grid, Round, Seat, Side } from '@sappers/model';
import { UNCHANGED, type CellsEvent, type RoomEvent } from '@sappers/protocol';
import type { RoundChanges, RoundLifecycle } from '../round/lifecycle.ts';
import type { Compress } from '../services.ts';
import { snapshotOf } from './round-view.ts';

/** A flood is packed if it is larger than this, and also a good share of its board. */
const MOST_LISTED_CELLS = 2000;
const PACKING_SHARE = 1 / 32;
const MOST_UNCROWDED = 16;

/** In such a round, a change of nothing but a score is left to `RivalScores`. */
export const isCrowded = (round: Round): boolean =>
  round.mode.competitive && round.players.length > MOST_UNCROWDED;

/** Gives JSON for a viewer, who is null for a watcher. It is good until the room next changes. */
type EncodedFor = (viewer: Seat | null) => string;

export const encodeEvent = (event: RoomEvent): string => JSON.stringify(event);

/** Unlike `join`, adding strings copies none of them, and one may be a whole board. */
export function joinEvents(...events: string[]): string {
  let all = '';
  for (const next of events) if (next) all = all ? `${all},${next}` : next;
  return all;
}

/** Viewers of one side see the same, so `encode` is called once for each side that asks. */
export function oncePerSide(
  round: Round,
  encode: (side: Side | null, viewer: Seat | null) => string,
): EncodedFor {
  const bySide = new Map<Side | null, string>();
  return (viewer) => {
    const side = round.sideOf(viewer);
    const json = bySide.get(side) ?? encode(side, viewer);
    bySide.set(side, json);
    return json;
  };
}

/** Encodes a round's changes as events, joined by commas. */
export function encodeRoundEvents(
  lifecycle: RoundLifecycle,
  { events: changes, hasNewBoards }: RoundChanges,
  compress: Compress,
): EncodedFor {
  const { round, prepared, pause } = lifecycle;
  const events: { audience: Audience; event: RoomEvent; json: string }[] = [];
  const add = (audience: Audience, event: RoomEvent): void =>
    void events.push({ audience, event, json: encodeEvent(event) });

  for (const change of changes) {
    // They would come before the board that they belong to, which has them in it anyway.
    if (change.type === 'cells' && !hasNewBoards)
      add(change.audience, cellsEvent(round.settings, change, compress));
  }
  // A new phase sends the whole round, which has the progress and the status in it.
  const hasNewPhase = changes.some(({ type }) => type === 'phase');
  if (!hasNewPhase) {
    const holdsScores = isCrowded(round);
    const seats = changes.flatMap((change) =>
      change.type === 'progress' && !(holdsScores && change.isOnlyScore) ? change.seat : [],
    );
    for (const seat of new Set(seats)) {
      const player = round.player(seat);
      if (player) add('everyone', { type: 'progress', player });
    }
    if (changes.some(({ type }) => type === 'status'))
      add('everyone', {
        type: 'status',
        prepared,
        startedAt: round.startedAt,
        pause,
        state: round.state,
      });
  }

  /** With `board`, the cells that this viewer hears of are said to be on the board of that id. */
  const encode = (side: Side | null, viewer: Seat | null, board?: Seat): string => {
    const heard = events
      .filter(({ audience }) => isInAudience(side, audience))
      .map(({ event, json }) =>
        board && event.type === 'cells' ? encodeEvent({ ...event, board }) : json,
      );
    return joinEvents(
      heard.join(','),
      hasNewPhase ? encodeEvent({ type: 'round', round: snapshotOf(lifecycle, viewer) }) : '',
    );
  };
  const forSide = oncePerSide(round, encode);
  // A team's board goes by each player's own seat, so they can't share one text.
  return (viewer) =>
    viewer !== null && !round.mode.sharedBoard && round.player(viewer)?.team
      ? encode(round.sideOf(viewer), viewer, viewer)
      : forSide(viewer);
}

function cellsEvent(grid: Grid, change: CellsChange, compress: Compress): CellsEvent {
  const { board, by, cells, faces } = change;
  if (cells.length <= Math.max(MOST_LISTED_CELLS, cellCount(grid) * PACKING_SHARE)) {
    const changes: number[] = [];
    cells.forEach((cell, index) => changes.push(cell, faces[index] ?? UNCHANGED));
    return { type: 'cells', board, by, changes };
  }
  const bytes = new Uint8Array(cellCount(grid)).fill(UNCHANGED);
  for (let index = 0; index < cells.length; index++)
    bytes[cells[index] ?? 0] = faces[index] ?? UNCHANGED;
  return { type: 'cells', board, by, changes: compress(bytes) };
}
