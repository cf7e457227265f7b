import type { ServerInfo } from '@sappers/protocol';
import { inContainer, isLoopback, lanUrlOf } from '../../lan.ts';
import type { Context } from '../context.ts';
import { Refused } from '../errors.ts';
import type { ZodApp } from '../plugins/validation.ts';

export function serverRoutes(
  app: ZodApp,
  { config, store, limits }: Context,
  stopping?: AbortSignal,
): void {
  app.get('/healthz', () => ({ status: 'ok' }));

  // A balancer must never be rate limited, so requests that overlap share one ping instead.
  let ping: Promise<void> | null = null;
  app.get('/readyz', async () => {
    if (stopping?.aborted) throw new Refused(503, 'unavailable', 'This server is stopping.');
    ping ??= store.ping().finally(() => (ping = null));
    await ping.catch(() => {
      throw new Refused(503, 'unavailable', 'This server cannot store moves just now.');
    });
    return { status: 'ok' };
  });

  app.get('/api/server', (request): ServerInfo => {
    // The machine's own addresses are no business of those who reach it from outside.
    const isLocal = isLoopback(request.ip) && isLoopback(request.hostname);
    const lanUrl = isLocal && !inContainer && !config.PUBLIC_URL ? lanUrlOf(app.server) : null;
    return { limits, publicUrl: config.PUBLIC_URL ?? null, lanUrl, inContainer };
  });
}
