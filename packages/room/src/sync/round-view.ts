// What one connection is shown of the round.
import { NOBODY, type OwnedCells, type Seat } from '@sappers/model';
import type { PackedBoard, RoundSnapshot } from '@sappers/protocol';
import type { RoundLifecycle } from '../round/lifecycle.ts';
import type { RoomState } from '../state.ts';
import type { Connection } from './connections.ts';

/** Whose view a connection gets. Open boards are not for a racer or a racer's teammate, by any link. */
export function viewerOf({ lifecycle, seats }: RoomState, connection: Connection): Seat | null {
  const { round, header } = lifecycle;
  const { seat, visitor } = connection;
  if (!round.settings.openBoards || round.sideOf(seat) !== null) return seat;
  const team = seats.ofPlayer(visitor.player.id)?.team;
  const hasTeamRacing = team !== undefined && round.players.some((racer) => racer.team === team);
  return hasTeamRacing || header.cast.some(({ id }) => id === visitor.player.id) ? NOBODY : seat;
}

/** Built up from what this viewer may see. `viewer` is null for a watcher. */
export function snapshotOf(lifecycle: RoundLifecycle, viewer: Seat | null): RoundSnapshot {
  const { header, round } = lifecycle;
  const side = round.sideOf(viewer);
  // A team's board goes by the viewer's seat, so that any client knows it for its own.
  const packed = (board: OwnedCells): PackedBoard => {
    const isOwn = viewer !== null && board.id === side && !round.mode.sharedBoard;
    return { ...lifecycle.pack(board), id: isOwn ? viewer : board.id };
  };
  return {
    id: header.id,
    settings: round.settings,
    minesAsked: header.minesAsked,
    origin: header.origin,
    phase: lifecycle.phase,
    prepared: lifecycle.prepared,
    start: round.start,
    startedAt: round.startedAt,
    pause: lifecycle.pause,
    state: round.state,
    players: round.players.sort((a, b) => a.seat - b.seat),
    boards: round.boardsSeenBy(viewer).map(packed),
    result: round.result,
    replay: round.result && header.replayId,
  };
}
