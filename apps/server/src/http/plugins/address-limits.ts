import { once } from 'node:events';
import { because } from '@sappers/protocol';
import { RateLimiter, type Clock } from '@sappers/room';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { peoplePerAddress } from '../../config.ts';
import { KeyedQueue } from '../../limits/keyed-queue.ts';
import { addressOf, type Context } from '../context.ts';
import { RateLimited } from '../errors.ts';

/** An open home page asks six times a minute. */
const REQUESTS_PER_PERSON = 12;
/** A slow request holds up its address's next one no longer than this, so the queue can't grow. */
const QUEUE_TIMEOUT_MS = 10;

/** Gives a function that counts a request against its address, and throws past `most` a minute. */
export function minuteLimit(
  most: number,
  cause: 'request-rate' | 'room-rate',
  clock: Clock,
): (request: FastifyRequest) => void {
  const limiter = new RateLimiter<string>({ perSecond: most / 60, burst: most }, clock);
  return (request) => {
    const address = addressOf(request);
    if (limiter.take(address)) return;
    throw new RateLimited(limiter.waitMs(address), because(cause, { most }));
  };
}

/** Requests share the store with moves, so an address's requests are counted, and run one at a time. */
export function limitAddresses(app: FastifyInstance, { config, clock }: Context): void {
  const count = minuteLimit(peoplePerAddress(config) * REQUESTS_PER_PERSON, 'request-rate', clock);
  const queue = new KeyedQueue(QUEUE_TIMEOUT_MS);

  app.addHook('preHandler', async (request, reply) => {
    if (!isLimited(request)) return;
    count(request);
    await new Promise<void>((proceed) => {
      void queue.run(addressOf(request), () => answer(reply, proceed));
    });
  });
}

/** New rooms have a limit of their own, and the operator has none. */
function isLimited({ method, routeOptions: { url = '' } }: FastifyRequest): boolean {
  if (method === 'POST' && url === '/api/rooms') return false;
  return /^\/(r|c|api(?!\/admin))\//.test(url);
}

/** Lets a request go on to its route, and resolves once it is over. */
async function answer(reply: FastifyReply, proceed: () => void): Promise<void> {
  const hasGone = reply.request.socket.destroyed;
  if (hasGone) reply.hijack();
  proceed();
  if (!hasGone) await once(reply.raw, 'close');
}
