import { setTimeout as delay } from 'node:timers/promises';
import { PROTOCOL_VERSION, type NewRoom } from '@sappers/protocol';
import {
  ApiError,
  createRoom,
  fetchReplay,
  joinRoom,
  makeSecret,
  type RoomClient,
} from '@sappers/sdk';
import { io } from 'socket.io-client';
import { Wire } from '../server/wire.ts';

const LARGEST = { width: 1000, height: 1000 };
const newIdentity = (): object => ({
  protocol: PROTOCOL_VERSION,
  token: makeSecret(),
  session: makeSecret(),
});

async function enterNewRoom(url: string, settings: NewRoom): Promise<RoomClient> {
  const client = joinRoom((await createRoom(url, settings)).url);
  await client.until();
  return client;
}

async function openLargestBoards(url: string): Promise<void> {
  const player = await enterNewRoom(url, { ...LARGEST, mines: 1000, noGuess: false });
  do await player.reveal(0);
  while ((await player.send({ type: 'next' })).ok);
  player.close();
}

async function replayLargestBoard(url: string): Promise<void> {
  const empty = '.'.repeat(LARGEST.width);
  const rows = Array.from({ length: LARGEST.height }, (_, y) =>
    y === 1 ? '*'.repeat(LARGEST.width) : empty,
  );
  const player = await enterNewRoom(url, { layout: { rows } });
  await player.reveal(0);
  await player.send({ type: 'stop' });
  await fetchReplay(url, player.view?.round.replay ?? '');
  player.close();
}

function unlessLimited(error: unknown): void {
  if (!(error instanceof ApiError) || error.status !== 429) throw error;
}

/** What one client can do to a server. Each goes on until its process is ended. */
export const NUISANCES: Readonly<Record<string, (url: string) => Promise<never>>> = {
  /** 5,000 commands a second, coming back whenever it is cut off. */
  async floods(url) {
    const { id: key } = await createRoom(url, { noGuess: false });
    const socket = io(url, {
      query: { key },
      auth: newIdentity(),
      transports: ['websocket'],
      reconnectionDelay: 100,
    });
    for (let n = 1; ;) {
      await delay(10);
      for (const last = n + 50; socket.connected && n < last; n++) {
        socket.emit('command', { n, round: 1, type: 'mark', cell: n % 256, mark: 'question' });
      }
    }
  },

  /** 50 connections that fetch nothing, in a room that is played as fast as is allowed. */
  async 'never reads'(url) {
    const player = await enterNewRoom(url, {
      width: 200,
      height: 200,
      mines: 4000,
      lives: null,
      noGuess: false,
    });
    const endpoint = `${url}socket.io/?EIO=4&transport=polling&key=${player.view?.keys.watch ?? ''}`;
    for (let count = 0; count < 50; count++) {
      const sid = /"sid":"([^"]+)"/.exec(await (await fetch(endpoint)).text())?.[1] ?? '';
      const body = `40${JSON.stringify(newIdentity())}`;
      await (await fetch(`${endpoint}&sid=${sid}`, { method: 'POST', body })).text();
    }
    for (let move = 0; ; move++) {
      void player.reveal((move * 7919) % 40_000);
      await delay(25);
    }
  },

  /** The largest no-guess boards, and the strongest bots thinking about a large one. */
  async 'asks for boards and analyses'(url) {
    const host = await enterNewRoom(url, { width: 300, height: 300, lives: null, noGuess: false });
    await host.reveal(0);
    for (let count = 0; count < 8; count++) await host.send({ type: 'addBot', strength: 'hard' });
    for (;;) {
      await enterNewRoom(url, { ...LARGEST, mines: 200_000, noGuess: true, hard: true }).catch(
        unlessLimited,
      );
      await delay(1000);
    }
  },

  /** Has 200 watchers of its own sent a million-cell board, again and again. */
  async 'fills a large room with watchers'(url) {
    const host = await enterNewRoom(url, { ...LARGEST, mines: 50_000, noGuess: false });
    const endpoint = `${url}socket.io/?EIO=4&transport=websocket&key=${host.view?.keys.watch ?? ''}`;
    for (let count = 0; count < 200; count++) {
      const wire: Wire = new Wire(new URL(endpoint), {
        open: () => wire.send(`40${JSON.stringify(newIdentity())}`),
        message: () => undefined,
        closed: () => undefined,
      });
    }
    for (;;) {
      await delay(1000);
      await host.reveal(0);
      await host.send({ type: 'stop' });
      await host.send({ type: 'next' });
    }
  },

  /** Twenty at a time, each as a new player. */
  async 'joins and hangs up'(url) {
    const { id: key } = await createRoom(url, { noGuess: false });
    const visit = async (): Promise<never> => {
      for (;;) {
        const options = { query: { key }, auth: newIdentity(), forceNew: true };
        const socket = io(url, { ...options, transports: ['websocket'] });
        await new Promise<void>((resolve) => socket.once('connect', resolve));
        socket.disconnect();
      }
    };
    return Promise.race(Array.from({ length: 20 }, visit));
  },

  /** Brings a million-cell board of its own, plays it, and fetches its replay. */
  async 'uploads boards and fetches replays'(url) {
    for (;;) await Promise.all([replayLargestBoard(url).catch(unlessLimited), delay(1000)]);
  },

  /** A million cells with one click, again and again, in as many new rooms as it may have. */
  async 'opens the largest boards'(url) {
    for (;;) {
      await Promise.all([openLargestBoards(url).catch(unlessLimited), delay(1000)]);
    }
  },
};

const HARD = { width: 50, height: 50, mines: 900, noGuess: true, hard: true };

/** Hard boards in 480 rooms, each asking for its next as soon as it has one. */
async function askForHardBoards(url: string): Promise<never> {
  const keepAsking = async (host: RoomClient): Promise<void> => {
    for (;;) {
      await host.until(({ round }) => round.phase !== 'preparing');
      if (!(await host.send({ type: 'next' })).ok) await delay(1000);
    }
  };
  for (let batch = 0; batch < 24; batch++) {
    const hosts = await Promise.all(Array.from({ length: 20 }, () => enterNewRoom(url, HARD)));
    for (const host of hosts) void keepAsking(host);
  }
  console.log('at its worst');
  for (;;) await delay(1000);
}

/** 16 hard bots in each of 30 rooms, while the largest no-guess boards are being made. */
async function keepBotsThinking(url: string): Promise<never> {
  const playWithBots = async (): Promise<void> => {
    const host = await enterNewRoom(url, {
      width: 50,
      height: 50,
      mines: 700,
      lives: null,
      noGuess: false,
    });
    await host.reveal(0);
    for (let count = 0; count < 16; count++) await host.send({ type: 'addBot', strength: 'hard' });
  };
  await Promise.all(Array.from({ length: 30 }, playWithBots));
  const largest = { ...LARGEST, mines: 200_000, noGuess: true, hard: true };
  for (let count = 0; count < 7; count++) await enterNewRoom(url, largest);
  console.log('at its worst');
  for (;;) await delay(1000);
}

/** What an address can build up over some minutes. Each says when it has. */
export const HOARDS: typeof NUISANCES = {
  'asks for hard boards in 480 rooms': askForHardBoards,
  'keeps 480 bots and the largest boards going': keepBotsThinking,
};
