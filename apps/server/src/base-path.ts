import type { IncomingMessage, Server } from 'node:http';

/**
 * Takes the sub-path off every request before anything routes it, so it doesn't matter
 * whether a proxy already has. Call it after Socket.IO has put its own listeners first.
 */
export function stripBasePath(server: Server, basePath: string): void {
  if (basePath === '/') return;
  const strip = (request: IncomingMessage): void => {
    const url = request.url ?? '/';
    if (url.startsWith(basePath)) request.url = url.slice(basePath.length - 1);
    else if (`${url.split('?')[0] ?? ''}/` === basePath) request.url = '/';
  };
  server.prependListener('request', strip);
  server.prependListener('upgrade', strip);
}
