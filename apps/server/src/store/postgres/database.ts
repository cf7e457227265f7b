import pg from 'pg';

// Times and counts are 64 bits wide in the database, and far below 2^53.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Connections to PostgreSQL. Each statement is its own transaction, so a paused node holds no lock. */
export class Database {
  readonly #pool: pg.Pool;

  /** A cut cable raises no error, so every wait ends after `timeoutMs`. */
  constructor(url: string, connections: number, timeoutMs: number) {
    this.#pool = new pg.Pool({
      connectionString: url,
      types,
      fallback_application_name: 'sappers',
      max: connections,
      connectionTimeoutMillis: timeoutMs,
      // A new connection is slow, and a takeover needs several at once.
      idleTimeoutMillis: 300_000,
      query_timeout: timeoutMs,
      // Otherwise each statement that we gave up on would go on waiting for its lock.
      statement_timeout: timeoutMs,
    });
    // An idle connection broke. The pool has dropped it, and will make another.
    this.#pool.on('error', () => undefined);
  }

  async rows<Row extends pg.QueryResultRow>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.#pool.query<Row>(sql, values)).rows;
  }

  async row<Row extends pg.QueryResultRow>(sql: string, ...values: unknown[]): Promise<Row | null> {
    return (await this.rows<Row>(sql, ...values))[0] ?? null;
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}

/** One connection, for the long transactions of a migration, a backup or a restore. */
export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // Its next query rejects, and that is where the error is handled.
  client.on('error', () => undefined);
  await client.connect();
  return client;
}

/** Whether the database objected to what a statement holds, rather than being down or full. */
export function isAboutData(error: unknown): boolean {
  // The classes of SQLSTATE for bad data, broken constraints, deadlocks and our own exceptions.
  return error instanceof pg.DatabaseError && /^(22|23|40|P0)/.test(error.code ?? '');
}
