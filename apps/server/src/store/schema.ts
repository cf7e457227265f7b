import type { Player, StoredLine } from '@sappers/room';
import type { Connection } from './connection.ts';
import { migrateToFormat2 } from './format-2.ts';
import type { PackedColumns } from './packing.ts';
import { CLUSTER_SCHEMA } from './postgres/cluster-schema.ts';

/** A retired key is a play key that the host has replaced. Only seated players may still use it. */
export type KeyRole = 'play' | 'watch' | 'retired';

/**
 * The rows that the migrations leave, for the type checker. A flag is 0 or 1.
 * Every `visited_at` is in the store's own time: see `queries/time.ts`.
 */
export interface Tables {
  store_time: { id: 1; ms: number };
  players: Player & {
    token_hash: string;
    visited_at: number;
    /** The `ended_at` of their latest record. Null until format 2 has stored one. */
    last_ended_at: number | null;
  };
  /** A room may not have heard of a deletion yet, so the lines that it stores are checked here. */
  deleted_players: { id: string; visited_at: number };
  rooms: { id: string; seq: number };
  room_states: {
    room: string;
    visited_at: number;
    /** For the operator. Null in a row of format 1, whose `visited_at` is a date. */
    visit_date: number | null;
    online: number;
    listed: number;
    summary: string;
    json: string;
  };
  checkpoints: { room: string; seq: number; json: string };
  log: { room: string; seq: number; json: string };
  room_keys: { key: string; room: string; role: KeyRole };
  lines: Omit<StoredLine, 'team'> & { room: string; team: number | null };
  matches: { room: string; id: number; json: string };
  /** A player has a seat in this room, and has been told its play key. */
  visits: { player: string; room: string; date: number };
  /** `player` is set for an uploaded round, which is deleted with them. */
  replays: PackedColumns & { id: string; visited_at: number; player: string | null };
  replay_actions: PackedColumns & { replay: string; seq: number; room: string | null };
  records: PackedColumns & {
    player: string;
    replay: string;
    /** Orders a player's records: each is later than the one before, whatever the clock said. */
    ended_at: number;
    won: number;
    time_ms: number;
    category: string | null;
    day: string | null;
  };
  /** What a player's records add up to, as far as the one whose `ended_at` is `through`. */
  summaries: { player: string; through: number; json: string };
  /** `json` is the layout. A daily board's id is its day, and it has no settings of its own. */
  challenges: { id: string; visited_at: number; json: string; settings: string | null };
  /** The rest of a try is in its player's record. `time_ms` is null if it has no place. */
  tries: {
    player: string;
    challenge: string;
    replay: string;
    time_ms: number | null;
    /** Keeps it out of the counts: it came after its day, or has no record. */
    late: number;
  };
  /** How many tries took each rounded time, so that no answer has to count them. */
  try_counts: { challenge: string; time_ms: number; tries: number };
}

/** It runs inside a transaction, and must leave an empty store without rows. */
export type Migration = (connection: Connection) => Promise<void>;

/** A store's format is the number of these that have run. Never change one; add another. */
export const MIGRATIONS: readonly Migration[] = [
  async ({ kind, run, syntax: { bigint, table, keyedTable } }) => {
    await run(`
      CREATE TABLE players (
        id text PRIMARY KEY,
        token_hash text NOT NULL UNIQUE,
        name text NOT NULL,
        visited_at ${bigint} NOT NULL
      ) ${table};
      CREATE INDEX players_visited ON players (visited_at);

      -- Every commit updates this row, so what is large lives in the tables beside it.
      CREATE TABLE rooms (
        id text PRIMARY KEY,
        seq ${bigint} NOT NULL
      ) ${keyedTable};

      CREATE TABLE room_states (
        room text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        visited_at ${bigint} NOT NULL,
        online integer NOT NULL,
        listed integer NOT NULL,
        summary text NOT NULL,
        json text NOT NULL
      ) ${table};
      CREATE INDEX room_states_visited ON room_states (visited_at);
      CREATE INDEX room_states_online ON room_states (listed, online) WHERE online > 0;

      CREATE TABLE checkpoints (
        room text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        seq ${bigint} NOT NULL,
        json text NOT NULL
      ) ${table};

      CREATE TABLE log (
        room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        seq ${bigint} NOT NULL,
        json text NOT NULL,
        PRIMARY KEY (room, seq)
      ) ${keyedTable};

      CREATE TABLE room_keys (
        key text PRIMARY KEY,
        room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        role text NOT NULL CHECK (role IN ('play', 'watch', 'retired'))
      ) ${table};
      CREATE INDEX room_keys_room ON room_keys (room, role);

      CREATE TABLE lines (
        room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        id ${bigint} NOT NULL,
        at ${bigint} NOT NULL,
        kind text NOT NULL,
        player text NOT NULL,
        name text NOT NULL,
        text text NOT NULL,
        PRIMARY KEY (room, id)
      ) ${table};
      CREATE INDEX lines_player ON lines (player);

      CREATE TABLE replays (
        id text PRIMARY KEY,
        visited_at ${bigint} NOT NULL,
        json text NOT NULL
      ) ${table};
      CREATE INDEX replays_visited ON replays (visited_at);

      -- Written during a round. Its end sets room to null, so that the replay outlives the room.
      CREATE TABLE replay_actions (
        replay text NOT NULL,
        seq ${bigint} NOT NULL,
        room text REFERENCES rooms ON DELETE CASCADE,
        json text NOT NULL,
        PRIMARY KEY (replay, seq)
      ) ${table};
      CREATE INDEX replay_actions_room ON replay_actions (room) WHERE room IS NOT NULL;

      CREATE TABLE records (
        player text NOT NULL REFERENCES players ON DELETE CASCADE,
        replay text NOT NULL,
        ended_at ${bigint} NOT NULL,
        won integer NOT NULL,
        time_ms ${bigint} NOT NULL,
        category text,
        day text,
        json text NOT NULL,
        PRIMARY KEY (player, replay)
      ) ${table};

      CREATE TABLE dailies (
        day text PRIMARY KEY,
        json text NOT NULL
      ) ${table};`);
    if (kind === 'postgres') await run(CLUSTER_SCHEMA);
  },
  migrateToFormat2,
];
