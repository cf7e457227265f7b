import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { makeRequestHead } from '../../request-head.ts';
import { takeListeners } from '../../take-listeners.ts';

/**
 * Some clients offer `Upgrade: h2c` with ordinary requests, and Node hands those to Socket.IO as it
 * does WebSockets. This has them read again without the offer. Call it after every other listener.
 */
export function declineOtherUpgrades(server: Server): void {
  const serveWebSocket = takeListeners(server, 'upgrade');
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const { method = 'GET', url = '/', httpVersion, headers, headersDistinct } = request;
    if (headers.upgrade?.toLowerCase() === 'websocket') {
      serveWebSocket(request, socket, head);
      return;
    }
    const withoutOffer = { ...headersDistinct, upgrade: undefined };
    const again = makeRequestHead(`${method} ${url} HTTP/${httpVersion}`, withoutOffer);
    socket.unshift(Buffer.concat([again, head]));
    server.emit('connection', socket);
  });
}
