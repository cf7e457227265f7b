import { expect, test } from 'vitest';
import { openRoom } from '../../../test/support/memory-room.ts';
import { inPhase, OK, refused, reveal, startRound } from '../../../test/support/play.ts';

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
  expect(await ada.send({ type: 'handOver', seat: 2 })).toEqual(refused('not-allowed'));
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
