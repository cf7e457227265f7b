import {
  newRoomSchema,
  quickPlaySchema,
  resolveEvening,
  type EveningRequest,
  type Limits,
} from '@sappers/protocol';
import type { RoomPlan } from '@sappers/room';
import type { onRequestHookHandler } from 'fastify';
import { KeyedQueue } from '../../limits/keyed-queue.ts';
import { gridOfRows } from '../../rooms/known-board.ts';
import { askerOf } from '../bearer.ts';
import { addressOf, baseUrlOf, type Context } from '../context.ts';
import { Refused } from '../errors.ts';
import { idParams, type ZodApp } from '../plugins/validation.ts';
import { QuickPlay } from '../quick-play.ts';
import type { RoomOpener } from '../room-opener.ts';
import { describeRoom } from '../room-summary.ts';

const MOST_LISTED = 50;
const QUEUE_TIMEOUT_MS = 1000;

export function roomRoutes(app: ZodApp, context: Context, opener: RoomOpener): void {
  const { config, store, limits, clock } = context;
  const layoutQueue = new KeyedQueue(QUEUE_TIMEOUT_MS);
  const quickPlay = new QuickPlay(store, clock);

  // Counted before the body is read, since a layout may have megabytes.
  const onRequest: onRequestHookHandler = (request, _reply, done) => {
    opener.count(request);
    done();
  };
  const newRoom = { onRequest, bodyLimit: config.MAX_UPLOAD_BYTES };
  app.post('/api/rooms', { ...newRoom, schema: { body: newRoomSchema } }, (request, reply) => {
    const { layout, teams, match, ...settings } = request.body;
    if (!layout) {
      const plan = planRoom({ settings, teams, match }, limits);
      opener.chargeCells(request, plan.settings);
      return opener.create(reply, plan);
    }
    if (match?.games) throw new Refused(400, 'invalid', 'match.games cannot go with a layout.');
    // Checking a layout is most of the work, so its cells are charged even if it is then refused.
    const grid = gridOfRows(layout.rows, limits);
    if (typeof grid === 'string') throw new Refused(400, 'invalid', grid);
    opener.chargeCells(request, grid);
    return layoutQueue.run(addressOf(request), async () => {
      const work = context.workFor(() => addressOf(request));
      const plan = await work.planKnownBoard({
        layout,
        request: { settings, teams, match },
        limits,
      });
      if (typeof plan === 'string') throw new Refused(400, 'invalid', plan);
      return opener.create(reply, plan);
    });
  });

  app.get('/api/rooms', async (request) => {
    const base = baseUrlOf(request, config);
    const listed = limits.publicRooms ? await store.queries.listPublicRooms(MOST_LISTED) : [];
    return { rooms: listed.flatMap((room) => describeRoom(base, { ...room, role: 'play' }) ?? []) };
  });

  app.get('/api/rooms/:id', { schema: { params: idParams } }, (request) =>
    opener.summaryOf(request, request.params.id),
  );

  app.post('/api/quick-play', { schema: { body: quickPlaySchema } }, async (request, reply) => {
    if (!limits.publicRooms)
      throw new Refused(403, 'turned-off', 'This server has no public rooms.');
    const { mode = 'coop' } = request.body;
    const player = await askerOf(request, store);
    const key = await quickPlay.findRoom(mode, player?.id, async () => {
      opener.count(request);
      const plan = planRoom({ settings: { mode } }, limits);
      opener.chargeCells(request, plan.settings);
      return (await opener.create(reply, { ...plan, public: true, quickPlay: true })).id;
    });
    return opener.summaryOf(request, key);
  });
}

function planRoom(request: EveningRequest, limits: Limits): RoomPlan {
  const evening = resolveEvening(request, limits);
  if (typeof evening === 'string') throw new Refused(400, 'invalid', evening);
  return evening;
}
