// A commit blocks its thread while the disk syncs, so the database has a thread of its own.
import { parentPort, workerData } from 'node:worker_threads';
import type { RoomCommit } from '@sappers/room';
import { createBirpc } from 'birpc';
import { messageOf } from '../../startup-error.ts';
import { checkFormat, migrate } from '../format.ts';
import { queriesOn, type Queries } from '../queries/index.ts';
import { commitWriter } from './commit-writer.ts';
import { formatOf, openForWriting } from './connection.ts';
import { sqliteDatabase } from './database.ts';
import { walTrimmer } from './wal.ts';

/** What the main thread may call. */
export interface SqliteThread extends Queries {
  commitGroup(commits: RoomCommit[]): void;
  releaseRoom(id: string): void;
  ping(): void;
  close(): unknown;
}

async function open(folder: string): Promise<SqliteThread> {
  const connection = openForWriting(folder);
  const { driver, close } = connection;
  await migrate(connection);
  // Nobody is connected to a server that is only now starting.
  driver.exec('UPDATE room_states SET online = 0 WHERE online > 0');
  const release = driver.prepare('UPDATE room_states SET online = 0 WHERE room = ? AND online > 0');
  const writeCommits = commitWriter(driver);
  const trimWal = walTrimmer(driver);
  let lastCommitFailed = false;

  return {
    ...queriesOn(sqliteDatabase(driver)),
    close,
    releaseRoom: (id) => void release.run(id),

    commitGroup(commits) {
      lastCommitFailed = true;
      writeCommits(commits);
      lastCommitFailed = false;
      trimWal(commits.length);
    },

    ping() {
      const format = checkFormat(formatOf(driver));
      // A full disk can still be read, so only a write tells whether the trouble is over.
      if (lastCommitFailed) driver.pragma(`user_version = ${format}`);
      lastCommitFailed = false;
    },
  };
}

/** The driver's errors lose their message on the way to another thread; plain ones keep it. */
const plain = (error: unknown): Error => new Error(messageOf(error));

const thread = await open(String(workerData)).catch((error: unknown) => {
  throw plain(error);
});
createBirpc(thread, {
  on: (receive) => parentPort?.on('message', receive),
  post: (answer: { e?: unknown }) => {
    parentPort?.postMessage(answer.e === undefined ? answer : { ...answer, e: plain(answer.e) });
  },
});
