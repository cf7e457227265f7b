import type { IncomingMessage } from 'node:http';
import type { Config } from './config.ts';

/** Whether a request comes from our own pages, or from a program, which names no origin. */
export function isOwnOrigin({ headers, socket }: IncomingMessage, config: Config): boolean {
  const { origin } = headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  if (config.PUBLIC_URL && new URL(config.PUBLIC_URL).origin === origin) return true;

  const viaProxy = config.TRUST_PROXY(socket.remoteAddress ?? '', 0);
  const hosts = [headers.host, viaProxy ? headers['x-forwarded-host'] : undefined];
  const { protocol, host } = new URL(origin);
  // A proxy may spell out the default port, which an origin never does.
  const spellings = [host, `${host}:${protocol === 'https:' ? 443 : 80}`];
  return hosts.some((own) => typeof own === 'string' && spellings.includes(own.toLowerCase()));
}
