// What the database's thread does for the main thread, on a disk with space and on a full one.
import { checkFormat, migrate } from '../format.ts';
import type { PackedCommit } from '../packing.ts';
import { queriesOn, type Queries } from '../queries/index.ts';
import { commitWriter } from './commit-writer.ts';
import { formatOf, openInLockedFolder, openOnFullDisk } from './connection.ts';
import type { SqliteConnection } from './connection.ts';
import { sqliteDatabase } from './database.ts';
import { Eraser } from './eraser.ts';
import { walTrimmer } from './wal.ts';

export interface SqliteCalls extends Queries {
  commitGroup(commits: PackedCommit[]): void;
  releaseRoom(id: string): void;
  ping(): void;
  /** What the operator should be told at the start, if anything. */
  warning(): string | null;
  close(): void;
}

/** Migrates the database. Rejects unless it can be written. */
export async function writingCalls(folder: string): Promise<SqliteCalls> {
  const connection = openInLockedFolder(folder);
  try {
    const eraser = new Eraser(connection.driver, folder);
    // Format 1 overwrote nothing that it deleted.
    if (formatOf(connection.driver) === 1) eraser.owe();
    await migrate(connection);
    return callsOn(connection, eraser);
  } catch (error) {
    connection.driver.close();
    throw error;
  }
}

function callsOn({ driver }: SqliteConnection, eraser: Eraser): SqliteCalls {
  // A full disk can still be read, so only a write tells whether there is space.
  const tryWriting = (): unknown => driver.pragma(`user_version = ${formatOf(driver)}`);
  tryWriting();
  // Nobody is connected to a server that is only now starting.
  driver.exec('UPDATE room_states SET online = 0 WHERE online > 0');
  const release = driver.prepare('UPDATE room_states SET online = 0 WHERE room = ? AND online > 0');
  const queries = queriesOn(sqliteDatabase(driver));
  const writeCommits = commitWriter(driver);
  const trimWal = walTrimmer(driver);
  let lastCommitFailed = false;
  eraser.eraseAtStart();

  return {
    ...queries,
    releaseRoom: (id) => void release.run(id),

    async deletePlayer(id) {
      eraser.owe();
      await queries.deletePlayer(id);
      eraser.erase();
    },

    commitGroup(commits) {
      lastCommitFailed = true;
      writeCommits(commits);
      lastCommitFailed = false;
      trimWal(commits.length);
    },

    ping() {
      checkFormat(formatOf(driver));
      if (lastCommitFailed) tryWriting();
      lastCommitFailed = false;
    },

    warning: () =>
      eraser.isOwed
        ? 'the database could not be rewritten, so its file may hold scraps of deleted chat and ' +
          'names: a backup restored into a new DATA_DIR has none'
        : null,

    close() {
      eraser.close();
      driver.close();
    },
  };
}

/** Only reads. The database may be of an older format, in which case some queries fail. */
export function readingCalls(folder: string, reason: string): SqliteCalls {
  const driver = openOnFullDisk(folder);
  const problem = `DATA_DIR can't be written (${reason}), so nobody can play until it has space`;
  const refuse = (): never => {
    throw new Error(problem);
  };
  return {
    ...queriesOn(sqliteDatabase(driver)),
    // Every replay asks this, and format 1 has no such table.
    ...(formatOf(driver) === 1 && { hasChallenge: () => Promise.resolve(false) }),
    commitGroup: refuse,
    releaseRoom: refuse,
    ping: refuse,
    warning: () => problem,
    close: () => void driver.close(),
  };
}
