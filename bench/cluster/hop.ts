import { createRoom, joinRoom } from '@sappers/sdk';
import type { Cluster } from '../../test/cluster/rig/cluster.ts';
import { timeMove } from '../answer-time.ts';
import { atMost, percentile, rounded, type Target } from '../report.ts';

/** Two rooms on one node, whose players take turns: one connected to it, the other to its peer. */
export async function measureHop({ nodes }: Cluster, moves: number): Promise<Target> {
  const [owner = '', peer = ''] = nodes.map(({ server }) => server.url);
  const enter = async (through: string): Promise<ReturnType<typeof joinRoom>> => {
    const { id } = await createRoom(owner, { noGuess: false });
    const client = joinRoom(`${through}r/${id}`);
    await client.until();
    return client;
  };
  const [near, far] = await Promise.all([enter(owner), enter(peer)]);

  const direct: number[] = [];
  const passedOn: number[] = [];
  for (let move = 0; move < moves; move++) {
    direct.push(await timeMove(near, move, 15));
    passedOn.push(await timeMove(far, move, 15));
  }
  near.close();
  far.close();

  const [without, withHop] = [percentile(direct, 0.5), percentile(passedOn, 0.5)];
  console.log(`Median answer: ${rounded(without)} ms direct, ${rounded(withHop)} ms with a hop.`);
  return atMost('added by the hop at the median, ms', withHop - without, 2);
}
