import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { checkVersion, migrate } from './migrations.ts';

export function openDatabase(folder: string): Database {
  mkdirSync(folder, { recursive: true });
  const db = new Sqlite(join(folder, 'sappers.sqlite'));
  checkVersion(db);
  db.pragma('journal_mode = WAL');
  // In WAL mode nothing less survives a power cut.
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  migrate(db);
  // Nobody is connected to a server that is only now starting.
  db.exec('UPDATE room_states SET online = 0 WHERE online > 0');
  return db;
}
