import { cellCount, type Grid } from '@sappers/model';
import {
  dayOf,
  newRoomSchema,
  quickPlaySchema,
  resolveEvening,
  type EveningRequest,
  type Limits,
  type RoomSummary,
} from '@sappers/protocol';
import { newId, newName, type RoomPlan } from '@sappers/room';
import type { FastifyReply, FastifyRequest, onRequestHookHandler } from 'fastify';
import { tooFast } from '../../limits/cell-budget.ts';
import { KeyedQueue } from '../../limits/keyed-queue.ts';
import { dailyRoomId, planDaily } from '../../rooms/daily.ts';
import { gridOfRows } from '../../rooms/known-board.ts';
import { optionalTokenHashOf, tokenHashOf } from '../bearer.ts';
import { addressOf, baseUrlOf, type Context } from '../context.ts';
import { RateLimited, Refused } from '../errors.ts';
import { minuteLimit } from '../plugins/address-limits.ts';
import { idParams, type ZodApp } from '../plugins/validation.ts';
import { findOpenRoom } from '../quick-play.ts';
import { describeRoom, findRoom } from '../room-summary.ts';

const MOST_LISTED = 50;
/** How long an empty room stays in memory. */
const ROOM_LEAVES_MS = 30_000;
const QUEUE_TIMEOUT_MS = 1000;

export function roomRoutes(app: ZodApp, context: Context): void {
  const { config, rooms, store, limits, budget, disk, clock, random } = context;
  const takeNewRoom = minuteLimit(config.MAX_ADDRESS_NEW_ROOMS, 'rooms', clock);
  const layoutQueue = new KeyedQueue(QUEUE_TIMEOUT_MS);

  async function summaryOf(request: FastifyRequest, key: string): Promise<RoomSummary> {
    const found = await findRoom(store, key);
    if (!found) throw new Refused(404, 'unknown-room', 'There is no room at this link.');
    const room = describeRoom(baseUrlOf(request, config), found);
    if (!room) throw new Error("A room's summary is damaged.");
    return room;
  }

  function countNewRoom(request: FastifyRequest): void {
    if (disk.spaceRefusal) throw new Refused(503, 'server-full', disk.spaceRefusal);
    const refusal = disk.refusalFor(addressOf(request));
    if (refusal) throw new RateLimited(refusal.waitMs, refusal.message);
    takeNewRoom(request);
  }

  function chargeCells(request: FastifyRequest, grid: Grid): void {
    const waitMs = budget.takeForNewRoom(addressOf(request), cellCount(grid));
    if (waitMs > 0) throw new RateLimited(waitMs, tooFast(budget.limits).message);
  }

  async function create(reply: FastifyReply, plan: RoomPlan, id?: string): Promise<RoomSummary> {
    const created = await rooms.create(plan, addressOf(reply.request), id);
    if (typeof created === 'string') {
      reply.status(201);
      return summaryOf(reply.request, created);
    }
    if (created.code === 'slow-down') throw new RateLimited(ROOM_LEAVES_MS, created.message);
    throw new Refused(503, 'server-full', created.message);
  }

  // Counted before the body is read, since a layout may have megabytes.
  const onRequest: onRequestHookHandler = (request, _reply, done) => {
    countNewRoom(request);
    done();
  };
  const newRoom = { onRequest, bodyLimit: config.MAX_UPLOAD_BYTES };
  app.post('/api/rooms', { ...newRoom, schema: { body: newRoomSchema } }, (request, reply) => {
    const { layout, teams, match, ...settings } = request.body;
    if (!layout) {
      const plan = planRoom({ settings, teams, match }, limits);
      chargeCells(request, plan.settings);
      return create(reply, plan);
    }
    if (match?.games) throw new Refused(400, 'invalid', 'match.games cannot go with a layout.');
    // Checking a layout is most of the work, so its cells are charged even if it is then refused.
    const grid = gridOfRows(layout.rows, limits);
    if (typeof grid === 'string') throw new Refused(400, 'invalid', grid);
    chargeCells(request, grid);
    return layoutQueue.run(addressOf(request), async () => {
      const work = context.workFor(() => addressOf(request));
      const plan = await work.planKnownBoard({
        layout,
        request: { settings, teams, match },
        limits,
      });
      if (typeof plan === 'string') throw new Refused(400, 'invalid', plan);
      return create(reply, plan);
    });
  });

  app.get('/api/rooms', async (request) => {
    const base = baseUrlOf(request, config);
    const listed = limits.publicRooms ? await store.queries.listPublicRooms(MOST_LISTED) : [];
    return { rooms: listed.flatMap((room) => describeRoom(base, { ...room, role: 'play' }) ?? []) };
  });

  app.get('/api/rooms/:id', { schema: { params: idParams } }, (request) =>
    summaryOf(request, request.params.id),
  );

  app.post('/api/quick-play', { schema: { body: quickPlaySchema } }, async (request, reply) => {
    if (!limits.publicRooms)
      throw new Refused(403, 'turned-off', 'This server has no public rooms.');
    const { mode = 'coop' } = request.body;
    const best = await findOpenRoom(store, mode, optionalTokenHashOf(request));
    const open = best && describeRoom(baseUrlOf(request, config), { ...best, role: 'play' });
    if (open) return open;

    countNewRoom(request);
    const plan = planRoom({ settings: { mode } }, limits);
    chargeCells(request, plan.settings);
    return create(reply, { ...plan, public: true, quickPlay: true });
  });

  app.post('/api/daily', async (request, reply) => {
    const tokenHash = tokenHashOf(request);
    const day = dayOf(clock.date());
    const known = await store.queries.findPlayer(tokenHash);
    const key = known && (await store.queries.findPlayKey(dailyRoomId(day, known.id)));
    if (key !== null) return summaryOf(request, key);

    countNewRoom(request);
    const newcomer = { id: newId(random), name: newName(random) };
    const player = await store.queries.identify(tokenHash, newcomer);
    if (!known) disk.chargeForPlayer(addressOf(request));
    const id = dailyRoomId(day, player.id);
    const plan = await planDaily(day, player.id, context);
    chargeCells(request, plan.settings);
    return create(reply, plan, id).catch(async (error: unknown) => {
      // The same request, sent twice, may have just made the room on another node.
      const duplicate = await store.queries.findPlayKey(id);
      if (duplicate === null) throw error;
      return summaryOf(request, duplicate);
    });
  });
}

function planRoom(request: EveningRequest, limits: Limits): RoomPlan {
  const evening = resolveEvening(request, limits);
  if (typeof evening === 'string') throw new Refused(400, 'invalid', evening);
  return evening;
}
