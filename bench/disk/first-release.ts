import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { finalRound } from '@sappers/formats';
import { Minefield } from '@sappers/model';
import { DAY_MS, replaySchema } from '@sappers/protocol';
import { buildApp, parseConfig } from '@sappers/server';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';

const RECORDED = new URL('../../test/surface/stores/format-1.sqlite.gz', import.meta.url);
const headSchema = z.object({
  endedAt: z.number(),
  result: z.object({ outcome: z.string(), timeMs: z.number() }),
});

/** Serves a store that the first release wrote, and plays each of its rounds through to its result. */
export async function replayFirstRelease(): Promise<{ stored: number; replayed: number }> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sappers-'));
  const file = join(DATA_DIR, 'sappers.sqlite');
  writeFileSync(file, gunzipSync(readFileSync(RECORDED)));
  const db = new Sqlite(file);
  const rows = db.prepare<[], { id: string; json: string }>('SELECT id, json FROM replays').all();
  db.close();
  const rounds = rows.map(({ id, json }) => ({ id, ...headSchema.parse(JSON.parse(json)) }));

  // A daily board's replay is shown only once its day is over.
  const now = (): number => Math.max(...rounds.map(({ endedAt }) => endedAt)) + DAY_MS;
  const clock = { now, date: now, at: () => () => undefined };
  const app = await buildApp(parseConfig({ DATA_DIR, LOG_LEVEL: 'warn' }), { clock });
  let replayed = 0;
  for (const { id, result } of rounds) {
    const { settings, layout, actions } = replaySchema.parse(
      (await app.inject(`/api/replays/${id}`)).json(),
    );
    const minefield = Minefield.fromRows(layout.rows);
    const played = finalRound({
      settings,
      layout: { minefield, start: layout.start },
      actions,
    }).result;
    if (played?.outcome === result.outcome && played.timeMs === result.timeMs) replayed++;
  }
  await app.close();
  rmSync(DATA_DIR, { recursive: true });
  return { stored: rounds.length, replayed };
}
