import { presetOf } from '@sappers/model';
import { dayOf, recordSchema, type PlayerRecord, type Profile } from '@sappers/protocol';
import { streakOf } from '../../rooms/daily.ts';
import type { StoredProfile } from '../../store/queries/players.ts';
import { tokenHashOf } from '../bearer.ts';
import type { Context } from '../context.ts';
import type { ZodApp } from '../plugins/validation.ts';

const RECENT_ROUNDS = 30;
const NO_ROUNDS: StoredProfile = { rounds: 0, wins: 0, recent: [], bests: [], dailies: [] };

const parseRecord = (json: string): PlayerRecord => recordSchema.parse(JSON.parse(json));

export function playerRoutes(app: ZodApp, { store, rooms, clock }: Context): void {
  app.get('/api/me', async (request): Promise<Profile> => {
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
      daily: dailyOf(stored, clock.date()),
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

function dailyOf({ dailies }: StoredProfile, now: number): Profile['daily'] {
  const day = dayOf(now);
  const played = dailies.map((daily) => ({ day: daily.day, record: parseRecord(daily.json) }));
  const cleared = new Set(played.filter(({ record }) => record.won).map((daily) => daily.day));
  const today = played.find((daily) => daily.day === day);
  return { day, streak: streakOf(cleared, now), record: today?.record ?? null };
}
