import { setTimeout as delay } from 'node:timers/promises';
import { atMost } from '../../report.ts';
import { seededRandom } from '../../sampling.ts';
import type { Player } from '../contender.ts';
import type { Store } from '../databases.ts';
import { spread, type Findings } from '../findings.ts';
import { PACE } from '../measure.ts';
import { startSappers } from '../sappers.ts';

const PLAYERS = 100;
/** As often as the client sends its cursor. */
const INTERVAL_MS = 100;
/** The largest board has the longest cell numbers. */
const SIDE = 1000;

export async function cursors(store: Store): Promise<Findings> {
  const sappers = await startSappers(await store.newDatabase());
  const key = await sappers.createRoom({ width: SIDE, height: SIDE, noGuess: false });
  const players: Player[] = [];
  while (players.length < PLAYERS) players.push(await sappers.join(key));

  const random = seededRandom('cursors');
  const start = performance.now();
  for (const { wire } of players) wire.bytesReceived = 0;
  for (let due = 0; due < PACE.seconds * 1000; due += INTERVAL_MS) {
    for (const [index, { wire }] of players.entries()) {
      const wait = start + due + (index * INTERVAL_MS) / PLAYERS - performance.now();
      if (wait > 0) await delay(wait);
      wire.send(`42${JSON.stringify(['pointer', { type: 'cursor', cell: random(SIDE * SIDE) }])}`);
    }
  }
  const elapsedMs = performance.now() - start;
  const rates = players.map(({ wire }) => wire.bytesReceived / elapsedMs);
  await sappers.process.stop();
  return {
    title: `${PLAYERS} players moving their cursors on a ${SIDE}×${SIDE} board`,
    rows: [{ 'received by each, KB a second': spread(rates) }],
    targets: [atMost(`${PLAYERS} cursors, KB a second to each`, Math.max(...rates), 20)],
  };
}
