import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRoom, playAsBot } from '@sappers/sdk';
import { think } from '@sappers/solver';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seeded } from '../support/seeded.ts';
import {
  caughtUp,
  cellOf,
  enter,
  flag,
  inPhase,
  openRoom,
  openServer,
  reveal,
  startRound,
} from '../support/table.ts';

const BEGINNER = { width: 9, height: 9, mines: 10 };
/** From D3, all opens but a coin flip between A1 and A2. */
const COIN_FLIP = ['*......', '.......', '**.....', '.......', '.......'];

async function seatBot(room, options = {}) {
  const client = await enter(room.url, { bot: true });
  const random = vi.fn(seeded('bot'));
  const refusals = [];
  client.on('refusal', (command, { code }) => command.cell !== 1e9 && refusals.push(code));
  const stop = playAsBot(client, { strength: 'hard', random, speed: 1000, ...options });
  onTestFinished(stop);
  return Object.assign(client, { random, refusals });
}

async function roomWithAda(settings) {
  const server = await openServer();
  const room = await createRoom(server.url, settings);
  return { clock: server.clock, room, ada: await enter(room.url) };
}

const standingOf = (bot, view) =>
  view.round.result.standings.find(({ seat }) => seat === bot.view.seat);

test('in co-op a bot leaves the first reveal to Ada, and then clears the board unharmed', async () => {
  const { room, ada } = await roomWithAda({ ...BEGINNER, hard: true });
  const bot = await seatBot(room, { strength: 'easy' });
  await inPhase(bot, 'running');
  await caughtUp(bot);
  expect(bot.random).not.toHaveBeenCalled();

  await reveal(ada, 'E5');
  const view = await inPhase(ada, 'ended');
  expect(view.round.result.outcome).toBe('won');
  expect(standingOf(bot, view).hits).toBe(0);
  expect(bot.refusals).toEqual([]);
});

test.each(['race', 'contest'])(
  'a bot is ready for a %s, wins it, and plays the rematch',
  async (mode) => {
    const { clock, room, ada } = await roomWithAda({ ...BEGINNER, mode });
    const bot = await seatBot(room);
    await ada.until(({ members }) => members.some((member) => member.bot && member.ready));
    for (let round = 0; round < 2; round++) {
      await startRound(clock, ada);
      await ada.send({ type: 'resign' });
      const view = await inPhase(ada, 'ended');
      expect(standingOf(bot, view)).toMatchObject({ place: 1, hits: 0 });
    }
    expect(bot.refusals).toEqual([]);
  },
);

test('a bot plays Hunt to its end, and only in its turn', async () => {
  const { clock, room, ada } = await roomWithAda({ mode: 'hunt' });
  const bot = await seatBot(room, {
    think: async (question) => structuredClone(think(structuredClone(question))),
  });
  onTestFinished(playAsBot(ada, { strength: 'easy', random: seeded('ada'), speed: 1000 }));
  await startRound(clock, ada);
  const view = await inPhase(ada, 'ended');
  expect(view.round.result.standings[0].score).toBeGreaterThanOrEqual(26);
  expect(standingOf(bot, view).reveals).toBeGreaterThan(0);
  expect(bot.refusals).toEqual([]);
});

test('a bot rests while Ada is away, and goes on when she is back', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  await reveal(ada, 'D3');
  const watcher = await enter(room.url.replace(/[^/]+$/, ada.view.keys.watch));
  ada.close();
  await watcher.until(({ members }) => !members[0].online);
  const bot = await seatBot(room);
  await caughtUp(bot);
  expect(bot.random).not.toHaveBeenCalled();

  await enter(room.url, { token: ada.token });
  expect((await inPhase(bot, 'ended')).round.result.outcome).toBe('won');
});

test("a bot is not misled by Ada's wrong flag", async () => {
  const { room, clients } = await openRoom({ players: 1, lives: 1 });
  const [ada] = clients;
  await reveal(ada, 'D3');
  await flag(ada, 'A1');
  const bot = await seatBot(room);
  expect((await inPhase(bot, 'ended')).round.result.outcome).toBe('won');
});

test('a teammate shows Ada a forced guess before it takes it, even if thinking fails at first', async () => {
  const { room, clients } = await openRoom({ rows: COIN_FLIP, players: 1 });
  const [ada] = clients;
  const pinged = new Promise((resolve) =>
    ada.on('ping', (_, cell) => resolve([cell, ada.view.round.phase])),
  );
  const busy = vi.fn(async (question) => think(question)).mockRejectedValueOnce(new Error('Busy.'));
  await reveal(ada, 'D3');
  const bot = await seatBot(room, { think: busy, speed: 20 });
  const [cell, phase] = await pinged;
  expect([cellOf(ada, 'A1'), cellOf(ada, 'A2')]).toContain(cell);
  expect(phase).toBe('running');
  await expect.poll(() => ada.cursors.get(bot.view.seat)).toBe(cell);
  expect((await inPhase(ada, 'ended')).round.result.outcome).toBe('won');
});

test('a frozen bot plans no move', async () => {
  const { clock, room, clients } = await openRoom({ mode: 'race', players: 1 });
  const client = await enter(room.url, { bot: true });
  await startRound(clock, clients[0], client);
  await reveal(client, 'A2');
  const random = vi.fn(seeded('bot'));
  onTestFinished(playAsBot(client, { strength: 'hard', random, speed: 1000 }));
  await caughtUp(client);
  expect(random).not.toHaveBeenCalled();
});

test('sappers bot joins from outside, is marked, plays, and leaves when it is stopped', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  const args = ['dist/sappers.js', 'bot', room.url, '--strength', 'hard', '--name', 'Deep Mine'];
  const child = spawn(process.execPath, args);
  onTestFinished(() => void child.kill());
  const closed = once(child, 'close');
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));

  await ada.until(({ members }) => members.some(({ bot, name }) => bot && name === 'Deep Mine'));
  await reveal(ada, 'D3');
  expect((await inPhase(ada, 'ended')).round.result.outcome).toBe('won');
  await expect.poll(() => output).toMatch(/Playing as Deep Mine[^]*Co-op\./);
  child.kill('SIGINT');
  expect(await closed).toEqual([0, null]);
  await ada.until(({ members }) => members.length === 1);
});

test.each([
  ['series', { mode: 'race', teams: 2, match: { format: 'series', rounds: 2 } }],
  ['knockout', { mode: 'contest', match: { format: 'knockout' } }],
])('four bots play a %s to its podium while Ada sits out', async (_, evening) => {
  const { clock, room, ada } = await roomWithAda({ ...BEGINNER, ...evening });
  await ada.send({ type: 'sitOut', sittingOut: true });
  for (let bots = 0; bots < 4; bots++) await seatBot(room);
  // On a clock that stood still, all racers would tie.
  ada.on('events', () => ada.view.round.phase === 'running' && clock.advance(1));
  await ada.send({ type: 'start' });

  const isWaiting = ({ round, lobby }) => round.phase === 'countdown' || lobby.startsAt !== null;
  let view;
  while (!(view = await ada.until((now) => now.match.ending || isWaiting(now))).match.ending) {
    clock.advance((view.lobby.startsAt ?? view.round.startedAt) - clock.now());
    await caughtUp(ada);
  }
  const { ending, entrants } = view.match;
  expect([ending.reason, entrants[0].won]).toEqual(['decided', true]);
  expect(entrants.flatMap(({ players }) => players.map(({ bot }) => bot))).toEqual(
    Array(4).fill(true),
  );
});
