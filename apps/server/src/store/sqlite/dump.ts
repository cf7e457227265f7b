import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import {
  NOT_EMPTY,
  SELECT_ANY,
  selectAll,
  TABLE_NAMES,
  TABLES,
  type Dump,
  type Row,
  type Table,
} from '../../backup/tables.ts';
import { checkCurrent } from '../format.ts';
import { checkVersion } from './migrations.ts';
import { databaseFileIn, openDatabase } from './open.ts';

export function sqliteDump(folder: string): Dump {
  return {
    *read() {
      const file = databaseFileIn(folder);
      if (!existsSync(file)) throw new Error('it holds no Sappers database');
      const db = new Sqlite(file, { readonly: true });
      try {
        db.exec('BEGIN');
        checkCurrent(checkVersion(db));
        for (const table of TABLE_NAMES) {
          for (const row of db.prepare<[], Row>(selectAll(table)).iterate()) yield { table, row };
        }
      } finally {
        db.close();
      }
    },

    async fill(rows) {
      const { db, close } = openDatabase(folder);
      try {
        const inserts = new Map(TABLE_NAMES.map((table) => [table, db.prepare(insertInto(table))]));
        db.exec('BEGIN IMMEDIATE');
        if (db.prepare(SELECT_ANY).get()) throw new Error(NOT_EMPTY);
        for await (const { table, row } of rows) inserts.get(table)?.run(row);
        db.exec('COMMIT');
      } finally {
        // This rolls back what was not committed.
        close();
      }
    },
  };
}

function insertInto(table: Table): string {
  const values = TABLES[table].map((column) => `@${column}`);
  return `INSERT INTO ${table} (${TABLES[table].join(', ')}) VALUES (${values.join(', ')})`;
}
