// How long the daily board's comparison takes over HTTP, with 100,000 tries and with a tenth of that.
import { loadavg } from 'node:os';
import { fetchDaily } from '@sappers/sdk';
import { startPostgres } from '../../test/cluster/rig/postgres.ts';
import { atMost, flags, percentile, report, rounded, type Target } from '../report.ts';
import { openBusyDay, type BusyDay } from './busy-day.ts';

const TRIES = flags.quick ? 10_000 : 100_000;
const WARM_UP = 50;
const REQUESTS = 300;

async function timeComparison({ url, day, tries, tokens }: BusyDay, nth: number): Promise<number> {
  const token = tokens[nth % tokens.length] ?? '';
  const askedAt = performance.now();
  const answer = await fetchDaily(url, token, { day });
  const tookMs = performance.now() - askedAt;
  if (answer.tries !== tries || !answer.own?.place) throw new Error('The comparison is wrong.');
  return tookMs;
}

async function measure(name: string, newDatabase: () => Promise<string | null>): Promise<Target[]> {
  const days: BusyDay[] = [];
  try {
    for (const tries of [TRIES / 10, TRIES])
      days.push(await openBusyDay(tries, await newDatabase()));
    const samples = days.map((): number[] => []);
    // The two servers are asked in turn, so that other work on the machine slows both alike.
    for (let nth = -WARM_UP; nth < REQUESTS; nth++) {
      for (const [index, day] of days.entries()) {
        const tookMs = await timeComparison(day, nth + WARM_UP);
        if (nth >= 0) samples[index]?.push(tookMs);
      }
    }
    const [tenth = [], whole = []] = samples;
    console.table(
      samples.map((times, index) => ({
        store: name,
        tries: days[index]?.tries,
        'median, ms': rounded(percentile(times, 0.5)),
        'p99, ms': rounded(percentile(times, 0.99)),
        'load average': rounded(loadavg()[0] ?? 0),
      })),
    );
    const growth = percentile(whole, 0.5) / percentile(tenth, 0.5);
    return [
      atMost(`${name}: p99 of a comparison among ${TRIES} tries, ms`, percentile(whole, 0.99), 50),
      atMost(`${name}: its median, against that among a tenth`, growth, 2),
    ];
  } finally {
    for (const day of days) await day.close();
  }
}

if (flags.store === 'postgres') {
  const postgres = await startPostgres();
  report(await measure('PostgreSQL', () => postgres.newDatabase()).finally(() => postgres.close()));
} else {
  report(await measure('SQLite', () => Promise.resolve(null)));
}
