import {
  Agent,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';

/** Where a request is passed on to, and with which headers. */
export interface Hop {
  readonly nodeId: string;
  readonly address: string;
  readonly headers: IncomingHttpHeaders;
}

/** Passes requests and WebSockets to other nodes, byte for byte. */
export class Hops {
  readonly #agent = new Agent({ keepAlive: true, timeout: 30_000 });
  /** The node at the far end of each one that is open. */
  readonly #open = new Map<{ destroy(): void }, string>();

  passRequest(request: IncomingMessage, response: ServerResponse, hop: Hop): void {
    const { method, url: path } = request;
    const options = { method, path, headers: hop.headers, agent: this.#agent };
    const onward = httpRequest(`http://${hop.address}`, options, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers);
      answer.on('error', () => response.destroy()).pipe(response);
    });
    onward.on('error', () => {
      if (response.headersSent) response.destroy();
      else response.writeHead(503).end();
    });
    this.#open.set(onward, hop.nodeId);
    response.on('close', () => {
      this.#open.delete(onward);
      if (!response.writableFinished) onward.destroy();
    });
    request.pipe(onward);
  }

  passUpgrade(request: IncomingMessage, client: Duplex, head: Buffer, hop: Hop): void {
    const { hostname, port } = new URL(`http://${hop.address}`);
    const host = hostname.replace(/^\[|\]$/g, '');
    const owner = connect({ host, port: Number(port || 80), noDelay: true });
    const headers = Object.entries(hop.headers).flatMap(([name, values = []]) =>
      [values].flat().map((value) => `${name}: ${value}\r\n`),
    );
    owner.write(`GET ${request.url ?? '/'} HTTP/1.1\r\n${headers.join('')}\r\n`, 'latin1');
    owner.write(head);

    this.#open.set(client, hop.nodeId);
    client.on('close', () => {
      this.#open.delete(client);
      owner.destroy();
    });
    owner.on('error', () => client.destroy());
    // The owner's last words are passed on, but a client that never hangs up is not waited for.
    client.on('finish', () => client.destroy());
    // Pipes pass back-pressure on, so the owner's bound on unread output holds through the hop.
    client.pipe(owner).pipe(client);
  }

  /** A frozen node closes nothing, so its players would hang on until their pings ran out. */
  cutAllBut(liveNodes: { has(nodeId: string): boolean }): void {
    for (const [hop, nodeId] of this.#open) if (!liveNodes.has(nodeId)) hop.destroy();
  }

  close(): void {
    this.cutAllBut(new Set());
    this.#agent.destroy();
  }
}
