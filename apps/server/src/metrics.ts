import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { requireBearer } from './http/bearer.ts';
import type { RoomRegistry } from './rooms/registry.ts';
import type { ServerMeter } from './services.ts';

/** This node's figures, for Prometheus. */
export class Metrics implements ServerMeter {
  readonly #registry = new Registry();
  readonly #rooms = new Gauge(this.#named('rooms', 'Rooms in memory.'));
  readonly #players = new Gauge(this.#named('players', 'People who are in their seats.'));
  readonly #moves = new Counter(this.#named('moves_total', 'Moves that the rules accepted.'));
  readonly #refusals = new Counter({
    ...this.#named('refusals_total', 'Commands and connections that were refused.'),
    labelNames: ['code'],
  });
  readonly #commits = new Histogram({
    ...this.#named('commit_seconds', 'How long a room waited for the store.'),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });

  constructor(private readonly token: string) {
    // Memory, CPU, collections and the event loop's delay.
    collectDefaultMetrics({ register: this.#registry });
  }

  moved(): void {
    this.#moves.inc();
  }

  refused(code: string): void {
    this.#refusals.inc({ code });
  }

  committed(milliseconds: number): void {
    this.#commits.observe(milliseconds / 1000);
  }

  serve(app: FastifyInstance, rooms: RoomRegistry): void {
    const onRequest = requireBearer('METRICS_TOKEN', this.token);
    app.get('/metrics', { onRequest }, (_request, reply) => {
      const count = rooms.count();
      this.#rooms.set(count.rooms);
      this.#players.set(count.players);
      reply.type(this.#registry.contentType);
      return this.#registry.metrics();
    });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `sappers_${name}`, help, registers: [this.#registry] };
  }
}
