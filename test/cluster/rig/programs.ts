import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const PATIENCE_MS = 60_000;
const KEPT_OUTPUT = 1_000_000;

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
  ];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(`There is no ${name} on PATH. Install postgresql, caddy and nginx.`);
}

/** A child process that doesn't outlive this one. */
export class Program {
  /** The latest of what it has printed. */
  output = '';
  readonly child: ChildProcess;
  readonly exited: Promise<number | null>;

  constructor(command: string, args: string[], options: SpawnOptions = {}) {
    const child = (this.child = spawn(command, args, options));
    running.add(child);
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output = (this.output + text).slice(-KEPT_OUTPUT);
      });
    }
    this.exited = once(child, 'close').then(() => {
      running.delete(child);
      return child.exitCode;
    });
  }

  end(signal: NodeJS.Signals): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }

  /** Fails with the program's output if it ends first, or takes too long. */
  async until(what: string, holds: () => Promise<unknown>): Promise<void> {
    const hasEnded = (): boolean => !running.has(this.child);
    await waitUntil(what, async () => hasEnded() || (await holds().catch(() => false)));
    if (hasEnded()) throw new Error(`It ended before ${what}:\n${this.output}`);
  }
}

export async function waitUntil(what: string, holds: () => unknown): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await delay(25);
  }
}

export async function answersOk(url: string): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(2000) });
  await response.arrayBuffer();
  return response.ok;
}

export async function listenOnLoopback(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = server.address();
  return typeof address === 'object' && address ? address.port : port;
}

let nextPort = 10_000 + (process.pid % 200) * 100;

/** Below the range for outgoing connections, so that none takes it while its program restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const probe = createServer();
    const port = await listenOnLoopback(probe, nextPort++).catch(() => null);
    if (port === null) continue;
    await once(probe.close(), 'close');
    return port;
  }
}
