import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '@sappers/model';
import type { BoardMaker, Clock } from '@sappers/room';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { DestinationStream } from 'pino';
import { stripBasePath } from './base-path.ts';
import { basePathOf, limitsOf, type Config } from './config.ts';
import type { Context } from './http/context.ts';
import { answerError } from './http/errors.ts';
import { limitAddresses } from './http/plugins/address-limits.ts';
import { declineOtherUpgrades } from './http/plugins/other-upgrades.ts';
import { secure } from './http/plugins/security.ts';
import { validateWithZod } from './http/plugins/validation.ts';
import { RoomOpener } from './http/room-opener.ts';
import { adminRoutes } from './http/routes/admin.ts';
import { challengeRoutes } from './http/routes/challenges.ts';
import { ownRoomRoutes } from './http/routes/own-rooms.ts';
import { pages, tidyPageUrl } from './http/routes/pages.ts';
import { playerRoutes } from './http/routes/players.ts';
import { progressRoutes } from './http/routes/progress.ts';
import { replayRoutes } from './http/routes/replays.ts';
import { roomRoutes } from './http/routes/rooms.ts';
import { serverRoutes } from './http/routes/server.ts';
import { standingsRoutes } from './http/routes/standings.ts';
import { uploadRoutes } from './http/routes/uploads.ts';
import { CellBudget } from './limits/cell-budget.ts';
import { DiskBudget } from './limits/disk-budget.ts';
import { openLog } from './log.ts';
import { startRetention } from './retention.ts';
import { RoomRegistry } from './rooms/registry.ts';
import type { Services } from './services.ts';
import { serveSockets } from './socket/sockets.ts';
import { openSqliteStore } from './store/sqlite/sqlite-store.ts';
import { compress, systemClock, systemRandom, watchLoopLoad } from './system.ts';
import { WorkerPool, type Work } from './threads/pool.ts';
import { RoomThread } from './threads/room-thread.ts';

export interface AppOptions {
  /** Once it is aborted, `/readyz` says no. */
  readonly stopping?: AbortSignal;
  // The rest are for tests, which bring their own time, load, boards, chance and log.
  readonly clock?: Clock;
  readonly loopLoad?: () => number;
  readonly boards?: BoardMaker;
  /** For keys, ids and names. */
  readonly random?: Random;
  readonly logTo?: DestinationStream;
}

/** The whole server, not yet listening. Closing it stores and answers all that it has taken. */
export async function buildApp(config: Config, options: AppOptions = {}): Promise<FastifyInstance> {
  const log = openLog(config.LOG_LEVEL, options.logTo);
  // Most servers have neither of these, and needn't load their libraries.
  const metrics = config.METRICS_TOKEN
    ? new (await import('./metrics.ts')).Metrics(config.METRICS_TOKEN)
    : undefined;
  const cluster = config.DATABASE_URL
    ? await (await import('./cluster/cluster.ts')).joinCluster(config.DATABASE_URL, config, log)
    : undefined;
  const store = cluster?.store ?? (await openSqliteStore(config.DATA_DIR, log));
  const pool = new WorkerPool();
  const clock = options.clock ?? systemClock;
  const disk = new DiskBudget(config, clock, log);
  // A cluster's disk is the database's, which no node can see.
  if (!cluster) await disk.watch(config.DATA_DIR);
  const workFor = (addressOf: () => string): Work => {
    const work = pool.workFor(addressOf);
    return { ...work, boards: options.boards ?? work.boards };
  };
  const services: Services = {
    store,
    log,
    clock,
    loopLoad: options.loopLoad ?? watchLoopLoad(),
    sleep,
    compress,
    meter: metrics,
    limits: limitsOf(config),
    budget: new CellBudget(config, clock),
    random: options.random ?? systemRandom,
    disk,
    workFor,
    ...workFor(() => 'server'),
  };
  const roomThread = new RoomThread(services);
  const rooms = new RoomRegistry(services, roomThread);
  const context: Context = { ...services, config, rooms };

  const loggerInstance: FastifyBaseLogger = log;
  const app = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.TRUST_PROXY,
    // Only the routes that take a layout allow more.
    bodyLimit: 1024,
    requestTimeout: 60_000,
    forceCloseConnections: true,
    frameworkErrors: answerError,
    rewriteUrl: tidyPageUrl,
    routerOptions: { ignoreTrailingSlash: true },
  });
  const stopRetention = await startRetention(services);
  app.addHook('onClose', async () => {
    disk.close();
    await stopRetention();
    await roomThread.close();
    await pool.close();
    await store.close();
  });

  app.setErrorHandler(answerError);
  await secure(app, config);
  limitAddresses(app, context);
  const routes = validateWithZod(app);
  serverRoutes(routes, context, options.stopping);
  if (config.ADMIN_TOKEN) adminRoutes(routes, context, config.ADMIN_TOKEN);
  metrics?.serve(app, rooms);
  const opener = new RoomOpener(context);
  roomRoutes(routes, context, opener);
  challengeRoutes(routes, context, opener);
  standingsRoutes(routes, context);
  ownRoomRoutes(routes, context);
  replayRoutes(routes, context);
  playerRoutes(routes, context);
  progressRoutes(routes, context);
  uploadRoutes(routes, context);
  await pages(routes, context);
  serveSockets(app, config, rooms, services, cluster);
  cluster?.serve(app, rooms);
  stripBasePath(app.server, basePathOf(config));
  declineOtherUpgrades(app.server);
  return app;
}
