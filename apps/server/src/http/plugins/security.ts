import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../../config.ts';
import { isOwnOrigin } from '../../origin.ts';
import { Refused } from '../errors.ts';

const SELF = "'self'";
const NONE = "'none'";

export async function secure(app: FastifyInstance, config: Config): Promise<void> {
  // Browsers refuse these headers on plain HTTP, with an error in the console.
  const isHttps = config.PUBLIC_URL?.startsWith('https:') ?? false;
  await app.register(helmet, {
    contentSecurityPolicy: {
      // The defaults would upgrade every request to HTTPS, which blanks the page on a LAN.
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        connectSrc: [SELF, ({ headers }) => ownSockets(headers.host)],
        baseUri: [SELF],
        formAction: [SELF],
        objectSrc: [NONE],
        frameAncestors: [NONE],
      },
    },
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
    xFrameOptions: { action: 'deny' },
  });

  app.addHook('onRequest', (request, reply, done) => {
    // A replay says otherwise for itself.
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    const reads = request.method === 'GET' || request.method === 'HEAD';
    if (reads || isOwnOrigin(request.raw, config)) done();
    else done(new Refused(403, 'wrong-origin', 'This origin is not allowed. Is PUBLIC_URL set?'));
  });
}

/** Older Safari doesn't count a WebSocket to the page's own host as 'self'. */
function ownSockets(host = ''): string {
  return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : '';
}
