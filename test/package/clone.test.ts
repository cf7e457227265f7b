import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import {
  cloneInto,
  DRIVER,
  DRIVER_BINARY,
  emptyFolder,
  launch,
  newShell,
  run,
} from './clean-machine.ts';
import { playRound } from './play-round.ts';

// These tests are one story, in order, in one clone.
const cwd = emptyFolder();
const start = (settings) => {
  const env = newShell({ NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', ...settings });
  return launch(['npm', 'start'], { cwd, env });
};
/** SQLite removes its log only when it is closed properly. */
const openLogs = () => readdirSync(join(cwd, 'data')).filter((name) => name.endsWith('-wal'));

beforeAll(() => {
  cloneInto(cwd);
  // The image's test compiles the driver. Here it is the one package that isn't missing.
  cpSync(DRIVER, join(cwd, DRIVER), { recursive: true });
});

test('npm start installs, builds and serves under NODE_ENV=production, and Ctrl+C stops it', async () => {
  const server = await start();
  expect(server.printed).toContain('Installing dependencies');
  await playRound(server.url);
  expect(openLogs()).toHaveLength(1);

  server.signalAll('SIGINT');
  await server.ended;
  expect(openLogs()).toEqual([]);
  const lockfile = readFileSync(join(cwd, 'package-lock.json'), 'utf8');
  expect(lockfile).toBe(readFileSync('package-lock.json', 'utf8'));
  expect(lockfile).not.toMatch(/"resolved": "http/);
});

test('the next start only builds what changed, and SIGTERM to npm alone stops it', async () => {
  appendFileSync(join(cwd, 'apps/client/public/favicon.svg'), '<!-- edited -->');
  const server = await start();
  expect(server.printed).not.toContain('Installing dependencies');
  expect(await (await fetch(`${server.url}favicon.svg`)).text()).toContain('edited');

  server.child.kill('SIGTERM');
  await server.ended;
  expect(openLogs()).toEqual([]);
});

test('npx sappers works in a built checkout', async () => {
  const { stdout } = await run(['npx', '--no', '--', 'sappers', '--version'], { cwd });
  expect(stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test("a driver that won't load is built again, and if that fails the start says what it needs", async () => {
  writeFileSync(join(cwd, DRIVER_BINARY), 'built for another Node');
  const starting = start({ npm_config_ignore_scripts: 'true' });
  await expect(starting).rejects.toThrow(/Building SQLite's driver[^]*a C\+\+ compiler/);
});
