import type { QueryCreator } from 'kysely';

/** By column name. */
export type Row = Record<string, string | number | Uint8Array | null>;

/** One connection to either database, for the long transaction of a migration or a backup. */
export interface Connection {
  readonly kind: 'sqlite' | 'postgres';
  readonly syntax: Syntax;
  /** Untyped, because the tables may be of any format. */
  readonly db: QueryCreator<Record<string, Row>>;
  /** Runs any number of statements. */
  readonly run: (script: string) => Promise<unknown>;
  /** 0 for a database without Sappers' tables. */
  readonly readFormat: () => Promise<number>;
  /** Holds only a few rows in memory at a time. */
  readonly stream: (select: string) => AsyncIterable<Row> | Iterable<Row>;
  /** Rolls back what was not committed. */
  readonly close: () => Promise<void> | void;
}

/** The SQL that the two databases spell differently. */
export interface Syntax {
  /** The column type for times, and other numbers past 32 bits. */
  readonly bigint: string;
  /** The column type for bytes. */
  readonly bytes: string;
  /** Ends a `CREATE TABLE`. */
  readonly table: string;
  /** The same, for small rows that are only looked up by their primary key. */
  readonly keyedTable: string;
  /** Begins a transaction that reads the database as of one moment, while others write. */
  readonly beginSnapshot: string;
  /** Begins a transaction, once no other process is migrating. */
  readonly beginMigration: string;
  setFormat(format: number): string;
  /** Begins a transaction in which nobody else can write to these tables. */
  beginRestore(tables: readonly string[]): string;
  commitRestore(tables: readonly string[]): string;
}
