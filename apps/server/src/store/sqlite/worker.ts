// A commit blocks its thread while the disk syncs, so the database has a thread of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { messageOf } from '../../startup-error.ts';
import { readingCalls, writingCalls, type SqliteCalls } from './calls.ts';
import { lockFolder, mayBeFullDisk } from './connection.ts';

/** How often a server that started on a full disk looks for space. */
const RETRY_MS = 1000;

async function open(folder: string): Promise<SqliteCalls> {
  const lock = lockFolder(folder);
  let retry: NodeJS.Timeout | undefined;
  let current = await openCalls();
  const calls = { ...current, close };

  async function openCalls(): Promise<SqliteCalls> {
    try {
      return await writingCalls(folder);
    } catch (error) {
      if (!mayBeFullDisk(error)) throw error;
      const reading = readingCalls(folder, messageOf(error));
      retryLater();
      return reading;
    }
  }

  function retryLater(): void {
    retry = setTimeout(() => void reopen().catch(retryLater), RETRY_MS);
  }

  // The driver is synchronous, so no call comes in between the closing and the opening.
  async function reopen(): Promise<void> {
    current.close();
    current = await openCalls();
    Object.assign(calls, current, { close });
  }

  function close(): void {
    clearTimeout(retry);
    current.close();
    lock.close();
  }

  return calls;
}

/** The driver's errors lose their message on the way to another thread; plain ones keep it. */
const plain = (error: unknown): Error => new Error(messageOf(error));

const calls = await open(String(workerData)).catch((error: unknown) => {
  throw plain(error);
});
createBirpc(calls, {
  on: (receive) => parentPort?.on('message', receive),
  post: (answer: { e?: unknown }) => {
    parentPort?.postMessage(answer.e === undefined ? answer : { ...answer, e: plain(answer.e) });
  },
});
