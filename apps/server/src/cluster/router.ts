import { randomBytes } from 'node:crypto';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import proxyAddr from '@fastify/proxy-addr';
import { parseRoomKey } from '@sappers/protocol';
import type { Config } from '../config.ts';
import { isOwnOrigin } from '../origin.ts';
import { isSameSecret } from '../secrets.ts';
import type { Lease, Peer } from '../store/postgres/lease.ts';
import type { RoomOwnership } from '../store/postgres/room-ownership.ts';
import { takeListeners } from '../take-listeners.ts';
import { NodeProxy, type ProxyTarget } from './proxy.ts';

const SOCKET_PATH = '/socket.io/';
/** The receiving node's own secret, which only those who can read the database know. */
const SECRET_HEADER = 'x-sappers-hop';
const CLIENT_HEADER = 'x-sappers-client';
/** All that Engine.IO reads. Others, such as `Trailer`, aren't even valid on every request. */
const FORWARDED_HEADERS =
  /^(host|connection|upgrade|sec-websocket-.*|content-(type|length)|transfer-encoding|accept-encoding)$/;

type Route = ProxyTarget | 'here' | 'forbidden';

/** Sends each connection to the node that holds its room, before Engine.IO sees it. */
export class Router {
  readonly #proxy = new NodeProxy();
  #peers = new Map<string, Peer>();
  #closed = false;

  constructor(
    private readonly ownership: RoomOwnership,
    private readonly lease: Lease,
    private readonly config: Config,
  ) {
    lease.on('renewed', ({ peers }) => {
      this.#peers = new Map(peers.map((peer) => [peer.id, peer]));
      this.#proxy.disconnectAllBut(this.#peers);
    });
  }

  /** It names this node, so a long-polling client's later requests find it with no look-up. */
  newSessionId(): string {
    return `${this.lease.self.id}.${randomBytes(15).toString('base64url')}`;
  }

  /** The client's address, if another node has forwarded this request. */
  clientBehind({ headers }: IncomingMessage): string | undefined {
    const { [SECRET_HEADER]: secret, [CLIENT_HEADER]: client } = headers;
    if (typeof secret !== 'string' || typeof client !== 'string') return undefined;
    return isSameSecret(secret, this.lease.self.secret) ? client : undefined;
  }

  /** Routes each request before the server's present listeners see it. */
  intercept(server: Server): void {
    const serveRequest = takeListeners(server, 'request');
    server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      this.#dispatch(request, (route) => {
        if (route === 'here') serveRequest(request, response);
        else if (route === 'forbidden') response.writeHead(403).end();
        else this.#proxy.forwardRequest(request, response, route);
      });
    });

    const serveUpgrade = takeListeners(server, 'upgrade');
    server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      socket.on('error', () => socket.destroy());
      this.#dispatch(request, (route) => {
        if (route === 'here') serveUpgrade(request, socket, head);
        else if (route === 'forbidden') socket.destroy();
        else this.#proxy.forwardUpgrade(request, socket, head, route);
      });
    });
  }

  close(): void {
    this.#closed = true;
    this.#proxy.close();
  }

  #dispatch(request: IncomingMessage, follow: (route: Route) => void): void {
    if (!request.url?.startsWith(SOCKET_PATH)) {
      follow('here');
    } else if (SECRET_HEADER in request.headers) {
      // Never forwarded twice. If the room has moved since, the client is told to try again.
      follow(this.#closed || !this.clientBehind(request) ? 'forbidden' : 'here');
    } else {
      // If the database is out of reach, this node serves the request and answers `unavailable`.
      void this.#route(request)
        .catch(() => 'here' as const)
        .then((route) => {
          if (this.#closed || request.socket.destroyed) request.socket.destroy();
          else follow(route);
        })
        // Forwarding throws for a request that Node refuses to send. Only that request fails.
        .catch(() => request.socket.destroy());
    }
  }

  async #route(request: IncomingMessage): Promise<Route> {
    // Origin and address are checked before forwarding: only this node knows who connected to it.
    if (!isOwnOrigin(request, this.config)) return 'here';
    const client = proxyAddr(request, this.config.TRUST_PROXY);
    const node = await this.#nodeFor(new URL(request.url ?? '', 'http://node').searchParams);
    if (!node?.address || node.id === this.lease.self.id) return 'here';

    const own = Object.entries(request.headers).filter(([name]) => FORWARDED_HEADERS.test(name));
    const headers = {
      ...Object.fromEntries(own),
      [SECRET_HEADER]: node.secret,
      [CLIENT_HEADER]: client,
    };
    return { nodeId: node.id, address: node.address, headers };
  }

  async #nodeFor(query: URLSearchParams): Promise<Peer | null> {
    const nodeId = query.get('sid')?.split('.')[0];
    if (nodeId !== undefined) {
      // At the last heartbeat, a node that was just starting had no address yet.
      const known = this.#peers.get(nodeId);
      return known?.address ? known : this.ownership.findPeer(nodeId);
    }
    const key = parseRoomKey(query.get('key') ?? '');
    return key === null ? null : this.ownership.ownerOf(key, this.lease.held);
  }
}
