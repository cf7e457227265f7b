// Four co-op rooms, a race and a hunt play through 100 faults of six kinds.
// Then a checker compares what the players were told with what is stored.
import { auditWrites, checkMoves, checkWriters } from '../../test/cluster/rig/checker.ts';
import { startCluster, type Cluster } from '../../test/cluster/rig/cluster.ts';
import { gatherCrowd, playersOf } from '../../test/cluster/rig/crowd.ts';
import { FAULTS, inflict } from '../../test/cluster/rig/faults.ts';
import { startPostgres } from '../../test/cluster/rig/postgres.ts';
import { METRICS_TOKEN } from '../metrics.ts';
import { atMost, flags, percentile, report, type Target } from '../report.ts';
import { seededRandom } from '../sampling.ts';
import { measureCommits } from './commits.ts';
import { measureHop } from './hop.ts';
import { measurePlayerCost } from './player-cost.ts';

const LEASE_MS = Number(process.env.LEASE_MS ?? 3000);
const KINDS = Object.entries(FAULTS);
const FAULT_COUNT = flags.quick ? KINDS.length : 100;
const ROOMS = 4;

async function measureFaults(cluster: Cluster): Promise<Target[]> {
  const random = seededRandom('cluster');
  await auditWrites(cluster.databaseUrl);
  const crowd = await gatherCrowd(cluster.url, ROOMS, random, ['race', 'hunt']);
  const waits = new Map(KINDS.map(([name]): [string, number[]] => [name, []]));
  try {
    let hand: typeof KINDS = [];
    for (let count = 1; count <= FAULT_COUNT; count++) {
      if (hand.length === 0) hand = [...KINDS];
      for (const [name, fault] of hand.splice(random(hand.length), 1)) {
        const wait = Math.round(await inflict(fault, { cluster, crowd, random }));
        waits.get(name)?.push(wait);
        console.error(`${count}/${FAULT_COUNT} ${name}: ${wait} ms`);
      }
    }
    const moves = await checkMoves(cluster.url, crowd);
    const writers = await checkWriters(cluster.databaseUrl);

    console.log(`The longest wait of any co-op move in a fault, with a lease of ${LEASE_MS} ms:`);
    console.table(
      Array.from(waits, ([fault, ms]) => {
        return { fault, times: ms.length, median: percentile(ms, 0.5), worst: percentile(ms, 1) };
      }),
    );
    const pauses = moves.pauses.reduce((sum, count) => sum + count);
    console.log(
      `${moves.acknowledged} moves were acknowledged, over ${writers.takeovers} takeovers and ${pauses} pauses.`,
    );
    if (writers.takeovers === 0) throw new Error('The audit has missed every takeover.');
    const worst = (name: string): number => percentile(waits.get(name) ?? [], 1);
    const guarantees = [
      atMost('players with a lost or doubled move', moves.wrongHistories, 0),
      atMost('players with a wrong view', moves.wrongViews, 0),
      atMost('rounds that a fault decided', moves.decidedRounds, 0),
      atMost('writes by a node that was not the owner', writers.strayWrites, 0),
    ];
    // A slow machine may miss a target for time, but no machine may miss one of these.
    if (guarantees.some(({ met }) => !met)) process.exitCode = 1;
    return [
      ...guarantees,
      atMost('wait in a rolling restart, ms', worst('a rolling restart'), 1000),
      atMost('wait after a kill, ms', worst('kill -9 of an owner'), LEASE_MS + 2000),
    ];
  } finally {
    for (const player of playersOf(crowd)) player.leave();
  }
}

const postgres = await startPostgres();
try {
  await measureCommits(await postgres.newDatabase(), flags.quick ? 20 : 200);
  const cluster = await startCluster(postgres, LEASE_MS, { METRICS_TOKEN });
  try {
    await measurePlayerCost(cluster, flags.quick ? 10 : 20, seededRandom('players'));
    const hop = await measureHop(cluster, flags.quick ? 100 : 1000);
    report([...(await measureFaults(cluster)), hop]);
  } finally {
    await cluster.close();
  }
} finally {
  await postgres.close();
}
