import { secretSchema } from '@sappers/protocol';
import type { Player } from '@sappers/room';
import type { FastifyRequest, onRequestHookHandler } from 'fastify';
import { hashOf, isSameSecret } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import { Refused } from './errors.ts';

const CHALLENGE = { 'www-authenticate': 'Bearer' };

function bearerOf({ headers }: FastifyRequest): string {
  return /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
}

/** The hash of the player's token, if the request has one. */
function optionalTokenHashOf(request: FastifyRequest): string | null {
  const token = secretSchema.safeParse(bearerOf(request)).data;
  return token === undefined ? null : hashOf(token);
}

/** Who is asking, on a route that also answers without a token. */
export async function askerOf(request: FastifyRequest, store: Store): Promise<Player | null> {
  const tokenHash = optionalTokenHashOf(request);
  return tokenHash === null ? null : store.queries.findPlayer(tokenHash);
}

/** For a route that needs the token. */
export function tokenHashOf(request: FastifyRequest): string {
  const hash = optionalTokenHashOf(request);
  if (hash !== null) return hash;
  const message = 'Send the player\'s token as "Authorization: Bearer <token>".';
  throw new Refused(401, 'no-token', message, CHALLENGE);
}

/** A hook that lets in only those who know the operator's token, which `setting` names. */
export function requireBearer(setting: string, token: string): onRequestHookHandler {
  return (request, _reply, done) => {
    if (isSameSecret(bearerOf(request), token)) done();
    else done(new Refused(401, 'wrong-token', `That is not this server's ${setting}.`, CHALLENGE));
  };
}
