import { expect, onTestFinished, test, vi } from 'vitest';
import { openRoom } from '../../../test/support/memory-room.ts';
import { caughtUp, inPhase, OK, refused, reveal, startRound } from '../../../test/support/play.ts';

const botOf = (client) => client.view.members.find((member) => member.bot);

test('a bot that the host adds takes its turn in a hunt', async () => {
  const rows = ['*...*', '.....', '*.*.*'];
  const { clock, clients } = await openRoom({ rows, mode: 'hunt', players: 1 });
  const [ada] = clients;

  expect(await ada.send({ type: 'addBot', strength: 'hard' })).toEqual(OK);
  expect(botOf(ada)).toMatchObject({ seat: 2, online: true });
  await startRound(clock, ada);
  await reveal(ada, 'B1');

  await ada.until(({ round }) => round.boards[0].owners.includes(2));
});

test('a bot comes back after a restart, never hosts, and goes when it is removed', async () => {
  const { room, clock, clients } = await openRoom({ mode: 'race', players: 1 });
  const [ada] = clients;
  await ada.send({ type: 'addBot', strength: 'easy' });
  expect(await ada.send({ type: 'handOver', seat: 2 })).toEqual(
    refused('not-allowed', 'bot-as-owner'),
  );
  ada.close();

  room.drop();
  const bob = await room.enter();
  await bob.until(() => botOf(bob).online);
  clock.advance(60_000);
  await bob.until((view) => view.room.host === view.seat);

  expect(await bob.send({ type: 'remove', seat: 2 })).toEqual(OK);
  expect(await bob.send({ type: 'start' })).toEqual(OK);
  const { round, members } = await inPhase(bob, 'countdown');
  expect(round.players.map(({ seat }) => seat)).toEqual([3]);
  expect(members.map(({ seat }) => seat)).toEqual([1, 3]);
});

test('a bot that is removed just before it connects does not come back in another seat', async () => {
  const waits = [];
  const sleep = () => new Promise((resolve) => waits.push(resolve));
  const [ada] = (await openRoom({ players: 1, sleep })).clients;
  await ada.send({ type: 'addBot', strength: 'easy' });
  await expect.poll(() => waits).toHaveLength(1);

  await ada.send({ type: 'remove', seat: 2 });
  for (const resolve of waits) resolve();
  await caughtUp(ada);

  expect(ada.view.members).toHaveLength(1);
});

/** A bot's messages take no real time, in which the test's clock would run on. */
const noWait = () => Promise.resolve();

/** Lets time pass for the room and for its bots, which wait on real timers, until the match ends. */
async function playOut(clock, host) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  expect(await host.send({ type: 'start' })).toEqual(OK);
  while (!host.view.match?.ending) {
    clock.advance(100);
    await vi.advanceTimersByTimeAsync(100);
  }
  return host.view.match;
}

test('teams of bots play a series of races and contests to its podium', async () => {
  const match = { format: 'series', rounds: 3, games: [{ mode: 'race' }, { mode: 'contest' }] };
  const { clock, clients } = await openRoom({ players: 1, teams: 3, match, sleep: noWait });
  const [ada] = clients;
  await ada.send({ type: 'sitOut', sittingOut: true });
  for (let bots = 0; bots < 4; bots++) await ada.send({ type: 'addBot', strength: 'hard' });
  await ada.send({ type: 'fillTeams', strength: 'easy' });

  const { ending, entrants } = await playOut(clock, ada);

  expect(ending.reason).toBe('decided');
  expect(entrants.map(({ players }) => players.length)).toEqual([2, 2, 2]);
  expect(entrants[0].won).toBe(true);
  expect(entrants.flatMap(({ places }) => places.slice(0, 3))).not.toContain(null);
});

test('bots play a knockout to its podium after the only person has gone out', async () => {
  const { clock, clients } = await openRoom({
    players: 1,
    match: { format: 'knockout' },
    sleep: noWait,
  });
  const [ada] = clients;
  for (const strength of ['easy', 'medium', 'hard', 'hard'])
    await ada.send({ type: 'addBot', strength });

  const { ending, entrants } = await playOut(clock, ada);

  expect(ending.reason).toBe('decided');
  expect(entrants.map(({ outIn }) => outIn)).toEqual([null, 3, 2, 1, 1]);
  expect(entrants[0]).toMatchObject({ won: true, players: [{ bot: true }] });
  expect(entrants.at(-1).players).toMatchObject([{ id: ada.playerId }]);
});
