import { cellCount, type ModeName } from '@sappers/model';
import {
  makeRoomLink,
  newRoomSchema,
  parseRoomKey,
  quickPlaySchema,
  resolveSettings,
  type Limits,
  type NewRoom,
  type RoomSummary,
} from '@sappers/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { addressGroupOf } from '../address-group.ts';
import { newId } from '../ids.ts';
import { dailyRoomId, dayOf, planDaily } from '../rooms/daily.ts';
import { planKnownBoard } from '../rooms/known-board.ts';
import { newName } from '../rooms/names.ts';
import type { RoomPlan } from '../rooms/room-state.ts';
import { summarySchema } from '../rooms/stored.ts';
import type { ListedRoom, Store } from '../store/store.ts';
import { baseUrlOf, tokenHashOf, type Context } from './context.ts';
import { Refused } from './errors.ts';
import { newRoomLimit } from './new-room-limit.ts';
import { idParams, type ZodApp } from './validation.ts';

const MOST_LISTED = 50;
/** Quick play looks further than the list shows, since it wants one mode. */
const MOST_SEARCHED = 500;
/** A stranger is better off in a new room than in a crowd. */
const QUICK_PLAY_CROWD = 8;

type FoundRoom = ListedRoom & Pick<RoomSummary, 'role'>;

/** The room behind a key as a person might type it. A replaced link leads nowhere. */
export async function findRoom(store: Store, typed: string): Promise<FoundRoom | null> {
  const key = parseRoomKey(typed);
  const match = key === null ? null : await store.findKey(key);
  if (key === null || !match || match.role === 'retired') return null;
  return { key, role: match.role, online: match.online, summary: match.summary };
}

export function describeRoom(base: string, { key, role, online, summary }: FoundRoom): RoomSummary {
  const url = makeRoomLink({ base, key });
  return { id: key, url, role, players: online, ...summarySchema.parse(JSON.parse(summary)) };
}

export async function roomRoutes(app: ZodApp, context: Context): Promise<void> {
  const { config, rooms, store, limits } = context;
  const countNewRoom = await newRoomLimit(app, config);

  async function summaryOf(request: FastifyRequest, key: string): Promise<RoomSummary> {
    const found = await findRoom(store, key);
    if (!found) throw new Refused(404, 'unknown-room', 'There is no room at this link.');
    return describeRoom(baseUrlOf(request, config), found);
  }

  async function create(reply: FastifyReply, plan: RoomPlan, id?: string): Promise<RoomSummary> {
    const address = addressGroupOf(reply.request.ip);
    if (!context.allowance.allows(address, context.clock.now(), cellCount(plan.settings))) {
      throw new Refused(429, 'rate-limited', 'Too many very large boards. Wait a little.');
    }
    const room = await rooms.create(plan, id);
    if (!room) throw new Refused(503, 'server-full', 'The server is full. Try again later.');
    reply.status(201);
    return summaryOf(reply.request, room.state.details.keys.play);
  }

  async function publicRooms(request: FastifyRequest, most: number): Promise<RoomSummary[]> {
    const listed = limits.publicRooms ? await store.listPublicRooms(most) : [];
    return listed.map((room) =>
      describeRoom(baseUrlOf(request, config), { ...room, role: 'play' }),
    );
  }

  // Counted before the body is read, since a layout may have megabytes.
  const newRoom = { onRequest: countNewRoom, bodyLimit: config.MAX_UPLOAD_BYTES };
  app.post('/api/rooms', { ...newRoom, schema: { body: newRoomSchema } }, ({ body }, reply) =>
    create(reply, planRoom(body, limits)),
  );

  app.get('/api/rooms', async (request) => ({ rooms: await publicRooms(request, MOST_LISTED) }));

  app.get('/api/rooms/:id', { schema: { params: idParams } }, (request) =>
    summaryOf(request, request.params.id),
  );

  app.post('/api/quick-play', { schema: { body: quickPlaySchema } }, async (request, reply) => {
    if (!limits.publicRooms)
      throw new Refused(403, 'turned-off', 'This server has no public rooms.');
    const { mode = 'coop' } = request.body;
    const open = bestFor(mode, await publicRooms(request, MOST_SEARCHED));
    if (open) return open;
    await countNewRoom(request, reply);
    return create(reply, { ...planRoom({ mode }, limits), public: true });
  });

  app.post('/api/daily', async (request, reply) => {
    const { random, clock } = context;
    const tokenHash = tokenHashOf(request);
    const day = dayOf(clock.now());
    const known = await store.findPlayer(tokenHash);
    const key = known && (await store.findPlayKey(dailyRoomId(day, known.id)));
    if (key !== null) return summaryOf(request, key);

    await countNewRoom(request, reply);
    const newcomer = { id: newId(random), name: newName(random) };
    const player = await store.identify(tokenHash, newcomer, clock.now());
    const id = dailyRoomId(day, player.id);
    return create(reply, await planDaily(day, context), id).catch(async (error: unknown) => {
      // The same request, sent twice, may have just made the room on another node.
      const twin = await store.findPlayKey(id);
      if (twin === null) throw error;
      return summaryOf(request, twin);
    });
  });
}

function planRoom({ layout, ...request }: NewRoom, limits: Limits): RoomPlan {
  if (layout) {
    const plan = planKnownBoard(layout, request, limits);
    if (typeof plan === 'string') throw new Refused(400, 'invalid', plan);
    return plan;
  }
  const resolution = resolveSettings(request, limits);
  if (!resolution.ok) throw new Refused(400, 'invalid', resolution.problem.message);
  return resolution;
}

/** Prefers a room that is between rounds, where a newcomer needn't sit one out. */
function bestFor(mode: ModeName, listed: RoomSummary[]): RoomSummary | undefined {
  const open = listed.filter(
    (room) => room.settings.mode === mode && room.players < QUICK_PLAY_CROWD,
  );
  return open.find(({ phase }) => phase === 'lobby' || phase === 'ended') ?? open[0];
}
