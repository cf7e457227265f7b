// A commit blocks its thread while the disk syncs, so the database has a thread of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { messageOf } from '../../startup-error.ts';
import { openDatabase } from './open.ts';
import { queriesOn, type Queries } from './queries.ts';

/** The driver's errors lose their message on the way to another thread; plain ones keep it. */
function plain(error: unknown): Error {
  return new Error(messageOf(error));
}

function open(): Queries {
  try {
    const { db, close } = openDatabase(String(workerData));
    return { ...queriesOn(db), close };
  } catch (error) {
    throw plain(error);
  }
}

createBirpc(open(), {
  on: (receive) => parentPort?.on('message', receive),
  post: (answer: { e?: unknown }) => {
    parentPort?.postMessage(answer.e === undefined ? answer : { ...answer, e: plain(answer.e) });
  },
});
