import type { Database } from 'better-sqlite3';
import { checkFormat } from '../format.ts';

/** The format version is the number of these that have run. Never change one; add another. */
const MIGRATIONS = [
  `CREATE TABLE players (
     id TEXT PRIMARY KEY,
     token_hash TEXT NOT NULL UNIQUE,
     name TEXT NOT NULL,
     visited_at INTEGER NOT NULL
   ) STRICT;
   CREATE INDEX players_visited ON players (visited_at);

   -- Every commit updates this row, so what is large lives in the tables beside it.
   CREATE TABLE rooms (
     id TEXT PRIMARY KEY,
     seq INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE room_states (
     room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     visited_at INTEGER NOT NULL,
     online INTEGER NOT NULL,
     listed INTEGER NOT NULL,
     summary TEXT NOT NULL,
     json TEXT NOT NULL
   ) STRICT;
   CREATE INDEX room_states_visited ON room_states (visited_at);
   CREATE INDEX room_states_online ON room_states (listed, online) WHERE online > 0;

   CREATE TABLE checkpoints (
     room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     seq INTEGER NOT NULL,
     json TEXT NOT NULL
   ) STRICT;

   CREATE TABLE log (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     seq INTEGER NOT NULL,
     json TEXT NOT NULL,
     PRIMARY KEY (room, seq)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE room_keys (
     key TEXT PRIMARY KEY,
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     role TEXT NOT NULL CHECK (role IN ('play', 'watch', 'retired'))
   ) STRICT;
   CREATE INDEX room_keys_room ON room_keys (room, role);

   CREATE TABLE lines (
     room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     id INTEGER NOT NULL,
     at INTEGER NOT NULL,
     kind TEXT NOT NULL,
     player TEXT NOT NULL,
     name TEXT NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (room, id)
   ) STRICT;
   CREATE INDEX lines_player ON lines (player);

   CREATE TABLE replays (
     id TEXT PRIMARY KEY,
     visited_at INTEGER NOT NULL,
     json TEXT NOT NULL
   ) STRICT;
   CREATE INDEX replays_visited ON replays (visited_at);

   -- Written while the round runs. Until it ends, room says whose they are.
   CREATE TABLE replay_actions (
     replay TEXT NOT NULL,
     seq INTEGER NOT NULL,
     room TEXT REFERENCES rooms ON DELETE CASCADE,
     json TEXT NOT NULL,
     PRIMARY KEY (replay, seq)
   ) STRICT;
   CREATE INDEX replay_actions_room ON replay_actions (room) WHERE room IS NOT NULL;

   CREATE TABLE records (
     player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
     replay TEXT NOT NULL,
     ended_at INTEGER NOT NULL,
     won INTEGER NOT NULL,
     time_ms INTEGER NOT NULL,
     category TEXT,
     day TEXT,
     json TEXT NOT NULL,
     PRIMARY KEY (player, replay)
   ) STRICT;

   CREATE TABLE dailies (
     day TEXT PRIMARY KEY,
     json TEXT NOT NULL
   ) STRICT;`,
];

/** Throws, having written nothing, if the database is from a later version. */
export function checkVersion(db: Database): number {
  return checkFormat(Number(db.pragma('user_version', { simple: true })));
}

export function migrate(db: Database): void {
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(checkVersion(db))) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
}
