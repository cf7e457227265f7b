import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Random } from '@sappers/model';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { pino, type DestinationStream } from 'pino';
import { stripBasePath } from './base-path.ts';
import { systemClock, type Clock } from './clock.ts';
import { basePathOf, limitsOf, type Config } from './config.ts';
import type { Context } from './http/context.ts';
import { answerErrors } from './http/errors.ts';
import { pages } from './http/pages.ts';
import { playerRoutes } from './http/player-routes.ts';
import { replayRoutes } from './http/replay-routes.ts';
import { roomRoutes } from './http/room-routes.ts';
import { secure } from './http/security.ts';
import { serverRoutes } from './http/server-routes.ts';
import { validateWithZod } from './http/validation.ts';
import { systemRandom } from './ids.ts';
import { Budget } from './rooms/budget.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Layouts, Services } from './rooms/services.ts';
import { serveSockets } from './socket/sockets.ts';
import { openSqliteStore } from './store/sqlite/sqlite-store.ts';
import { WorkerPool } from './work/pool.ts';

/** Stand-ins for time and chance, for tests. */
export interface AppOptions {
  readonly clock?: Clock;
  readonly layouts?: Layouts;
  /** For keys, ids and names. */
  readonly random?: Random;
  readonly logTo?: DestinationStream;
}

/** The whole server, not yet listening. Closing it stores and answers all that it has taken. */
export async function buildApp(config: Config, options: AppOptions = {}): Promise<FastifyInstance> {
  // A request's URL may hold a room's key, so only its route is ever logged.
  const serializers = { req: () => undefined };
  const log = pino({ level: config.LOG_LEVEL, serializers }, options.logTo);
  const store = await openSqliteStore(config.DATA_DIR);
  const pool = new WorkerPool();
  const services: Services = {
    store,
    log,
    layouts: options.layouts ?? pool,
    think: (question) => pool.think(question),
    clock: options.clock ?? systemClock,
    random: options.random ?? systemRandom,
    limits: limitsOf(config),
    budget: new Budget(config.MAX_NODE_ROOMS, config.MAX_NODE_CELLS),
  };
  const rooms = new Rooms(services);
  const context: Context = { ...services, config, rooms };

  const app = Fastify<Server, IncomingMessage, ServerResponse, FastifyBaseLogger>({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.TRUST_PROXY,
    bodyLimit: config.MAX_UPLOAD_BYTES,
    requestTimeout: 60_000,
    forceCloseConnections: true,
    routerOptions: { ignoreTrailingSlash: true },
  });
  app.addHook('onClose', async () => {
    await pool.close();
    await store.close();
  });

  answerErrors(app);
  await secure(app, config);
  const routes = validateWithZod(app);
  serverRoutes(routes, context);
  await roomRoutes(routes, context);
  replayRoutes(routes, context);
  playerRoutes(routes, context);
  await pages(routes, context);
  serveSockets(app, config, rooms, services);
  stripBasePath(app.server, basePathOf(config));
  return app;
}
