// A knockout of 100 beside its big screen: how late the screen is, and how much each player receives.
import { loadavg } from 'node:os';
import { createRoom } from '@sappers/sdk';
import { atMost, flags, percentile, report, rounded } from '../report.ts';
import { withServer } from '../scratch-server.ts';
import { Racer, Viewer } from './clients.ts';

const PLAYERS = 100;
const BOARD = flags.quick ? { width: 9, height: 9, mines: 10 } : {};
/** The first round is the heavy one, so the second is the final. */
const MATCH = { format: 'knockout', rounds: 2 } as const;

async function play(url: string): Promise<{ screen: Viewer; racers: Racer[] }> {
  const { id } = await createRoom(url, { ...BOARD, match: MATCH });
  const screen = new Viewer(url, id, { watch: true });
  const racers: Racer[] = [];
  try {
    while (racers.length < PLAYERS) {
      const racer = new Racer(url, id);
      racers.push(racer);
      await racer.welcomed;
    }
    racers[0]?.send({ type: 'start' });
    await screen.podium;
    return { screen, racers };
  } finally {
    for (const client of [screen, ...racers]) client.close();
  }
}

const { screen, racers } = await withServer({}, [], ({ url }) => play(url));
const delays = racers.flatMap(({ moves }) =>
  moves.map((move) => screen.timeOfScore(move) - move.sentAt),
);
const rates = racers.map((racer) => racer.firstRoundRate());
console.table({
  moves: delays.length,
  'median to the screen, ms': rounded(percentile(delays, 0.5)),
  'median player, KB/s': rounded(percentile(rates, 0.5)),
  "any player's fullest second, KB": rounded(Math.max(...racers.map((one) => one.fullestSecond()))),
  'the screen, which hears every score, KB/s': rounded(screen.firstRoundRate()),
  'load average': rounded(loadavg()[0] ?? 0),
});
report([
  atMost('p99 from a move to the big screen, ms', percentile(delays, 0.99), 100),
  atMost('the most that a player receives in the first round, KB/s', percentile(rates, 1), 20),
]);
