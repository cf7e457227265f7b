import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { builtFile } from '../../built.ts';
import { messageOf, StartupError } from '../../startup-error.ts';
import { CommitGroups } from '../commit-groups.ts';
import type { Store } from '../store.ts';
import type { Queries } from './queries.ts';

/** Opens the database in this folder, making both if they are missing. */
export async function openSqliteStore(folder: string): Promise<Store> {
  const worker = new Worker(builtFile('sqlite-worker.js'), { workerData: folder, execArgv: [] });
  const queries = createBirpc<Queries>(
    {},
    {
      on: (receive) => worker.on('message', receive),
      post: (request) => worker.postMessage(request),
      timeout: -1,
    },
  );
  worker.on('error', (error) => queries.$close(error));
  const groups = new CommitGroups(queries.commitGroup);

  try {
    await queries.ping();
  } catch (error) {
    throw new StartupError(`DATA_DIR (${folder}) can't be used: ${messageOf(error)}.`);
  }

  return {
    identify: queries.identify,
    findPlayer: queries.findPlayer,
    findPlayers: queries.findPlayers,
    deletePlayer: queries.deletePlayer,
    loadProfile: queries.loadProfile,
    findKey: queries.findKey,
    findPlayKey: queries.findPlayKey,
    listPublicRooms: queries.listPublicRooms,
    loadRoom: queries.loadRoom,
    commit: (commit) => groups.add(commit),
    loadReplay: queries.loadReplay,
    findDaily: queries.findDaily,
    offerDaily: queries.offerDaily,
    ping: queries.ping,
    async close() {
      await groups.settled();
      await queries.close();
      queries.$close();
      await worker.terminate();
    },
  };
}
