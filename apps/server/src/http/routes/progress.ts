import { Readable } from 'node:stream';
import { because, type History } from '@sappers/protocol';
import { z } from 'zod';
import type { RecordPlace } from '../../store/queries/records.ts';
import { tokenHashOf } from '../bearer.ts';
import { addressOf, baseUrlOf, type Context } from '../context.ts';
import { DebtLimit } from '../debt-limit.ts';
import { CSV_HEADER, makeCsvLine } from '../history-csv.ts';
import type { ZodApp } from '../plugins/validation.ts';

const PAGE_ROUNDS = 20;
/** An export reads this many records at a time, and moves are served in between. */
const EXPORT_BATCH = 100;
/** Records exported for each address. */
const EXPORT_RATE = { perSecond: 1000, burst: 100_000 };

const CURSOR = /^(\d{1,15})\.([\w-]+)$/;
const querystring = z.object({
  before: z.string().regex(CURSOR, 'Give the `next` of the page before.').optional(),
  format: z.enum(['json', 'csv']).default('json'),
});

const makeCursor = ({ endedAt, replay }: RecordPlace): string => `${endedAt}.${replay}`;

function parseCursor(cursor = ''): RecordPlace | undefined {
  const [, endedAt, replay] = CURSOR.exec(cursor) ?? [];
  return replay === undefined ? undefined : { endedAt: Number(endedAt), replay };
}

/** A player's whole history, and its figures. Neither takes longer as the history grows. */
export function progressRoutes(app: ZodApp, { config, store, clock }: Context): void {
  const exported = new DebtLimit(EXPORT_RATE, because('export-rate'), clock);

  async function pageOf(playerId: string, before?: RecordPlace): Promise<History> {
    const rows = await store.queries.listRecords(playerId, PAGE_ROUNDS + 1, before);
    const last = rows.length > PAGE_ROUNDS ? rows[PAGE_ROUNDS - 1] : undefined;
    const rounds = rows.slice(0, PAGE_ROUNDS).flatMap(({ record }) => record ?? []);
    return { rounds, next: last ? makeCursor(last) : null };
  }

  async function* csvOf(playerId: string, base: string, address: string): AsyncGenerator<string> {
    yield CSV_HEADER;
    let before: RecordPlace | undefined;
    do {
      await exported.waitOutDebt(address);
      const rows = await store.queries.listRecords(playerId, EXPORT_BATCH, before);
      exported.charge(address, rows.length);
      yield rows.map(({ record }) => (record ? makeCsvLine(record, base) : '')).join('');
      before = rows[EXPORT_BATCH - 1];
    } while (before);
  }

  app.get('/api/me/progress', async (request) => {
    const player = await store.queries.findPlayer(tokenHashOf(request));
    return { tallies: player ? (await store.queries.loadSummary(player.id)).tallies : [] };
  });

  app.get('/api/me/rounds', { schema: { querystring } }, async (request, reply) => {
    const player = await store.queries.findPlayer(tokenHashOf(request));
    const { format, before } = request.query;
    if (format === 'json')
      return player ? pageOf(player.id, parseCursor(before)) : { rounds: [], next: null };

    const address = addressOf(request);
    exported.refuseIfInDebt(address);
    const lines = player ? csvOf(player.id, baseUrlOf(request, config), address) : [CSV_HEADER];
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', 'attachment; filename="sappers-rounds.csv"')
      .send(Readable.from(lines, { objectMode: false }));
  });
}
