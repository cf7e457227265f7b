import rateLimit from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { addressGroupOf } from '../address-group.ts';
import type { Config } from '../config.ts';
import { Refused } from './errors.ts';
import type { ZodApp } from './validation.ts';

type Counter = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Gives a function that counts one new room against its address, and refuses past the limit. */
export async function newRoomLimit(app: ZodApp, config: Config): Promise<Counter> {
  await app.register(rateLimit, { global: false });
  const countRequest = app.createRateLimit({
    max: config.MAX_ADDRESS_NEW_ROOMS,
    timeWindow: '1 minute',
    keyGenerator: (request) => addressGroupOf(request.ip),
  });
  return async (request, reply) => {
    const count = await countRequest(request);
    if (count.isAllowed || !count.isExceeded) return;
    reply.header('retry-after', count.ttlInSeconds);
    throw new Refused(429, 'rate-limited', `One address can make ${count.max} rooms a minute.`);
  };
}
