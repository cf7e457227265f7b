import { atMost, flags, percentile } from '../../report.ts';
import type { Contender } from '../contender.ts';
import { Crowd } from '../crowd.ts';
import type { Store } from '../databases.ts';
import { spread, type Findings } from '../findings.ts';
import { planGame } from '../game-plan.ts';
import { PACE } from '../measure.ts';
import { startSocketIo } from '../relays.ts';
import { startSappers } from '../sappers.ts';

const FEW_PLAYERS = 200;
const MANY_PLAYERS = flags.quick ? 1000 : 5000;
const ROOM_SIZE = 8;
/** As many cells as an Expert board. */
const SIDE = 22;
const MOVES_PER_SECOND = 2 * FEW_PLAYERS;

interface Footprint {
  readonly server: string;
  readonly idleMb: number;
  readonly fewMb: number;
  readonly manyMb: number;
  readonly perPlayerKb: number;
}

type Figure = Exclude<keyof Footprint, 'server'>;

export async function memory(store: Store): Promise<Findings> {
  const ours: Footprint[] = [];
  const socketIo: Footprint[] = [];
  while (ours.length < PACE.repeats) {
    ours.push(await footprintOf(await startSappers(await store.newDatabase())));
    socketIo.push(await footprintOf(await startSocketIo()));
  }

  const ratio = median(ours, 'perPlayerKb') / median(socketIo, 'perPlayerKb');
  return {
    title: 'Resident memory, in rooms of 8',
    rows: [ours, socketIo].map((runs) => ({
      server: runs[0]?.server ?? '',
      'idle, MB': spread(valuesOf(runs, 'idleMb')),
      [`${FEW_PLAYERS} players, MB`]: spread(valuesOf(runs, 'fewMb')),
      [`${MANY_PLAYERS} players, MB`]: spread(valuesOf(runs, 'manyMb')),
      'per player, KB': spread(valuesOf(runs, 'perPlayerKb')),
    })),
    targets: [
      atMost(`memory with ${FEW_PLAYERS} players, MB`, median(ours, 'fewMb'), 150),
      atMost(`memory per player at ${MANY_PLAYERS}, × Socket.IO`, ratio, 1.7),
    ],
  };
}

const valuesOf = (runs: Footprint[], figure: Figure): number[] => runs.map((run) => run[figure]);
const median = (runs: Footprint[], figure: Figure): number =>
  percentile(valuesOf(runs, figure), 0.5);

/** Each reading is taken straight after play, with no collection forced. */
async function footprintOf(contender: Contender): Promise<Footprint> {
  const crowd = new Crowd(contender, planGame(SIDE), ROOM_SIZE);
  const residentMb = async (): Promise<number> =>
    (await contender.process.usage()).residentBytes / 1e6;
  const residentWith = async (players: number): Promise<number> => {
    await crowd.growTo(players / ROOM_SIZE);
    await crowd.play(MOVES_PER_SECOND, PACE.seconds);
    return residentMb();
  };
  const idleMb = await residentMb();
  const fewMb = await residentWith(FEW_PLAYERS);
  const manyMb = await residentWith(MANY_PLAYERS);
  await crowd.stop();
  const perPlayerKb = (1000 * (manyMb - idleMb)) / MANY_PLAYERS;
  return { server: contender.name, idleMb, fewMb, manyMb, perPlayerKb };
}
