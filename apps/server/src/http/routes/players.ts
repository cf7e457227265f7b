import { presetOf } from '@sappers/model';
import { dayRequestSchema, type Profile } from '@sappers/protocol';
import { dailyProfileOf } from '../../challenges/daily.ts';
import { emptySummary } from '../../store/summary.ts';
import { askedDay } from '../asked-day.ts';
import { tokenHashOf } from '../bearer.ts';
import type { Context } from '../context.ts';
import type { ZodApp } from '../plugins/validation.ts';

const RECENT_ROUNDS = 30;

export function playerRoutes(app: ZodApp, { store, rooms, clock }: Context): void {
  const ofDay = { schema: { querystring: dayRequestSchema } };
  app.get('/api/me', ofDay, async (request): Promise<Profile> => {
    const asked = { ...request.query, day: askedDay(request.query, clock.date()) };
    const player = await store.queries.findPlayer(tokenHashOf(request));
    const summary = player ? await store.queries.loadSummary(player.id) : emptySummary();
    const recent = player ? await store.queries.listRecords(player.id, RECENT_ROUNDS) : [];
    return {
      name: player?.name ?? null,
      rounds: summary.rounds,
      wins: summary.wins,
      recent: recent.flatMap(({ record }) => record ?? []),
      bests: Object.values(summary.bests).flatMap((record) => {
        const preset = presetOf(record.settings);
        return preset ? [{ preset, record }] : [];
      }),
      daily: await dailyProfileOf(store, player?.id, asked),
    };
  });

  app.delete('/api/me', async (request, reply) => {
    const player = await store.queries.findPlayer(tokenHashOf(request));
    if (player) {
      await store.queries.deletePlayer(player.id);
      rooms.forget(player.id);
    }
    return reply.status(204).send();
  });
}
