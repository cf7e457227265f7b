/** All that a backup holds, and the same in both stores. A table comes after those it refers to. */
export const TABLES = {
  players: ['id', 'token_hash', 'name', 'visited_at'],
  rooms: ['id', 'seq'],
  room_states: ['room', 'visited_at', 'online', 'listed', 'summary', 'json'],
  checkpoints: ['room', 'seq', 'json'],
  log: ['room', 'seq', 'json'],
  room_keys: ['key', 'room', 'role'],
  lines: ['room', 'id', 'at', 'kind', 'player', 'name', 'text'],
  replays: ['id', 'visited_at', 'json'],
  replay_actions: ['replay', 'seq', 'room', 'json'],
  records: ['player', 'replay', 'ended_at', 'won', 'time_ms', 'category', 'day', 'json'],
  dailies: ['day', 'json'],
} as const;

export type Table = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES).filter((name): name is Table => name in TABLES);

/** By column name. */
export type Row = Record<string, string | number | null>;

export interface TableRow {
  readonly table: Table;
  readonly row: Row;
}

/** A store in bulk. */
export interface Dump {
  /** All rows as of one moment, while servers go on writing. */
  read(): AsyncIterable<TableRow> | Iterable<TableRow>;
  /** Writes all of the rows or none, and only into an empty store. */
  fill(rows: AsyncIterable<TableRow>): Promise<void>;
}

export const selectAll = (table: Table): string =>
  `SELECT ${TABLES[table].join(', ')} FROM ${table}`;

/** A query that gives a row unless the store is empty. */
export const SELECT_ANY = `${TABLE_NAMES.map((table) => `SELECT 1 FROM ${table}`).join(' UNION ALL ')} LIMIT 1`;

export const NOT_EMPTY = 'the store is not empty, and a backup is restored only into one that is';
