// What the pages cost in Chromium: to load, to press, to pan and to hold in memory.
import { mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRoom } from '@sappers/sdk';
import { buildApp, parseConfig } from '@sappers/server';
import { chromium } from 'playwright-core';
import { ADVICE, findChromium } from '../../test/support/chromium.ts';
import { atMost, flags, percentile, report, rounded } from '../report.ts';
import { halfOpenRoom } from './half-open.ts';
import { Tab, type FirstLoad, type FrameCost } from './tab.ts';

const PAN_ROUNDS = flags.quick ? 3 : 9;
const PAN_FRAMES = 120;
const PRESSES = flags.quick ? 5 : 30;
const NO_LIMIT = '1000000';

const executablePath = findChromium();
if (!executablePath) throw new Error(`No browser was found. ${ADVICE}`);

const folder = mkdtempSync(join(tmpdir(), 'sappers-bench-'));
// The rate limit is lifted only so that half a million cells can be opened in good time.
const limits = { MAX_COMMAND_RATE: NO_LIMIT, MAX_COMMAND_BURST: NO_LIMIT };
const app = await buildApp(parseConfig({ DATA_DIR: folder, LOG_LEVEL: 'error', ...limits }));
const base = `${await app.listen({ port: 0, host: '127.0.0.1' })}/`;
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });

interface Subject {
  readonly name: string;
  readonly openShare: number;
  readonly tab: Tab;
  readonly joinBytes: number;
  readonly pans: FrameCost[];
  readonly heaps: number[];
}

async function firstLoadOf(url: string, ready?: string, locale?: string): Promise<FirstLoad> {
  const tab = await Tab.open(browser, url, ready, locale);
  await tab.close();
  return tab.firstLoad;
}

async function visitHalfOpen(side: number): Promise<Subject> {
  const { url, openShare } = await halfOpenRoom(base, side);
  const sockets: Socket[] = [];
  const watch = (socket: Socket): void => void sockets.push(socket);
  app.server.on('connection', watch);
  const tab = await Tab.open(browser, url);
  app.server.off('connection', watch);
  const joinBytes = sockets.reduce(
    (sum, { bytesRead, bytesWritten }) => sum + bytesRead + bytesWritten,
    0,
  );
  const heaps = [await tab.heapBytes()];
  return { name: `${side}×${side}`, openShare, tab, joinBytes, pans: [], heaps };
}

const median = ({ pans }: Subject, cost: keyof FrameCost): number =>
  percentile(
    pans.map((pan) => pan[cost]),
    0.5,
  );
const heapMegabytes = ({ heaps }: Subject): number => Math.max(...heaps) / 1e6;

try {
  const home = await firstLoadOf(base, '.new-game');
  const room = await firstLoadOf((await createRoom(base)).url);
  const lobby = await firstLoadOf((await createRoom(base, { mode: 'race' })).url, '.lobby');
  // Russian has the largest file of all the languages.
  const russianHome = await firstLoadOf(base, '.new-game', 'ru');
  const russianRoom = await firstLoadOf((await createRoom(base)).url, undefined, 'ru');

  const small = await visitHalfOpen(100);
  const huge = await visitHalfOpen(1000);
  // The two take turns, so that whatever else the machine does falls on both.
  for (let round = 0; round < PAN_ROUNDS; round++) {
    for (const { tab, pans, heaps } of [small, huge]) {
      pans.push(await tab.pan(PAN_FRAMES));
      heaps.push(await tab.heapBytes());
    }
  }
  const presses = [];
  while (presses.length < PRESSES) presses.push(await huge.tab.framesToShowPress());

  console.table(
    [small, huge].map((subject) => ({
      board: subject.name,
      'open %': rounded(100 * subject.openShare),
      'script ms/frame': rounded(median(subject, 'scriptMs')),
      'main thread ms/frame': rounded(median(subject, 'mainThreadMs')),
      'join KB': rounded(subject.joinBytes / 1000),
      'script KB': rounded(subject.tab.firstLoad.scriptBytes / 1000),
      'heap MB': rounded(heapMegabytes(subject)),
    })),
  );
  const panMs = median(huge, 'scriptMs');
  report([
    atMost("script in the home page's first load, KB gzipped", home.scriptBytes / 1000, 60),
    atMost("script in a room's first load, KB gzipped", room.scriptBytes / 1000, 90),
    atMost("the same, in a race's lobby", lobby.scriptBytes / 1000, 90),
    atMost('the home page in Russian', russianHome.scriptBytes / 1000, 60),
    atMost('a room in Russian', russianRoom.scriptBytes / 1000, 90),
    atMost('font in a first load, KB', Math.max(home.fontBytes, room.fontBytes) / 1000, 40),
    atMost('frames until a press is drawn, at worst', Math.max(...presses), 1),
    atMost('pan script, 1000×1000 over 100×100', panMs / median(small, 'scriptMs'), 1.5),
    atMost('pan script on 1000×1000, ms a frame', panMs, 8),
    atMost('joining 1000×1000, KB on the wire', huge.joinBytes / 1000, 500),
    atMost('heap with 1000×1000, MB', heapMegabytes(huge), 100),
  ]);
} finally {
  await browser.close();
  await app.close();
  rmSync(folder, { recursive: true, force: true });
}
