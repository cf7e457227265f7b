import { parseRoomKey, type OwnRoom } from '@sappers/protocol';
import { activitySchema } from '@sappers/room';
import { tokenHashOf } from '../bearer.ts';
import { baseUrlOf, type Context } from '../context.ts';
import { idParams, type ZodApp } from '../plugins/validation.ts';
import { describeRoom } from '../room-summary.ts';

const MOST_LISTED = 20;
const MOST_NAMED = 8;

/** A player's list of rooms. It takes three queries however long it is, and loads no room. */
export function ownRoomRoutes(app: ZodApp, { config, store }: Context): void {
  const { queries } = store;

  app.get('/api/me/rooms', async (request): Promise<{ rooms: OwnRoom[] }> => {
    const player = await queries.findPlayer(tokenHashOf(request));
    if (!player) return { rooms: [] };
    const base = baseUrlOf(request, config);
    const rooms = (await queries.listVisits(player.id, MOST_LISTED)).flatMap((visit) => {
      const room = describeRoom(base, { ...visit, role: 'play' });
      if (!room) return [];
      const { cleared, present } = activitySchema.parse(JSON.parse(visit.summary));
      // A server that died has left its last list behind.
      const others = room.players > 0 ? present.filter((id) => id !== player.id) : [];
      return [{ ...room, visitedAt: visit.visitedAt, cleared, present: others }];
    });

    const people = await queries.findPlayers(rooms.flatMap(({ present }) => present));
    const names = new Map(people.map(({ id, name }) => [id, name]));
    const namesOf = (ids: string[]): string[] =>
      ids.flatMap((id) => names.get(id) ?? []).slice(0, MOST_NAMED);
    return { rooms: rooms.map((room) => ({ ...room, present: namesOf(room.present) })) };
  });

  app.delete('/api/me/rooms/:id', { schema: { params: idParams } }, async (request, reply) => {
    const player = await queries.findPlayer(tokenHashOf(request));
    const key = parseRoomKey(request.params.id);
    if (player && key !== null) await queries.forgetVisit(player.id, key);
    return reply.status(204).send();
  });
}
