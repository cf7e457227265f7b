import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Connection, Row, Syntax } from '../connection.ts';
import type { Tables } from '../schema.ts';

/** Any number will do that nothing else in the database takes as an advisory lock. */
const MIGRATION_LOCK = 0x5a99e25;
/** A row may be a checkpoint of a megabyte, so few are fetched at a time. */
const FETCH_ROWS = 200;

const SYNTAX: Syntax = {
  bigint: 'bigint',
  bytes: 'bytea',
  table: '',
  keyedTable: '',
  beginSnapshot: 'BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY',
  // The timeout frees the lock if this node is paused while it has it.
  beginMigration: `BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s';
                   SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`,
  setFormat: (format) => `UPDATE sappers_format SET version = ${format} WHERE version < ${format}`,
  beginRestore: (tables) => `BEGIN; LOCK ${tables.join(', ')} IN EXCLUSIVE MODE`,
  commitRestore: (tables) => `ANALYZE ${tables.join(', ')}; COMMIT`,
};

// Times and counts are 64 bits wide in the database, and far below 2^53.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/**
 * Selected in a statement, it makes that statement's answer wait for the disk, where a provider has
 * turned that off. It lasts for the one transaction, so it also works through a pooler.
 */
export const DURABLY = sql`CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`;

/** Left alone, the driver takes these modes for `verify-full`, and refuses a private authority. */
const withPsqlMeanings = (url: string): string =>
  /[?&]sslmode=(prefer|require|verify-ca)\b/.test(url) && !url.includes('uselibpqcompat=')
    ? `${url}&uselibpqcompat=true`
    : url;

/** Each statement is its own transaction, so a paused node holds no lock. */
export type Pool = Kysely<Tables>;

/** A cut cable raises no error, so every wait ends after `timeoutMs`. */
export function openPool(url: string, connections: number, timeoutMs: number): Pool {
  const pool = new pg.Pool({
    connectionString: withPsqlMeanings(url),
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
  pool.on('error', () => undefined);
  return kyselyOn(pool);
}

export async function connect(url: string): Promise<Connection> {
  const client = new pg.Client({
    connectionString: withPsqlMeanings(url),
    types,
    connectionTimeoutMillis: 10_000,
  });
  // Its next query rejects, and that is where the error is handled.
  client.on('error', () => undefined);
  await client.connect();

  return {
    kind: 'postgres',
    syntax: SYNTAX,
    db: kyselyOn(client),
    run: (script) => client.query(script),
    close: () => client.end(),

    async readFormat() {
      const tables = await client.query(
        `SELECT FROM pg_class WHERE relname = 'sappers_format' AND pg_table_is_visible(oid)`,
      );
      if (tables.rowCount === 0) return 0;
      const format = await client.query<{ version: number }>('SELECT version FROM sappers_format');
      return format.rows[0]?.version ?? 0;
    },

    async *stream(select) {
      await client.query(`DECLARE streamed CURSOR FOR ${select}`);
      for (;;) {
        const { rows } = await client.query<Row>(`FETCH ${FETCH_ROWS} FROM streamed`);
        if (rows.length === 0) break;
        yield* rows;
      }
      await client.query('CLOSE streamed');
    },
  };
}

/**
 * Kysely would check connections out itself, and put one back even after its query timed out.
 * The pool's own `query` discards such a connection, so every statement goes through that.
 */
function kyselyOn<Schema>(target: pg.Pool | pg.Client): Kysely<Schema> {
  const client = { query: target.query.bind(target), release: () => undefined };
  const pool = { connect: () => Promise.resolve(client), end: () => target.end() };
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/** Whether the database objected to what a statement holds, rather than being down or full. */
export function isAboutData(error: unknown): boolean {
  // The classes of SQLSTATE for bad data, broken constraints, deadlocks and our own exceptions.
  return error instanceof pg.DatabaseError && /^(22|23|40|P0)/.test(error.code ?? '');
}
