// How long one has to wait: alone, next door to a flood, and for a stored room.
import { setTimeout as delay } from 'node:timers/promises';
import { centreOf } from '@sappers/model';
import { atMost, flags, percentile } from '../../report.ts';
import type { Contender, Player } from '../contender.ts';
import { Crowd } from '../crowd.ts';
import type { Store } from '../databases.ts';
import { atMostIf, spread, type Findings } from '../findings.ts';
import { planGame } from '../game-plan.ts';
import { measure, PACE, Series, type Run } from '../measure.ts';
import { PACKED_FLOOD, startSappers } from '../sappers.ts';

const median = (values: number[]): number => percentile(values, 0.5);

async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const LONE_PAUSE_MS = 25;

/** Moves and bare commits take turns, so both meet the same disk. */
export async function lonePlayer(store: Store): Promise<Findings> {
  const sappers = await startSappers(await store.newDatabase());
  const bare = await store.openBareCommit();
  const plan = planGame(100);
  const player = await sappers.join(await sappers.createRoom(plan.room));
  const answers: number[] = [];
  const commits: number[] = [];
  for (const [index, move] of plan.moves.slice(0, 40 * PACE.seconds).entries()) {
    const answer = (): Promise<number> =>
      new Promise((answered) => {
        player.ears = { answered, changed: () => undefined };
        player.play({ ...move, n: index + 1, round: 1 });
      });
    await delay(LONE_PAUSE_MS);
    answers.push(await timeMs(answer));
    await delay(LONE_PAUSE_MS);
    commits.push(await timeMs(() => bare.commit()));
  }
  await bare.close();
  await sappers.process.stop();
  const beyond = median(answers) - median(commits);
  return {
    title: 'A lone player',
    rows: [
      { wait: "for a move's answer", ms: spread(answers) },
      { wait: 'for one bare durable commit', ms: spread(commits) },
    ],
    targets: [atMost("a lone player's median wait beyond one commit, ms", beyond, 2)],
  };
}

const FLOOD_BOARD = { width: 1000, height: 1000 };
const FLOOD_PLAYERS = 50;
const FLOODS = [
  { name: '10,000 mines: the round goes on', mines: 10_000 },
  { name: '1 mine: the round is won', mines: 1 },
];

/** Twenty pairs play on, and the slowest of their moves shows the stall. */
export async function flood(store: Store): Promise<Findings> {
  const sappers = await startSappers(await store.newDatabase());
  const neighbours = { crowd: new Crowd(sappers, planGame(100), 2), movesPerSecond: 300 };
  await neighbours.crowd.growTo(20);
  await neighbours.crowd.play(neighbours.movesPerSecond, PACE.warmUpSeconds);

  const floods = FLOODS.map((kind) => ({ ...kind, series: new Series() }));
  for (let repeat = 0; repeat < PACE.repeats; repeat++) {
    for (const { mines, series } of floods)
      series.runs.push(await floodDuring(sappers, mines, () => measure(neighbours, 1)));
  }
  await neighbours.crowd.stop();
  const worst = Math.max(...floods.flatMap(({ series }) => series.values('worstMs')));
  const isSound = floods.every(({ series }) => series.isSound);
  return {
    title: `A million-cell flood, with ${FLOOD_PLAYERS} players in the room`,
    rows: floods.map(({ name, series }) => ({
      board: name,
      'slowest move in other rooms, ms': spread(series.values('worstMs')),
      'runs kept': series.describeRuns(),
    })),
    targets: [atMostIf(isSound, 'slowest move beside a million-cell flood, ms', worst, 100)],
  };
}

async function floodDuring(
  sappers: Contender,
  mines: number,
  run: () => Promise<Run>,
): Promise<Run> {
  const key = await sappers.createRoom({ ...FLOOD_BOARD, mines, noGuess: false });
  const first = await sappers.join(key);
  const players: Player[] = [first];
  while (players.length < FLOOD_PLAYERS) players.push(await sappers.join(key));
  const flooded = new Promise<void>((resolve, reject) => {
    const changed = (cell: number): void => {
      if (cell === PACKED_FLOOD) resolve();
      else reject(new Error('The first reveal was no flood.'));
    };
    first.ears = { changed, answered: () => undefined };
  });
  setTimeout(
    () => first.play({ type: 'reveal', cell: centreOf(FLOOD_BOARD), n: 1, round: 1 }),
    200,
  );
  const [result] = await Promise.all([run(), flooded]);
  for (const { wire } of players) wire.close();
  return result;
}

const SHORT_PAST = 1000;
const LONG_PAST = flags.quick ? 10_000 : 100_000;
/** Large enough for the long past. */
const STORED_SIDE = 420;

/** From connecting to the welcome, on a server that has restarted since the moves. */
export async function storedRoom(store: Store): Promise<Findings> {
  const database = await store.newDatabase();
  const plan = planGame(STORED_SIDE);
  const writer = await startSappers(database);
  const storeRooms = async (moves: number): Promise<string[]> => {
    const crowd = new Crowd(writer, plan, 2);
    await crowd.growTo(PACE.repeats);
    await crowd.fastForward(() => moves);
    return crowd.tables.map(({ key }) => key);
  };
  const warmUpKeys = await storeRooms(SHORT_PAST);
  const pasts = [];
  for (const moves of [SHORT_PAST, LONG_PAST])
    pasts.push({ moves, keys: await storeRooms(moves), times: new Array<number>() });
  await writer.process.stop();

  const reader = await startSappers(database);
  for (const key of warmUpKeys) await reader.join(key);
  for (let repeat = 0; repeat < PACE.repeats; repeat++) {
    for (const { keys, times } of pasts)
      times.push(await timeMs(() => reader.join(keys[repeat] ?? '')));
  }
  await reader.process.stop();
  const [short = NaN, long = NaN] = pasts.map(({ times }) => median(times));
  return {
    title: `Loading a stored room, ${STORED_SIDE}×${STORED_SIDE}`,
    rows: pasts.map(({ moves, times }) => ({ 'moves behind it': moves, ms: spread(times) })),
    targets: [atMost(`loading after ${LONG_PAST} moves, × after ${SHORT_PAST}`, long / short, 2)],
  };
}
