import type { FinishedRound, RoomCommit } from '@sappers/room';
import type { Database } from 'better-sqlite3';

/** Returns a function that writes a group of commits in one transaction. */
export function commitWriter(db: Database): (commits: RoomCommit[]) => void {
  const sql = {
    createRoom: db.prepare('INSERT INTO rooms (id, seq) VALUES (?, 1) ON CONFLICT DO NOTHING'),
    advanceRoom: db.prepare('UPDATE rooms SET seq = seq + 1 WHERE id = ? AND seq = ?'),
    appendLog: db.prepare('INSERT INTO log (room, seq, json) VALUES (?, ?, ?)'),
    clearLog: db.prepare('DELETE FROM log WHERE room = ?'),
    putCheckpoint: db.prepare('REPLACE INTO checkpoints (room, seq, json) VALUES (?, ?, ?)'),
    putState: db.prepare(
      `REPLACE INTO room_states (room, visited_at, online, listed, summary, json)
       VALUES (?, ?, ?, ?, ?, ?)`,
    ),
    deleteWatchKey: db.prepare(`DELETE FROM room_keys WHERE room = ? AND role = 'watch'`),
    retirePlayKey: db.prepare(
      `UPDATE room_keys SET role = 'retired' WHERE room = ? AND role = 'play'`,
    ),
    addKey: db.prepare('INSERT INTO room_keys (key, room, role) VALUES (?, ?, ?)'),
    addLine: db.prepare(
      `INSERT INTO lines (room, id, at, kind, player, name, text)
       VALUES (?, @id, @at, @kind, @player, @name, @text)`,
    ),
    dropLine: db.prepare('DELETE FROM lines WHERE room = ? AND id = ?'),
    rename: db.prepare('UPDATE players SET name = @name WHERE id = @id'),
    archive: db.prepare('INSERT INTO replay_actions (replay, seq, room, json) VALUES (?, ?, ?, ?)'),
    discard: db.prepare('DELETE FROM replay_actions WHERE replay = ?'),
    addReplay: db.prepare('INSERT INTO replays (id, visited_at, json) VALUES (?, ?, ?)'),
    releaseActions: db.prepare('UPDATE replay_actions SET room = NULL WHERE replay = ?'),
    addRecord: db.prepare(
      `INSERT INTO records (player, replay, ended_at, won, time_ms, category, day, json)
       SELECT id, ?, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?`,
    ),
  };

  function writeRoom({ roomId, seq, at, log, checkpoint, state, keys }: RoomCommit): void {
    const fence = seq === 1 ? sql.createRoom.run(roomId) : sql.advanceRoom.run(roomId, seq - 1);
    if (fence.changes === 0) throw new Error(`Commit ${seq} is not next in room ${roomId}.`);
    if (log !== undefined) sql.appendLog.run(roomId, seq, log);
    if (checkpoint !== undefined) {
      sql.putCheckpoint.run(roomId, seq, checkpoint);
      sql.clearLog.run(roomId);
    }
    if (state) {
      sql.putState.run(roomId, at, state.online, Number(state.listed), state.summary, state.json);
    }
    if (keys) {
      sql.deleteWatchKey.run(roomId);
      sql.retirePlayKey.run(roomId);
      sql.addKey.run(keys.play, roomId, 'play');
      sql.addKey.run(keys.watch, roomId, 'watch');
    }
  }

  function writeFinished({ replayId, json, records }: FinishedRound, at: number): void {
    sql.addReplay.run(replayId, at, json);
    sql.releaseActions.run(replayId);
    for (const { playerId, record, category, day } of records) {
      const figures = [record.endedAt, Number(record.won), record.standing.timeMs];
      sql.addRecord.run(replayId, ...figures, category, day, JSON.stringify(record), playerId);
    }
  }

  function write(commit: RoomCommit): void {
    const { roomId, seq, at } = commit;
    writeRoom(commit);
    for (const line of commit.addedLines ?? []) sql.addLine.run(roomId, line);
    for (const id of commit.droppedLines ?? []) sql.dropLine.run(roomId, id);
    for (const player of commit.renamed ?? []) sql.rename.run(player);
    for (const { replayId, actions } of commit.archived ?? []) {
      sql.archive.run(replayId, seq, roomId, actions);
    }
    for (const round of commit.finished ?? []) writeFinished(round, at);
    for (const replayId of commit.discarded ?? []) sql.discard.run(replayId);
  }

  return db.transaction((commits: RoomCommit[]) => commits.forEach(write));
}
