import type { Client } from 'pg';
import { checkFormat } from '../format.ts';
import { COMMIT_FUNCTION } from './commit-function.ts';

/** Any number will do that nothing else in the database takes as an advisory lock. */
const MIGRATION_LOCK = 0x5a99e25;

/** They keep step with SQLite's, so that a backup fits both. Never change one; add another. */
const MIGRATIONS = [
  `CREATE TABLE sappers_format (version integer NOT NULL);
   INSERT INTO sappers_format VALUES (0);

   -- A row for each start of a process. The secret is what other nodes show to be let in.
   CREATE TABLE nodes (
     id text PRIMARY KEY,
     address text,
     secret text NOT NULL,
     expires_at timestamptz NOT NULL
   );
   CREATE VIEW live_nodes AS SELECT id, address, secret FROM nodes WHERE expires_at > now();

   -- What a node has to hear of, at its next heartbeat.
   CREATE TABLE notices (
     id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     node text NOT NULL REFERENCES nodes ON DELETE CASCADE,
     kind text NOT NULL CHECK (kind IN ('player-deleted', 'room-deleted')),
     subject text NOT NULL
   );

   CREATE TABLE players (
     id text PRIMARY KEY,
     token_hash text NOT NULL UNIQUE,
     name text NOT NULL,
     visited_at bigint NOT NULL
   );
   CREATE INDEX players_visited ON players (visited_at);

   -- Every commit updates this row. With no index on what changes, and space to spare in its
   -- page, that touches nothing else.
   CREATE TABLE rooms (
     id text PRIMARY KEY,
     seq bigint NOT NULL,
     owner text,
     epoch bigint NOT NULL DEFAULT 0
   ) WITH (fillfactor = 70);

   CREATE TABLE room_states (
     room text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     visited_at bigint NOT NULL,
     online integer NOT NULL,
     listed integer NOT NULL,
     summary text NOT NULL,
     json text NOT NULL
   );
   CREATE INDEX room_states_visited ON room_states (visited_at);
   CREATE INDEX room_states_online ON room_states (listed, online) WHERE online > 0;

   CREATE TABLE checkpoints (
     room text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     seq bigint NOT NULL,
     json text NOT NULL
   );

   CREATE TABLE log (
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     seq bigint NOT NULL,
     json text NOT NULL,
     PRIMARY KEY (room, seq)
   );

   CREATE TABLE room_keys (
     key text PRIMARY KEY,
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     role text NOT NULL CHECK (role IN ('play', 'watch', 'retired'))
   );
   CREATE INDEX room_keys_room ON room_keys (room, role);

   CREATE TABLE lines (
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
     id bigint NOT NULL,
     at bigint NOT NULL,
     kind text NOT NULL,
     player text NOT NULL,
     name text NOT NULL,
     text text NOT NULL,
     PRIMARY KEY (room, id)
   );
   CREATE INDEX lines_player ON lines (player);

   CREATE TABLE replays (
     id text PRIMARY KEY,
     visited_at bigint NOT NULL,
     json text NOT NULL
   );
   CREATE INDEX replays_visited ON replays (visited_at);

   -- Written while the round runs. Until it ends, room says whose they are.
   CREATE TABLE replay_actions (
     replay text NOT NULL,
     seq bigint NOT NULL,
     room text REFERENCES rooms ON DELETE CASCADE,
     json text NOT NULL,
     PRIMARY KEY (replay, seq)
   );
   CREATE INDEX replay_actions_room ON replay_actions (room) WHERE room IS NOT NULL;

   CREATE TABLE records (
     player text NOT NULL REFERENCES players ON DELETE CASCADE,
     replay text NOT NULL,
     ended_at bigint NOT NULL,
     won integer NOT NULL,
     time_ms bigint NOT NULL,
     category text,
     day text,
     json text NOT NULL,
     PRIMARY KEY (player, replay)
   );

   CREATE TABLE dailies (
     day text PRIMARY KEY,
     json text NOT NULL
   );

   ${COMMIT_FUNCTION}`,
];

/** Throws, having written nothing, if the database is from a later version. */
export async function checkVersion(client: Client): Promise<number> {
  const tables = await client.query(
    `SELECT FROM pg_class WHERE relname = 'sappers_format' AND pg_table_is_visible(oid)`,
  );
  if (tables.rowCount === 0) return 0;
  const { rows } = await client.query<{ version: number }>('SELECT version FROM sappers_format');
  return checkFormat(rows[0]?.version ?? 0);
}

/** Nodes that start together take turns, and all but the first find nothing to do. */
export async function migrate(client: Client): Promise<void> {
  await client.query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'`);
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  for (const migration of MIGRATIONS.slice(await checkVersion(client))) {
    await client.query(migration);
    await client.query('UPDATE sappers_format SET version = version + 1');
  }
  await client.query('COMMIT');
}
