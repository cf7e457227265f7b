// CPU per move and delay, beside the relays and at ten times the size.
import { flags, type Target } from '../../report.ts';
import type { Contender } from '../contender.ts';
import { Crowd } from '../crowd.ts';
import type { Store } from '../databases.ts';
import { atMostIf, spread, type Findings } from '../findings.ts';
import { planGame } from '../game-plan.ts';
import { measureInTurn, PACE, Series, type Entrant } from '../measure.ts';
import { startColyseus, startSocketIo } from '../relays.ts';
import { startSappers } from '../sappers.ts';

/** CPU counts as saved only while moves arrive within this. */
export const MOST_P99_MS = 80;
const TARGET_P99_MS = 60;
export const ROOM_OF_EIGHT = { size: 8, movesPerSecond: 16, side: 80 };
const ROOM_OF_A_HUNDRED = { size: 100, movesPerSecond: 300, side: 128 };
/** Few rooms, since clearing them away falls into the runs. */
const WARM_UP = { rooms: 16, movesPerSecond: 5000 };
const MOVES_PER_CHECKPOINT = 500;
const ROOMS = flags.quick ? 12 : 125;

type RoomKind = typeof ROOM_OF_EIGHT;

/** V8 compiles what has run often, so every server first gets the same moves, in other rooms. */
async function warmUp(contender: Contender): Promise<void> {
  const crowd = new Crowd(contender, planGame(ROOM_OF_EIGHT.side), ROOM_OF_EIGHT.size);
  await crowd.growTo(WARM_UP.rooms);
  await crowd.play(WARM_UP.movesPerSecond, PACE.warmUpSeconds);
  crowd.leave();
}

export async function seat(contender: Contender, rooms: number, kind: RoomKind): Promise<Entrant> {
  if (!flags.quick) await warmUp(contender);
  const crowd = new Crowd(contender, planGame(kind.side), kind.size);
  await crowd.growTo(rooms);
  return { crowd, movesPerSecond: rooms * kind.movesPerSecond };
}

export async function roomsOfEight(store: Store): Promise<Findings> {
  const { rows, sappers, socketIo } = await besideRelays(store, ROOMS, ROOM_OF_EIGHT);
  const targets = [
    atMostIf(
      sappers.isSound,
      "a mover's median answer in rooms of 8, ms",
      sappers.median('answerMs'),
      10,
    ),
    delayTarget('p99 to a teammate in rooms of 8, ms', sappers),
    cpuTarget('CPU per move in rooms of 8, × Socket.IO with acks', sappers, socketIo, 1.3),
  ];
  return { title: `${ROOMS} rooms of 8, each player making 2 moves a second`, rows, targets };
}

export async function roomOfAHundred(store: Store): Promise<Findings> {
  const { rows, sappers, colyseus } = await besideRelays(store, 1, ROOM_OF_A_HUNDRED);
  const targets = [
    cpuTarget('CPU per move in a room of 100, × Colyseus', sappers, colyseus, 0.5),
    delayTarget('p99 to a teammate in a room of 100, ms', sappers),
  ];
  return { title: 'One room of 100 players, 300 moves a second', rows, targets };
}

export async function tenTimes(store: Store): Promise<Findings> {
  async function start(rooms: number, side: number, past: number): Promise<Entrant> {
    const sappers = await startSappers(await store.newDatabase());
    const entrant = await seat(sappers, rooms, { ...ROOM_OF_EIGHT, side });
    // Rooms at every distance from their next checkpoint, so that a short run pays its share of them.
    await entrant.crowd.fastForward((room) => past + (room / rooms) * MOVES_PER_CHECKPOINT);
    return entrant;
  }
  const { side } = ROOM_OF_EIGHT;
  const fewRooms = Math.floor(ROOMS / 10);
  const wideSide = Math.ceil(side * Math.sqrt(10));
  const pastMoves = (10 * MOVES_PER_CHECKPOINT) / 2;

  const entrants = [
    await start(ROOMS, side, 0),
    await start(fewRooms, side, 0),
    await start(ROOMS, wideSide, 0),
    await start(ROOMS, side, pastMoves),
  ];
  const names = [
    `${ROOMS} rooms`,
    `${fewRooms} rooms`,
    `${wideSide}×${wideSide} boards`,
    `${pastMoves} moves further into the round`,
  ];
  const all = await measureAndStop(entrants);
  const [usual = none, few = none, wide = none, late = none] = all;
  return {
    title: 'Sappers at ten times the size',
    rows: all.map((series, index) => ({ run: names[index] ?? '', ...columnsOf(series) })),
    targets: [
      cpuTarget('CPU per move at 10× the rooms, ×', usual, few, 1.2),
      cpuTarget('CPU per move at 10× the cells, ×', wide, usual, 1.2),
      cpuTarget("CPU per move at 10× the round's length, ×", late, usual, 1.2),
    ],
  };
}

const none = new Series();

async function besideRelays(
  store: Store,
  rooms: number,
  kind: RoomKind,
): Promise<Pick<Findings, 'rows'> & Record<'sappers' | 'colyseus' | 'socketIo', Series>> {
  const ours = startSappers(await store.newDatabase());
  const contenders = await Promise.all([ours, startColyseus(), startSocketIo()]);
  const entrants: Entrant[] = [];
  for (const contender of contenders) entrants.push(await seat(contender, rooms, kind));
  const all = await measureAndStop(entrants);
  const rows = all.map((series, index) => ({
    server: contenders[index]?.name ?? '',
    ...columnsOf(series),
  }));
  const [sappers = none, colyseus = none, socketIo = none] = all;
  return { rows, sappers, colyseus, socketIo };
}

async function measureAndStop(entrants: Entrant[]): Promise<Series[]> {
  const all = await measureInTurn(entrants);
  for (const { crowd } of entrants) await crowd.stop();
  return all;
}

function columnsOf(series: Series): Findings['rows'][number] {
  const database = series.values('databaseUsPerMove');
  return {
    'CPU per move, µs': spread(series.values('cpuUsPerMove')),
    ...(database.some(Boolean) && { "PostgreSQL's, µs": spread(database) }),
    'p99 to a teammate, ms': spread(series.values('p99Ms')),
    'median answer, ms': spread(series.values('answerMs')),
    "load's CPU": `${Math.round(100 * series.median('loadCpu'))}%`,
    'runs kept': series.describeRuns(),
  };
}

/** Our CPU counts only while our moves arrive in time. */
function cpuTarget(name: string, ours: Series, theirs: Series, most: number): Target {
  const counts = ours.isSound && theirs.isSound && ours.median('p99Ms') <= MOST_P99_MS;
  return atMostIf(counts, name, ours.median('cpuUsPerMove') / theirs.median('cpuUsPerMove'), most);
}

function delayTarget(name: string, ours: Series): Target {
  return atMostIf(ours.isSound, name, ours.median('p99Ms'), TARGET_P99_MS);
}
