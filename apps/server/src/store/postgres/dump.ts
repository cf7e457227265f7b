import type { Client } from 'pg';
import {
  NOT_EMPTY,
  SELECT_ANY,
  selectAll,
  TABLE_NAMES,
  TABLES,
  type Dump,
  type Row,
  type Table,
  type TableRow,
} from '../../backup/tables.ts';
import { checkCurrent } from '../format.ts';
import { connect } from './database.ts';
import { checkVersion, migrate } from './migrations.ts';

/** A row may be a checkpoint of a megabyte, so few are held at a time. */
const BATCH_ROWS = 200;

export function postgresDump(url: string): Dump {
  return {
    async *read() {
      const client = await connect(url);
      try {
        await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY');
        checkCurrent(await checkVersion(client));
        for (const table of TABLE_NAMES) yield* rowsOf(client, table);
      } finally {
        await client.end();
      }
    },

    async fill(rows) {
      const client = await connect(url);
      try {
        await migrate(client);
        const checkEmpty = async (): Promise<void> => {
          if ((await client.query(SELECT_ANY)).rowCount) throw new Error(NOT_EMPTY);
        };
        // First without the lock, so that a restore aimed at a live cluster holds nobody up.
        await checkEmpty();
        await client.query(`BEGIN; LOCK ${TABLE_NAMES.join(', ')} IN EXCLUSIVE MODE`);
        await checkEmpty();
        await insertAll(client, rows);
        await client.query('COMMIT');
        await client.query(`ANALYZE ${TABLE_NAMES.join(', ')}`);
      } finally {
        // This rolls back what was not committed.
        await client.end();
      }
    },
  };
}

async function* rowsOf(client: Client, table: Table): AsyncGenerator<TableRow> {
  await client.query(`DECLARE all_${table} CURSOR FOR ${selectAll(table)}`);
  for (;;) {
    const { rows } = await client.query<Row>(`FETCH ${BATCH_ROWS} FROM all_${table}`);
    if (rows.length === 0) return;
    for (const row of rows) yield { table, row };
  }
}

async function insertAll(client: Client, rows: AsyncIterable<TableRow>): Promise<void> {
  let batch: { table: Table; rows: Row[] } | undefined;
  async function flush(): Promise<void> {
    if (!batch) return;
    const columns = TABLES[batch.table].join(', ');
    await client.query(
      `INSERT INTO ${batch.table} (${columns})
       SELECT ${columns} FROM json_populate_recordset(NULL::${batch.table}, $1)`,
      [JSON.stringify(batch.rows)],
    );
  }

  for await (const { table, row } of rows) {
    if (batch?.table !== table || batch.rows.length === BATCH_ROWS) {
      await flush();
      batch = { table, rows: [] };
    }
    batch.rows.push(row);
  }
  await flush();
}
