import type { FastifyRequest } from 'fastify';
import { basePathOf, type Config } from '../config.ts';
import { addressGroupOf } from '../limits/address-group.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { Services } from '../services.ts';
import { Refused } from './errors.ts';

/** What routes work with. */
export interface Context extends Services {
  readonly config: Config;
  readonly rooms: RoomRegistry;
}

/** The address that links start with, ending in a slash. */
export function baseUrlOf(request: FastifyRequest, config: Config): string {
  if (config.PUBLIC_URL) return config.PUBLIC_URL;
  const own = `${request.protocol}://${request.host}${basePathOf(config)}`;
  if (URL.canParse(own)) return new URL(own).href;
  throw new Refused(400, 'invalid', 'The Host header is not valid.');
}

/** What counts as the client's address for a limit. */
export const addressOf = (request: FastifyRequest): string => addressGroupOf(request.ip);
