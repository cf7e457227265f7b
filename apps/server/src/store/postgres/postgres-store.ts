import { sql } from 'kysely';
import { messageOf, StartupError } from '../../startup-error.ts';
import { CommitGroups } from '../commit-groups.ts';
import type { Connection } from '../connection.ts';
import { migrate } from '../format.ts';
import { packCommit, type PackedCommit } from '../packing.ts';
import { queriesOn } from '../queries/index.ts';
import type { Store } from '../store.ts';
import { connect, DURABLY, isAboutData, openPool } from './connection.ts';
import { postgresDatabase } from './database.ts';
import type { Lease } from './lease.ts';
import { RoomOwnership } from './room-ownership.ts';

const READ_CONNECTIONS = 8;
const TIMEOUT_MS = 5000;

export interface PostgresStore extends Store {
  readonly ownership: RoomOwnership;
}

/** Brings the database to this version's format. */
export async function preparePostgres(url: string): Promise<void> {
  try {
    const connection = await connect(url);
    await checkEncoding(connection)
      .then(() => migrate(connection))
      .finally(connection.close);
  } catch (error) {
    throw new StartupError(`DATABASE_URL can't be used: ${messageOf(error)}.`);
  }
}

/** In any other encoding, a message with an emoji in it would fail its room's commit for ever. */
async function checkEncoding({ db }: Connection): Promise<void> {
  const encoding = sql<string>`getdatabaseencoding()`.as('name');
  const { name } = await db.selectNoFrom(encoding).executeTakeFirstOrThrow();
  // SQL_ASCII stores whatever bytes it is given.
  if (name === 'UTF8' || name === 'SQL_ASCII') return;
  throw new Error(`its encoding is ${name}. Use a UTF8 database: backup and restore move the data`);
}

/** Closing it ends the lease. */
export function openPostgresStore(url: string, lease: Lease): PostgresStore {
  const db = openPool(url, READ_CONNECTIONS, TIMEOUT_MS);
  // Moves have a connection of their own, so that no run of page views can hold them up.
  const writer = openPool(url, 1, TIMEOUT_MS);
  const queries = queriesOn(postgresDatabase(db));
  const ownership = new RoomOwnership(db, lease.self.id);
  const groups = new CommitGroups<PackedCommit & { epoch: number }>(async (commits) => {
    const write = sql`sappers_commit_2(${lease.self.id}, ${JSON.stringify(commits)})`;
    await sql`SELECT ${DURABLY}, ${write}`.execute(writer);
  }, isAboutData);

  return {
    queries,
    ownership,
    holdsLease: () => lease.held,
    releaseRoom: (id) => ownership.release(id),

    async commit(commit) {
      // Taken first, since the room may be given up and claimed again while the commit is packed.
      const epoch = ownership.epochFor(commit);
      await groups.add({ ...(await packCommit(commit)), epoch });
    },

    async loadRoom(id) {
      if (lease.held && (await ownership.take(id))) return queries.readRoom(id);
      const room = db.selectFrom('rooms').select('id').where('id', '=', id);
      return (await room.executeTakeFirst()) ? 'elsewhere' : null;
    },

    // A heartbeat is a write, so it also notices a database that is full or read-only.
    async ping() {
      if (!lease.isHealthy) throw new Error("This node's lease is in trouble.");
      await sql`SELECT`.execute(db);
    },

    async close() {
      await groups.settled();
      await lease.end();
      await Promise.all([db.destroy(), writer.destroy()]);
    },
  };
}
