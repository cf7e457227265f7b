import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Config } from '../config.ts';
import { makeBackupText, parseBackup } from './backup-file.ts';
import type { Dump } from './tables.ts';

/** Writes out the store that the settings name. Servers may be using it. */
export async function backUp(config: Config, to: Writable): Promise<void> {
  const dump = await dumpOf(config);
  await pipeline(makeBackupText(dump.read()), createGzip(), to);
}

/** Fills the store that the settings name, which must be empty. If this fails, it still is. */
export async function restore(config: Config, from: Readable): Promise<void> {
  const dump = await dumpOf(config);
  await dump.fill(parseBackup(from));
}

async function dumpOf({ DATABASE_URL, DATA_DIR }: Config): Promise<Dump> {
  return DATABASE_URL
    ? (await import('../store/postgres/dump.ts')).postgresDump(DATABASE_URL)
    : (await import('../store/sqlite/dump.ts')).sqliteDump(DATA_DIR);
}
