import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { BaseLogger } from 'pino';
import { builtFile } from '../../built.ts';
import { messageOf, StartupError } from '../../startup-error.ts';
import { CommitGroups } from '../commit-groups.ts';
import { packCommit } from '../packing.ts';
import type { Store } from '../store.ts';
import type { SqliteCalls } from './calls.ts';

/** Opens the database in this folder, making both if they are missing. */
export async function openSqliteStore(
  folder: string,
  log?: Pick<BaseLogger, 'warn'>,
): Promise<Store> {
  const worker = new Worker(builtFile('sqlite-worker.js'), {
    workerData: folder,
    execArgv: [],
    // Nothing that this thread makes lives long, so a larger nursery would only take memory.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
  const thread = createBirpc<SqliteCalls>(
    {},
    {
      on: (receive) => worker.on('message', receive),
      post: (request) => worker.postMessage(request),
      timeout: -1,
    },
  );
  worker.on('error', (error) => thread.$close(error));
  const groups = new CommitGroups(thread.commitGroup, () => true);

  try {
    const warning = await thread.warning();
    if (warning !== null) log?.warn(warning);
  } catch (error) {
    // A thread's databases close as it ends, and that frees the folder's lock.
    await worker.terminate();
    throw new StartupError(`DATA_DIR (${folder}) can't be used: ${messageOf(error)}.`);
  }

  return {
    queries: thread,
    loadRoom: thread.readRoom,
    commit: async (commit) => groups.add(await packCommit(commit)),
    // If this fails, the count of people is wrong until the room's next visit or the next start.
    releaseRoom: (id) => void thread.releaseRoom(id).catch(() => undefined),
    // The lock on the folder lasts as long as the process.
    holdsLease: () => true,
    ping: thread.ping,
    async close() {
      await groups.settled();
      await thread.close();
      thread.$close();
      await worker.terminate();
    },
  };
}
