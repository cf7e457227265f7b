// How long Play takes for one address, while another does its worst.
import { loadavg } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { PROTOCOL_VERSION, roomSummarySchema } from '@sappers/protocol';
import { makeSecret, RoomClient, type TransportFactory } from '@sappers/sdk';
import { io } from 'socket.io-client';
import { Program } from '../../test/cluster/rig/programs.ts';
import { atMost, flags, percentile, report, rounded } from '../report.ts';
import { withServer } from '../scratch-server.ts';
import { HOARDS, NUISANCES } from './nuisances.ts';

const PLAYS = flags.quick ? 5 : 20;
const PAUSE_MS = 400;
const TARGET_MS = 1000;
const NEIGHBOUR = fileURLToPath(new URL('neighbour.ts', import.meta.url));
/** The neighbour comes from loopback itself. */
const ELSEWHERE = { 'x-forwarded-for': '192.0.2.1' };

function transportFromElsewhere(url: string): TransportFactory {
  const token = makeSecret();
  return ({ key, session }, { welcome, update, bye, lost }) => {
    const auth = { protocol: PROTOCOL_VERSION, token, session };
    const options = { auth, query: { key }, extraHeaders: ELSEWHERE, transports: ['websocket'] };
    const socket = io(url, { ...options, forceNew: true, reconnection: false });
    socket.on('welcome', welcome).on('update', update).on('bye', bye).on('connect_error', lost);
    return {
      command: (command) => socket.emit('command', command),
      pointer: () => undefined,
      close: () => socket.off().disconnect(),
    };
  };
}

/** From asking for a room with the default settings, until its board can be played. */
async function timePlay(url: string): Promise<number> {
  const startedAt = performance.now();
  const answer = await fetch(`${url}api/rooms`, { method: 'POST', headers: ELSEWHERE });
  const { id } = roomSummarySchema.parse(await answer.json());
  const player = new RoomClient(transportFromElsewhere(url), id);
  await player.until(({ round }) => round.phase === 'running');
  player.close();
  return performance.now() - startedAt;
}

async function measure(url: string, name: string): Promise<number[]> {
  // The first board starts a thread.
  await timePlay(url);
  const neighbour = new Program(process.execPath, [...process.execArgv, NEIGHBOUR, name, url]);
  const times: number[] = [];
  try {
    const sign = name in HOARDS ? 'at its worst' : 'begun';
    await neighbour.until('it is ready', () => Promise.resolve(neighbour.output.includes(sign)));
    while (times.length < PLAYS) {
      await delay(PAUSE_MS);
      times.push(await timePlay(url));
    }
  } finally {
    if ((await neighbour.end('SIGKILL')) !== null) times.length = 0;
  }
  if (times.length === 0) throw new Error(`It gave up:\n${neighbour.output}`);
  return times;
}

const rows = [];
for (const name of Object.keys({ ...HOARDS, ...NUISANCES })) {
  if (flags.only && !name.includes(flags.only)) continue;
  const settings = { TRUST_PROXY: 'loopback' };
  const times = await withServer(settings, [], ({ url }) => measure(url, name));
  rows.push({
    'an address that': name,
    median: rounded(percentile(times, 0.5)),
    slowest: rounded(percentile(times, 1)),
    'load average': rounded(loadavg()[0] ?? 0),
  });
}
console.log("Another address's Play, in ms:");
console.table(rows);
report(
  rows.map((row) => atMost(`slowest Play: ${row['an address that']}`, row.slowest, TARGET_MS)),
);
