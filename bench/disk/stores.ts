// Empty stores of either format, on either database, that can be written to and weighed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RoomCommit } from '@sappers/room';
import { joinCluster } from '../../apps/server/src/cluster/cluster.ts';
import { parseConfig } from '../../apps/server/src/config.ts';
import { openLog } from '../../apps/server/src/log.ts';
import type { Connection } from '../../apps/server/src/store/connection.ts';
import { migrate } from '../../apps/server/src/store/format.ts';
import { connect } from '../../apps/server/src/store/postgres/connection.ts';
import { MIGRATIONS } from '../../apps/server/src/store/schema.ts';
import { openForReading, openForWriting } from '../../apps/server/src/store/sqlite/connection.ts';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/sqlite-store.ts';
import type { Store } from '../../apps/server/src/store/store.ts';
import { query, type Postgres } from '../../test/cluster/rig/postgres.ts';

export interface Place {
  openStore(): Promise<Store>;
  connect(): Promise<Connection>;
  /** Every page of the database, with its indexes and its free space. */
  bytes(): Promise<number>;
  remove(): void;
}

export interface Writer {
  /** How many rooms may be committing at a time. */
  readonly roomsAtOnce: number;
  addPlayer(id: string): Promise<unknown>;
  commit(commit: RoomCommit): Promise<void>;
  close(): Promise<void> | void;
}

export function sqlitePlace(): Place {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-'));
  return {
    openStore: () => openSqliteStore(folder),
    connect: () => Promise.resolve(openForWriting(folder)),
    bytes() {
      const { driver } = openForReading(folder);
      const read = (name: string): number => Number(driver.pragma(name, { simple: true }));
      const bytes = read('page_count') * read('page_size');
      driver.close();
      return Promise.resolve(bytes);
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}

export async function postgresPlace(postgres: Postgres): Promise<Place> {
  const url = await postgres.newDatabase();
  return {
    openStore: async () => (await joinCluster(url, parseConfig({}), openLog('silent'))).store,
    connect: () => connect(url),
    async bytes() {
      // What autovacuum would do in time. It lets space be used again, and compacts nothing.
      await query(url, 'VACUUM');
      const sum = 'SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables';
      return Number((await query<{ bytes: string }>(url, sum))[0]?.bytes);
    },
    remove: () => undefined,
  };
}

export async function todaysWriter(place: Place): Promise<Writer> {
  const store = await place.openStore();
  return {
    roomsAtOnce: 10,
    addPlayer: (id) => store.queries.identify(id, { id, name: 'Ada' }),
    commit: (commit) => store.commit(commit),
    close: () => store.close(),
  };
}

/** Writes the rows that format 1 kept of a finished round. It leaves out the room's own. */
export async function format1Writer(place: Place): Promise<Writer> {
  const connection = await place.connect();
  await migrate(connection, MIGRATIONS.slice(0, 1));
  const { db, kind, run, close } = connection;
  await run(kind === 'sqlite' ? 'PRAGMA synchronous = OFF' : 'SET synchronous_commit = off');
  return {
    roomsAtOnce: 1,
    close,
    addPlayer: (id) =>
      db.insertInto('players').values({ id, token_hash: id, name: 'Ada', visited_at: 0 }).execute(),

    async commit({ seq, at, archived = [], finished = [] }) {
      for (const { replayId: replay, actions: json } of archived) {
        await db.insertInto('replay_actions').values({ replay, seq, json }).execute();
      }
      for (const { replayId: replay, json, records } of finished) {
        await db.insertInto('replays').values({ id: replay, visited_at: at, json }).execute();
        for (const { playerId: player, record, category, day } of records) {
          const figures = {
            ended_at: at,
            won: Number(record.won),
            time_ms: record.standing.timeMs,
          };
          const row = { player, replay, ...figures, category, day, json: JSON.stringify(record) };
          await db.insertInto('records').values(row).execute();
        }
      }
    },
  };
}
