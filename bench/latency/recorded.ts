// Real players' games, played again at their recorded pace.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { cellAt, Minefield } from '@sappers/model';
import { z } from 'zod';
import { playerOver, type Link } from './slow-link.ts';
import { Tally, type Counts } from './tally.ts';

/** From Intermediate up. */
const FEWEST_COLUMNS = 16;

const gameSchema = z.object({
  width: z.number(),
  rows: z.array(z.string()),
  moves: z.array(
    z.tuple([z.enum(['reveal', 'chord', 'flag', 'unflag']), z.number(), z.number(), z.number()]),
  ),
});
export type Game = z.infer<typeof gameSchema>;

export function readGames(folder: string): Game[] {
  const lines = readFileSync(join(folder, 'games.jsonl'), 'utf8').trim().split('\n');
  const games = lines.map((line) => gameSchema.parse(JSON.parse(line)));
  return games.filter(({ width }) => width >= FEWEST_COLUMNS);
}

/** Plays a game for `mostMs` at most. */
export async function replay(link: Link, { rows, moves }: Game, mostMs: number): Promise<Counts> {
  const minefield = Minefield.fromRows(rows);
  const [, firstX = 0, firstY = 0] = moves.find(([kind]) => kind === 'reveal') ?? [];
  const layout = { rows, start: cellAt(minefield, firstX, firstY) };
  const client = await playerOver(link, { mode: 'coop', lives: 1, layout });
  const tally = new Tally(client, minefield);
  const startedAt = performance.now();
  for (const [kind, x, y, ms] of moves) {
    if (ms > mostMs || tally.isOver) break;
    await delay(Math.max(startedAt + ms - performance.now(), 0));
    tally.click(kind, cellAt(minefield, x, y));
  }
  client.close();
  return tally.counts;
}
