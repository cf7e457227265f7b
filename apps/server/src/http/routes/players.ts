import { presetOf } from '@sappers/model';
import { dayRequestSchema, recordSchema, type PlayerRecord, type Profile } from '@sappers/protocol';
import { dailyProfileOf } from '../../challenges/daily.ts';
import type { StoredProfile } from '../../store/queries/players.ts';
import { askedDay } from '../asked-day.ts';
import { tokenHashOf } from '../bearer.ts';
import type { Context } from '../context.ts';
import type { ZodApp } from '../plugins/validation.ts';

const RECENT_ROUNDS = 30;
const NO_ROUNDS: StoredProfile = { rounds: 0, wins: 0, recent: [], bests: [] };

const parseRecord = (json: string): PlayerRecord => recordSchema.parse(JSON.parse(json));

export function playerRoutes(app: ZodApp, { store, rooms, clock }: Context): void {
  const ofDay = { schema: { querystring: dayRequestSchema } };
  app.get('/api/me', ofDay, async (request): Promise<Profile> => {
    const asked = { ...request.query, day: askedDay(request.query, clock.date()) };
    const player = await store.queries.findPlayer(tokenHashOf(request));
    const stored = player ? await store.queries.loadProfile(player.id, RECENT_ROUNDS) : NO_ROUNDS;
    return {
      name: player?.name ?? null,
      rounds: stored.rounds,
      wins: stored.wins,
      recent: stored.recent.map(parseRecord),
      bests: stored.bests.map(parseRecord).flatMap((record) => {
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
