import { parseRoomKey } from '@sappers/protocol';
import { summarySchema } from '@sappers/room';
import { z } from 'zod';
import { parseStored } from '../../store/parse-stored.ts';
import { requireBearer } from '../bearer.ts';
import type { Context } from '../context.ts';
import { Refused } from '../errors.ts';
import type { ZodApp } from '../plugins/validation.ts';

const LIMITS = 'must be a whole number from 1 to 10000';
const querystring = z.object({
  all: z.stringbool().default(false),
  limit: z.coerce.number(LIMITS).int(LIMITS).min(1, LIMITS).max(10_000, LIMITS).default(100),
});
const params = z.object({ id: z.string().regex(/^[\w -]+$/, "must be a room's id or key") });

export function adminRoutes(
  app: ZodApp,
  { store, rooms, log, clock }: Context,
  token: string,
): void {
  const onRequest = requireBearer('ADMIN_TOKEN', token);

  app.get('/api/admin/rooms', { onRequest, schema: { querystring } }, async ({ query }) => {
    const found = await store.queries.listRooms(!query.all, query.limit);
    return {
      rooms: found.map(({ id, key, online, node, ...room }) => {
        // A stored date never moves back, so it stays ahead after a fast clock is corrected.
        const visitedAt = Math.min(room.visitedAt, clock.date());
        // A damaged room is just what an operator may be looking for, so it stays in the list.
        const summary = parseStored(summarySchema, room.summary);
        return { id, key, players: online, visitedAt, node, summary };
      }),
    };
  });

  // The operator may have a room's id from the log, or its key from a link.
  app.delete('/api/admin/rooms/:id', { onRequest, schema: { params } }, async (request) => {
    const key = parseRoomKey(request.params.id);
    const id = key === null ? request.params.id : (await store.queries.findKey(key))?.roomId;
    if (id === undefined || !(await store.queries.deleteRoom(id))) {
      throw new Refused(404, 'unknown-room', 'There is no such room.');
    }
    rooms.close(id);
    log.info({ room: id }, 'room closed by the operator');
    return { id };
  });
}
