import { MATCHES_KEPT } from '@sappers/room';
import type { Database } from 'better-sqlite3';
import type { PackedCommit, PackedRecord, PackedReplay } from '../packing.ts';
import { STORE_TIME_SQL } from '../queries/time.ts';

export const bytesOf = (base64: string): Buffer => Buffer.from(base64, 'base64');

/** Returns a function that writes a group of commits in one transaction. */
export function commitWriter(db: Database): (commits: PackedCommit[]) => void {
  const sql = {
    createRoom: db.prepare('INSERT INTO rooms (id, seq) VALUES (?, 1) ON CONFLICT DO NOTHING'),
    advanceRoom: db.prepare('UPDATE rooms SET seq = seq + 1 WHERE id = ? AND seq = ?'),
    appendLog: db.prepare('INSERT INTO log (room, seq, json) VALUES (?, ?, ?)'),
    clearLog: db.prepare('DELETE FROM log WHERE room = ?'),
    putCheckpoint: db.prepare('REPLACE INTO checkpoints (room, seq, json) VALUES (?, ?, ?)'),
    putState: db.prepare(
      `INSERT INTO room_states (room, visited_at, visit_date, online, listed, summary, json)
       VALUES (?, ${STORE_TIME_SQL}, ?, ?, ?, ?, ?)
       ON CONFLICT (room) DO UPDATE SET
         visited_at = excluded.visited_at, online = excluded.online, listed = excluded.listed,
         summary = excluded.summary, json = excluded.json,
         visit_date = max(excluded.visit_date, coalesce(visit_date, visited_at))`,
    ),
    deleteWatchKey: db.prepare(`DELETE FROM room_keys WHERE room = ? AND role = 'watch'`),
    retirePlayKey: db.prepare(
      `UPDATE room_keys SET role = 'retired' WHERE room = ? AND role = 'play'`,
    ),
    addKey: db.prepare('INSERT INTO room_keys (key, room, role) VALUES (?, ?, ?)'),
    addLine: db.prepare(
      `INSERT INTO lines (room, id, at, kind, player, name, text, team)
       SELECT ?, @id, @at, @kind, @player, @name, @text, ?
       WHERE NOT EXISTS (SELECT 1 FROM deleted_players WHERE id = @player)`,
    ),
    dropLine: db.prepare('DELETE FROM lines WHERE room = ? AND id = ?'),
    addMatch: db.prepare('INSERT INTO matches (room, id, json) VALUES (?, ?, ?)'),
    dropMatches: db.prepare('DELETE FROM matches WHERE room = ? AND id <= ?'),
    putVisit: db.prepare(
      'REPLACE INTO visits (player, room, date) SELECT id, ?, ? FROM players WHERE id = ?',
    ),
    dropVisit: db.prepare('DELETE FROM visits WHERE room = ? AND player = ?'),
    dropVisits: db.prepare('DELETE FROM visits WHERE room = ?'),
    rename: db.prepare('UPDATE players SET name = @name WHERE id = @id'),
    archive: db.prepare(
      `INSERT INTO replay_actions (replay, seq, room, json, packed) VALUES (?, ?, ?, '', ?)`,
    ),
    discard: db.prepare('DELETE FROM replay_actions WHERE replay = ?'),
    addReplay: db.prepare(
      `INSERT INTO replays (id, visited_at, json, packed) VALUES (?, ${STORE_TIME_SQL}, '', ?)`,
    ),
    releaseActions: db.prepare('UPDATE replay_actions SET room = NULL WHERE replay = ?'),
    addTry: db.prepare(
      `INSERT INTO tries (player, challenge, replay, time_ms, late)
       SELECT id, ?, ?, ?, ? FROM players WHERE id = ? ON CONFLICT DO NOTHING`,
    ),
  };
  const writeRecord = recordWriter(db);

  function writeRoom({ roomId, seq, at, log, checkpoint, state, keys }: PackedCommit): void {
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
      sql.dropVisits.run(roomId);
      sql.deleteWatchKey.run(roomId);
      sql.retirePlayKey.run(roomId);
      sql.addKey.run(keys.play, roomId, 'play');
      sql.addKey.run(keys.watch, roomId, 'watch');
    }
  }

  function writeFinished({ replayId, packed, records }: PackedReplay): void {
    sql.addReplay.run(replayId, bytesOf(packed));
    sql.releaseActions.run(replayId);
    for (const record of records) {
      writeRecord(replayId, record);
      if (!record.try) continue;
      const { challenge, hasPlace, isLate } = record.try;
      const timeMs = hasPlace ? record.timeMs : null;
      sql.addTry.run(challenge, replayId, timeMs, Number(isLate), record.playerId);
    }
  }

  function write(commit: PackedCommit): void {
    const { roomId, seq } = commit;
    writeRoom(commit);
    for (const line of commit.addedLines ?? []) sql.addLine.run(roomId, line.team ?? null, line);
    for (const id of commit.droppedLines ?? []) sql.dropLine.run(roomId, id);
    for (const player of commit.renamed ?? []) sql.rename.run(player);
    for (const player of commit.leavers ?? []) sql.dropVisit.run(roomId, player);
    for (const player of commit.visitors ?? []) sql.putVisit.run(roomId, commit.at, player);
    for (const { id, json } of commit.matches ?? []) {
      sql.addMatch.run(roomId, id, json);
      sql.dropMatches.run(roomId, id - MATCHES_KEPT);
    }
    for (const { replayId, packed } of commit.archived ?? []) {
      sql.archive.run(replayId, seq, roomId, bytesOf(packed));
    }
    for (const round of commit.finished ?? []) writeFinished(round);
    for (const replayId of commit.discarded ?? []) sql.discard.run(replayId);
  }

  return db.transaction((commits: PackedCommit[]) => commits.forEach(write));
}

/** Returns a function that writes a record after the last of its player's, if they still exist. */
export function recordWriter(db: Database): (replayId: string, record: PackedRecord) => void {
  const note = db.prepare(
    `UPDATE players SET last_ended_at = max(@endedAt, 1 + coalesce(
       last_ended_at, (SELECT max(ended_at) FROM records WHERE player = @playerId), 0))
     WHERE id = @playerId`,
  );
  const add = db.prepare(
    `INSERT INTO records (player, replay, ended_at, won, time_ms, category, day, json, packed)
     SELECT id, ?, last_ended_at, @won, @timeMs, @category, @day, '', ?
     FROM players WHERE id = @playerId ON CONFLICT DO NOTHING`,
  );
  return (replayId, record) => {
    note.run(record);
    add.run(replayId, bytesOf(record.packed), record);
  };
}
