import type { onRequestHookHandler } from 'fastify';
import { isSameSecret } from '../ids.ts';
import { Refused } from './errors.ts';

/** A hook that lets in only those who know the operator's token, which `setting` names. */
export function requireBearer(setting: string, token: string): onRequestHookHandler {
  return (request, reply, done) => {
    const given = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (isSameSecret(given, token)) {
      done();
      return;
    }
    reply.header('www-authenticate', 'Bearer');
    done(new Refused(401, 'wrong-token', `That is not this server's ${setting}.`));
  };
}
