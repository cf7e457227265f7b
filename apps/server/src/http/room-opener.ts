import { cellCount, type Grid } from '@sappers/model';
import type { RoomSummary } from '@sappers/protocol';
import type { RoomPlan } from '@sappers/room';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { tooFast } from '../limits/cell-budget.ts';
import { addressOf, baseUrlOf, type Context } from './context.ts';
import { RateLimited, Refused } from './errors.ts';
import { minuteLimit } from './plugins/address-limits.ts';
import { describeRoom, findRoom } from './room-summary.ts';

/** How long an empty room stays in memory. */
const ROOM_LEAVES_MS = 30_000;

/** The steps of making a room, within an address's limits, for every route that makes one. */
export class RoomOpener {
  readonly #takeNewRoom: (request: FastifyRequest) => void;

  constructor(private readonly context: Context) {
    this.#takeNewRoom = minuteLimit(
      context.config.MAX_ADDRESS_NEW_ROOMS,
      'room-rate',
      context.clock,
    );
  }

  async summaryOf(request: FastifyRequest, key: string): Promise<RoomSummary> {
    const { store, config } = this.context;
    const found = await findRoom(store, key);
    if (!found) throw new Refused(404, 'unknown-room', 'There is no room at this link.');
    const room = describeRoom(baseUrlOf(request, config), found);
    if (!room) throw new Error("A room's summary is damaged.");
    return room;
  }

  /** Throws if this address may make no room just now. */
  count(request: FastifyRequest): void {
    const { disk } = this.context;
    if (disk.spaceRefusal) throw new Refused(503, 'server-full', disk.spaceRefusal);
    const refusal = disk.refusalFor(addressOf(request));
    if (refusal) throw new RateLimited(refusal.waitMs, refusal.why);
    this.#takeNewRoom(request);
  }

  chargeCells(request: FastifyRequest, grid: Grid): void {
    const { budget } = this.context;
    const waitMs = budget.takeForNewRoom(addressOf(request), cellCount(grid));
    if (waitMs > 0) throw new RateLimited(waitMs, tooFast(budget.limits));
  }

  async create(reply: FastifyReply, plan: RoomPlan, id?: string): Promise<RoomSummary> {
    const created = await this.context.rooms.create(plan, addressOf(reply.request), id);
    if (typeof created === 'string') {
      reply.status(201);
      return this.summaryOf(reply.request, created);
    }
    if (created.code === 'slow-down') throw new RateLimited(ROOM_LEAVES_MS, created);
    throw new Refused(503, 'server-full', created);
  }
}
