// A simulated racer, who knows only what is drawn.
import { setTimeout as delay } from 'node:timers/promises';
import { cellCount, type BoardSize } from '@sappers/model';
import { generateNoGuess, think } from '@sappers/solver';
import { seededRandom } from '../sampling.ts';
import { playerOver, type Link } from './slow-link.ts';
import { Tally, type Counts } from './tally.ts';

/** An expert's median gap between clicks. Each gap is within half of it either way. */
const GAP_MS = 360;

export interface Race extends Counts {
  /** By the server's clock. */
  readonly timeMs: number;
}

/** The same `seed` gives the same board and the same gaps. */
export async function race(link: Link, size: BoardSize, seed: number): Promise<Race> {
  const random = seededRandom(`racer ${seed}`);
  const { minefield, start } = generateNoGuess(size, { random, hard: false });
  if (start === null) throw new Error('A no-guess board has a start.');
  const layout = { rows: minefield.toRows(), start };
  const client = await playerOver(link, { mode: 'race', layout });
  await client.send({ type: 'start' });
  await client.until(({ round }) => round.phase === 'running');

  const tally = new Tally(client, minefield, start);
  for (let near = start; !tally.isOver;) {
    // Thinking begins once the last click's numbers are there to be read.
    await client.until(() => client.prediction.reveals.size === 0);
    const gap = delay(GAP_MS / 2 + random(GAP_MS));
    const { faceOf } = client.prediction;
    const cells = Uint8Array.from({ length: cellCount(size) }, (_, cell) => faceOf(cell));
    const plan = think({ board: { ...size, cells }, near, mayFlag: false, hunt: null });
    if (!plan || plan.basis === 'guess') throw new Error('The racer has had to guess.');
    await gap;
    near = plan.move.cell;
    tally.click('reveal', near);
  }
  const { round } = await client.until((view) => view.round.phase === 'ended');
  client.close();
  return { ...tally.counts, timeMs: round.result?.standings[0]?.timeMs ?? NaN };
}
