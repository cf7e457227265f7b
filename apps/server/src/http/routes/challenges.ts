import { challengeObstacle, dayRequestSchema, newChallengeSchema } from '@sappers/protocol';
import type { Challenge, RoomSummary } from '@sappers/protocol';
import type { RoomPlan, StoredReplayHead } from '@sappers/room';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { endOfDay } from '../../challenges/calendar.ts';
import { DAILY_SETTINGS, describeDaily, loadDailyBoard } from '../../challenges/daily.ts';
import { Ghosts } from '../../challenges/ghosts.ts';
import { challengeIdOf, findChallenge, isId, parseLayout } from '../../challenges/source.ts';
import { storeChallenge, tryRoomId } from '../../challenges/source.ts';
import { describeTable, listOwnChallenges, type Viewer } from '../../challenges/table.ts';
import { identify } from '../../identify.ts';
import { KeyedQueue } from '../../limits/keyed-queue.ts';
import { loadReplayHead } from '../../replays/stored.ts';
import { askedDay } from '../asked-day.ts';
import { askerOf, tokenHashOf } from '../bearer.ts';
import { addressOf, baseUrlOf, type Context } from '../context.ts';
import { Refused } from '../errors.ts';
import { idParams, type ZodApp } from '../plugins/validation.ts';
import type { RoomOpener } from '../room-opener.ts';

/** A challenge's row, and the row of each of its first tries, with their indexes. */
const CHALLENGE_BYTES = 500;
const TRY_BYTES = 150;

const byQuery = z.object({ by: z.string().refine(isId, "must be a player's id").optional() });

type TryPlan = Pick<RoomPlan, 'settings' | 'origin' | 'layout' | 'dayEndsAt'>;

/** Challenges, and the daily board, which is the server's own. A try is a room for one player. */
export function challengeRoutes(app: ZodApp, context: Context, opener: RoomOpener): void {
  const { config, store, disk, clock } = context;
  const { queries } = store;
  const ghosts = new Ghosts(context);
  // Making one may take a pass over the round's moves, so a repeated request waits for the first.
  const making = new KeyedQueue(Infinity);

  async function boardOf(id: string): Promise<TryPlan> {
    const board = await findChallenge(store, id);
    if (board) return { ...board, origin: { kind: 'challenge', id } };
    throw new Refused(404, 'unknown-challenge', 'There is no challenge at this link.');
  }

  async function describe(request: FastifyRequest, id: string, viewer: Viewer): Promise<Challenge> {
    const { settings } = await boardOf(id);
    const table = await describeTable(store, id, viewer, (replay, player) =>
      ghosts.paceOf(replay, player, addressOf(request)),
    );
    const named = table.own ?? table.challenger;
    const url = `${baseUrlOf(request, config)}c/${id}${named ? `/${named.player}` : ''}`;
    return { id, url, settings, ...table };
  }

  async function create(
    request: FastifyRequest,
    replay: string,
    head: StoredReplayHead,
  ): Promise<void> {
    const obstacle = challengeObstacle(head.settings, head.result);
    if (obstacle !== null) throw new Refused(400, 'invalid', obstacle);
    opener.count(request);
    disk.charge(addressOf(request), CHALLENGE_BYTES + TRY_BYTES * head.cast.length);
    await storeChallenge(store, replay, head);
  }

  /** The room is made on the first call. It lets only its player in, and has no second round on this board. */
  async function openTry(
    reply: FastifyReply,
    challengeId: string,
    plan: () => Promise<TryPlan>,
  ): Promise<RoomSummary> {
    const { request } = reply;
    const tokenHash = tokenHashOf(request);
    const known = await queries.findPlayer(tokenHash);
    const key = known && (await queries.findPlayKey(tryRoomId(challengeId, known.id)));
    if (key !== null) return opener.summaryOf(request, key);
    // They played the round that it was made from, or their try's room is gone.
    if (known && (await queries.hasTried(challengeId, known.id)))
      throw new Refused(409, 'already-tried', 'You have had your one try at this board.');

    opener.count(request);
    const board = await plan();
    opener.chargeCells(request, board.settings);
    const player = await identify(context, tokenHash, addressOf(request));
    const id = tryRoomId(challengeId, player.id);
    const room = { ...board, minesAsked: null, locked: true, onlyFor: player.id };
    return opener.create(reply, room, id).catch(async (error: unknown) => {
      // The same request, sent twice, may have just made the room on another node.
      const duplicate = await queries.findPlayKey(id);
      if (duplicate === null) throw error;
      return opener.summaryOf(request, duplicate);
    });
  }

  app.post('/api/challenges', { schema: { body: newChallengeSchema } }, async (request, reply) => {
    const { replay } = request.body;
    const player = await queries.findPlayer(tokenHashOf(request));
    const head = await loadReplayHead(store, replay);
    if (!head) throw new Refused(404, 'unknown-replay', 'There is no such replay.');
    const playerId = head.cast.find(({ id, bot }) => id === player?.id && !bot)?.id;
    if (playerId === undefined)
      throw new Refused(403, 'not-your-round', 'Only a player of a round can make it a challenge.');
    if (head.origin.kind === 'daily')
      throw new Refused(400, 'invalid', "The daily board is the server's own challenge already.");

    const id = challengeIdOf(replay, head.origin);
    await making.run(id, async () => {
      if (head.origin.kind === 'challenge' || (await queries.hasTried(id, playerId))) return;
      await create(request, replay, head);
      reply.status(201);
    });
    return describe(request, id, { playerId, by: playerId });
  });

  const oneChallenge = { schema: { params: idParams, querystring: byQuery } };
  app.get('/api/challenges/:id', oneChallenge, async (request) => {
    const viewer = { playerId: (await askerOf(request, store))?.id, by: request.query.by };
    return describe(request, request.params.id, viewer);
  });

  app.post('/api/challenges/:id/try', { schema: { params: idParams } }, async (request, reply) => {
    const board = await boardOf(request.params.id);
    return openTry(reply, request.params.id, () => Promise.resolve(board));
  });

  app.get('/api/me/challenges', async (request) => {
    const player = await queries.findPlayer(tokenHashOf(request));
    return { challenges: player ? await listOwnChallenges(store, player.id) : [] };
  });

  app.post('/api/daily', { schema: { body: dayRequestSchema } }, (request, reply) => {
    const day = askedDay(request.body, clock.date());
    return openTry(reply, day, async () => {
      const { boards } = context.workFor(() => addressOf(request));
      return {
        settings: DAILY_SETTINGS,
        origin: { kind: 'daily', day },
        layout: parseLayout(await loadDailyBoard(day, { store, boards })),
        dayEndsAt: endOfDay(day, request.body),
      };
    });
  });

  app.get('/api/daily', { schema: { querystring: dayRequestSchema } }, async (request) => {
    const asked = { ...request.query, day: askedDay(request.query, clock.date()) };
    return describeDaily(store, (await askerOf(request, store))?.id, asked, clock.date());
  });
}
