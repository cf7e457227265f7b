// The highest move rate that a server holds within the delay, found by adding rooms of eight.
import { flags, percentile, rounded } from '../../report.ts';
import type { Contender } from '../contender.ts';
import type { Store } from '../databases.ts';
import { spread, type Findings } from '../findings.ts';
import { measure, type Run } from '../measure.ts';
import { startColyseus } from '../relays.ts';
import { startSappers } from '../sappers.ts';
import { MOST_P99_MS, ROOM_OF_EIGHT, seat } from './cpu.ts';

const FIRST_ROOMS = 125;
const GROWTH = 1.25;
const MOST_STEPS = 10;
const STEP_SECONDS = 2.5;
const CLIMBS = 2;

interface Climb {
  readonly rate: number;
  /** The run that ended it, if one did. */
  readonly last: Run | null;
}

export async function capacity(store: Store): Promise<Findings | null> {
  if (flags.quick) return null;
  const ours: Climb[] = [];
  const theirs: Climb[] = [];
  while (ours.length < CLIMBS) {
    ours.push(await climb(await startSappers(await store.newDatabase())));
    theirs.push(await climb(await startColyseus()));
  }

  const best = (climbs: Climb[]): number =>
    percentile(
      climbs.map(({ rate }) => rate),
      1,
    );
  const ratio = best(ours) / best(theirs);
  // A climb that something else cut short gives a lower bound, which is good enough only for ours.
  const isSound = theirs.some(({ last, rate }) => rate > 0 && last?.limitedBy === null);
  const name = `highest move rate within ${MOST_P99_MS} ms, × Colyseus (at least)`;
  return {
    title: `Highest move rate with a p99 within ${MOST_P99_MS} ms`,
    rows: [rowOf('Sappers', ours), rowOf('Colyseus relay', theirs)],
    targets: [{ name, value: rounded(ratio), target: 1, met: isSound && ratio >= 1 }],
  };
}

async function climb(contender: Contender): Promise<Climb> {
  const { crowd } = await seat(contender, FIRST_ROOMS, ROOM_OF_EIGHT);
  let rate = 0;
  let last: Run | null = null;
  for (let step = 0; step < MOST_STEPS && !last; step++) {
    const rooms = Math.round(FIRST_ROOMS * GROWTH ** step);
    await crowd.growTo(rooms);
    const entrant = { crowd, movesPerSecond: rooms * ROOM_OF_EIGHT.movesPerSecond };
    let run = await measure(entrant, STEP_SECONDS);
    // One hiccup doesn't end a climb.
    if (run.p99Ms > MOST_P99_MS) run = await measure(entrant, STEP_SECONDS);
    if (run.p99Ms > MOST_P99_MS) last = run;
    else rate = entrant.movesPerSecond;
  }
  await crowd.stop();
  return { rate, last };
}

function rowOf(server: string, climbs: Climb[]): Findings['rows'][number] {
  const limits = climbs.map(({ last }) =>
    last ? (last.limitedBy ?? 'the server') : 'the last step',
  );
  return {
    server,
    'moves a second, each climb': climbs.map(({ rate }) => rate).join(', '),
    'ended by': limits.join(', '),
    "load's CPU then, %": spread(climbs.flatMap(({ last }) => (last ? 100 * last.loadCpu : []))),
  };
}
