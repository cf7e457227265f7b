import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { buildApp } from './app.ts';
import { basePathOf, parseConfig, type Config } from './config.ts';
import { inContainer, lanUrlOf } from './lan.ts';
import { messageOf, StartupError } from './startup-error.ts';

/** Past this, a stop is not going to be clean. Whatever was acknowledged is stored already. */
const STOP_TIMEOUT_MS = 7000;

/** Serves until SIGTERM or SIGINT. Throws a `StartupError` if it can't start. */
export async function serve(env: NodeJS.ProcessEnv): Promise<void> {
  const config = parseConfig(env);
  const stopping = new AbortController();
  const app = await buildApp(config, { stopping: stopping.signal });
  try {
    await listen(app, config);
  } catch (error) {
    await app.close();
    throw new StartupError(listenProblem(error, config));
  }

  // A node goes on serving for a moment after it turns unready, until the balancer has noticed.
  const drainMs = config.DATABASE_URL ? config.DRAIN_MS : 0;
  stopping.signal.addEventListener('abort', () => {
    // Engine.IO leaves a timer of 30 s behind for a long-polling client that has vanished.
    setTimeout(() => void app.close().then(() => process.exit()), drainMs);
    setTimeout(() => process.exit(1), drainMs + STOP_TIMEOUT_MS).unref();
  });
  for (const signal of ['SIGTERM', 'SIGINT'] as const) process.on(signal, () => stopping.abort());
  console.log(greeting(app, config));
}

async function listen(app: FastifyInstance, { HOST, PORT }: Config): Promise<void> {
  const hasIpv6 = Object.values(networkInterfaces()).some((addresses) =>
    addresses?.some(({ family }) => family === 'IPv6'),
  );
  const everywhere = hasIpv6 ? '::' : '0.0.0.0';
  // Given "localhost", Fastify opens a second server for IPv6, which Socket.IO isn't attached to.
  const host = HOST === 'localhost' ? '127.0.0.1' : (HOST ?? everywhere);
  // Fastify would log a line for every interface; the greeting says it better.
  const { level } = app.log;
  app.log.level = 'silent';
  await app.listen({ port: PORT, host });
  app.log.level = level;
}

function listenProblem(error: unknown, { HOST, PORT }: Config): string {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'EADDRINUSE') return `Port ${PORT} is already in use. Set PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${PORT}. Set PORT to another.`;
  return `Can't listen on HOST ${HOST ?? '(all)'} and PORT ${PORT}: ${messageOf(error)}.`;
}

function greeting(app: FastifyInstance, config: Config): string {
  const address = app.server.address();
  if (address === null || typeof address === 'string') return 'Sappers is running.';
  const { HOST = '::', PUBLIC_URL } = config;
  const onThisMachine = HOST === '::' || HOST === '0.0.0.0' ? 'localhost' : HOST;
  const host = onThisMachine.includes(':') ? `[${onThisMachine}]` : onThisMachine;
  const lines = [`Sappers is running at http://${host}:${address.port}${basePathOf(config)}`];

  const lanUrl = lanUrlOf(app.server);
  if (PUBLIC_URL) lines.push(`Invites point to ${PUBLIC_URL}`);
  else if (lanUrl) {
    lines.push(`On the same network: ${lanUrl}`);
    if (inContainer)
      lines.push(
        "That is the container's network. Set PUBLIC_URL to the address that friends will use.",
      );
  }
  return lines.join('\n');
}
