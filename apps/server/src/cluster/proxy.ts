import {
  Agent,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { makeRequestHead } from '../request-head.ts';

/** Where a request is forwarded to, and with which headers. */
export interface ProxyTarget {
  readonly nodeId: string;
  readonly address: string;
  readonly headers: IncomingHttpHeaders;
}

/** Forwards requests and WebSockets to other nodes, byte for byte. */
export class NodeProxy {
  readonly #agent = new Agent({ keepAlive: true, timeout: 30_000 });
  /** The open requests and sockets, each with the id of the node that it goes to. */
  readonly #open = new Map<{ destroy(): void }, string>();

  forwardRequest(request: IncomingMessage, response: ServerResponse, target: ProxyTarget): void {
    const { method, url: path } = request;
    const options = { method, path, headers: target.headers, agent: this.#agent };
    const onward = httpRequest(`http://${target.address}`, options, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      answer.on('error', () => response.destroy()).pipe(response);
    });
    onward.on('error', () => {
      if (response.headersSent) response.destroy();
      else response.writeHead(503).end();
    });
    this.#open.set(onward, target.nodeId);
    response.on('close', () => {
      this.#open.delete(onward);
      if (!response.writableFinished) onward.destroy();
    });
    request.pipe(onward);
  }

  forwardUpgrade(
    request: IncomingMessage,
    client: Duplex,
    head: Buffer,
    target: ProxyTarget,
  ): void {
    const { hostname, port } = new URL(`http://${target.address}`);
    const host = hostname.replace(/^\[|\]$/g, '');
    const owner = connect({ host, port: Number(port || 80), noDelay: true });
    owner.write(makeRequestHead(`GET ${request.url ?? '/'} HTTP/1.1`, target.headers));
    owner.write(head);

    this.#open.set(client, target.nodeId);
    client.on('close', () => {
      this.#open.delete(client);
      owner.destroy();
    });
    owner.on('error', () => client.destroy());
    // Once the owner has closed and its output is sent, don't wait for the client to close too.
    client.on('finish', () => client.destroy());
    // Pipes pass back-pressure on, so the owner's bound on unread output still holds.
    client.pipe(owner).pipe(client);
  }

  /** A frozen node closes nothing, so its players would otherwise wait for a ping to time out. */
  disconnectAllBut(liveNodes: { has(nodeId: string): boolean }): void {
    for (const [stream, nodeId] of this.#open) if (!liveNodes.has(nodeId)) stream.destroy();
  }

  close(): void {
    this.disconnectAllBut(new Set());
    this.#agent.destroy();
  }
}
