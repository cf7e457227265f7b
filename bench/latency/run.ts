// What a slow link costs a player, with the look-ahead and without. All play at once, in real time.
import { PRESETS } from '@sappers/model';
import { atMost, flags, report, rounded, type Target } from '../report.ts';
import { withServer } from '../scratch-server.ts';
import { race, type Race } from './racer.ts';
import { readGames, replay } from './recorded.ts';
import type { Link } from './slow-link.ts';
import type { Counts } from './tally.ts';

const LONGEST_GAME_MS = flags.quick ? 10_000 : 105_000;
const SIZE = flags.quick ? PRESETS.beginner : PRESETS.expert;
const RACES = 6;
const LEAST_AT_ONCE = [
  { roundTripMs: 150, percent: 95 },
  { roundTripMs: 300, percent: 93 },
];
const RACER_ROUND_TRIP_MS = 250;

const folder = process.env.SAPPERS_REFERENCE_DATA;
const games = folder ? readGames(folder) : null;

const races = (link: Link): Promise<Race[]> =>
  Promise.all(Array.from({ length: RACES }, (_, seed) => race(link, SIZE, seed)));
const play = (link: Link): Promise<Counts[]> =>
  games ? Promise.all(games.map((game) => replay(link, game, LONGEST_GAME_MS))) : races(link);
const total = <Key extends string>(all: Record<Key, number>[], key: Key): number =>
  all.reduce((sum, each) => sum + each[key], 0);
const percentAtOnce = (all: Counts[]): number =>
  (100 * total(all, 'atOnce')) / total(all, 'clicks');

async function clicksDrawn(link: Link, least: number): Promise<Target[]> {
  const [ahead, plain] = await Promise.all([play(link), play({ ...link, lookahead: false })]);
  const [value, without] = [percentAtOnce(ahead), percentAtOnce(plain)];
  const over = `over ${link.roundTripMs} ms`;
  console.log(
    `${total(ahead, 'clicks')} opening clicks of ${ahead.length} ${games ? 'real' : 'simulated'} games ${over}:`,
    `${rounded(value)}% drawn at once, and ${rounded(without)}% without the look-ahead`,
  );
  const name = `clicks drawn at once ${over}, % (at least)`;
  return [
    { name, value: rounded(value), target: least, met: value >= least },
    atMost(`cells drawn wrong ${over}`, total(ahead, 'wrong'), 0),
  ];
}

async function racerTime(link: Link): Promise<Target[]> {
  const links = [{ ...link, roundTripMs: 0 }, link, { ...link, lookahead: false }];
  const [near = NaN, far = NaN, plain = NaN] = await Promise.all(
    links.map(async (each) => total(await races(each), 'timeMs') / RACES / 1000),
  );
  console.log(
    `A racer's mean time: ${near.toFixed(2)} s over 0 ms, ${far.toFixed(2)} s over ${link.roundTripMs} ms,`,
    `and ${plain.toFixed(2)} s there without the look-ahead`,
  );
  return [atMost(`a racer's time over ${link.roundTripMs} ms, × over 0 ms`, far / near, 1.02)];
}

const targets = await withServer({}, [], ({ url }) => {
  const over = (roundTripMs: number): Link => ({ serverUrl: url, roundTripMs, lookahead: true });
  return Promise.all([
    ...LEAST_AT_ONCE.map(({ roundTripMs, percent }) => clicksDrawn(over(roundTripMs), percent)),
    racerTime(over(RACER_ROUND_TRIP_MS)),
  ]);
});
report(targets.flat());
