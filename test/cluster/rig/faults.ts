import type { Random } from '@sappers/model';
import type { Cluster, ClusterNode } from './cluster.ts';
import { allPlayAgain, hasRivals, takeLongestWait, type Party } from './crowd.ts';
import { answersOk, waitUntil } from './programs.ts';

export interface Scene {
  readonly cluster: Cluster;
  readonly crowd: readonly Party[];
  readonly random: Random;
}

/** Each mends what it broke, but only after play has gone on without it, where play can. */
export const FAULTS: Readonly<Record<string, (scene: Scene) => Promise<void>>> = {
  async 'kill -9 of an owner'(scene) {
    const { server } = await someOwner(scene);
    await server.kill();
    await allPlayAgain(scene.crowd);
    await server.startAgain();
  },

  async 'an owner frozen past its lease'(scene) {
    const { child } = (await someOwner(scene)).server.program;
    child.kill('SIGSTOP');
    await allPlayAgain(scene.crowd).finally(() => child.kill('SIGCONT'));
  },

  async 'a rolling restart'({ cluster, crowd }) {
    for (const { server } of cluster.nodes) {
      await server.stop();
      await allPlayAgain(crowd);
      await server.startAgain();
    }
  },

  async 'a PostgreSQL restart'({ cluster, random }) {
    await cluster.postgres.stop(random(2) === 0 ? 'clean' : 'crash');
    for (const { server } of cluster.nodes) {
      await waitUntil('a node is unready', async () => !(await answersOk(`${server.url}readyz`)));
    }
    await cluster.postgres.start();
  },

  async 'an owner cut off from the database'(scene) {
    const { cable } = await someOwner(scene);
    cable.cut();
    await allPlayAgain(scene.crowd).finally(() => cable.mend());
  },

  async 'all nodes killed at once'({ cluster }) {
    await Promise.all(cluster.nodes.map(({ server }) => server.kill()));
    await Promise.all(cluster.nodes.map(({ server }) => server.startAgain()));
  },
};

/** Resolves once all is well again, with the longest that any move waited. */
export async function inflict(
  fault: (scene: Scene) => Promise<void>,
  scene: Scene,
): Promise<number> {
  await allPlayAgain(scene.crowd);
  takeLongestWait(scene.crowd);
  await fault(scene);
  await Promise.all(scene.cluster.nodes.map(({ server }) => server.ready()));
  await allPlayAgain(scene.crowd);
  return takeLongestWait(scene.crowd);
}

/** Of a duel, if there is one, since those have the most to lose. */
async function someOwner({ cluster, crowd, random }: Scene): Promise<ClusterNode> {
  const parties = crowd.some(hasRivals) ? crowd.filter(hasRivals) : crowd;
  const owner = await cluster.ownerOf(parties[random(parties.length)]?.room.id ?? '');
  if (!owner) throw new Error('A room that is being played has no owner.');
  return owner;
}
