import { expect, test } from 'vitest';
import { openRoom, turnedAway } from '../../../../test/support/memory-room.ts';
import { caughtUp, flag, OK, refused, reveal, rowsOf } from '../../../../test/support/play.ts';

const closedWith = (client) => client.until(() => false).catch((error) => error.bye.code);
const seesAway = (client, seat) =>
  client.until(({ members }) => !members.find((member) => member.seat === seat).online);

test('a guest is refused every host power, and nothing changes', async () => {
  const [ada, bob] = (await openRoom({ players: 3 })).clients;
  await reveal(ada, 'D3');
  await flag(ada, 'A2');
  await caughtUp(bob);
  const before = structuredClone(bob.view);

  for (const command of [
    { type: 'setRoom', title: 'Mine now', locked: true, public: true, capacity: 1 },
    { type: 'handOver', seat: 2 },
    { type: 'mute', seat: 3, muted: true },
    { type: 'remove', seat: 3 },
    { type: 'clearFlags', seat: 1 },
    { type: 'replaceLinks' },
    { type: 'addBot', strength: 'easy' },
    { type: 'start' },
    { type: 'stop' },
    { type: 'next' },
    { type: 'next', settings: { mode: 'race' } },
  ]) {
    expect(await bob.send(command), command.type).toEqual(refused('not-host'));
  }
  expect(bob.view).toEqual(before);
});

test('a lock and a cap keep newcomers out, but never a seated player', async () => {
  const { room, clients } = await openRoom();
  const [ada, bob] = clients;

  await ada.send({ type: 'setRoom', capacity: 2 });
  expect(await turnedAway(room.enter())).toBe('room-full');
  await ada.send({ type: 'setRoom', capacity: 5, locked: true, title: ' Friday\u0007  night ' });
  expect(await turnedAway(room.enter())).toBe('room-locked');
  bob.close();

  const { view } = await room.enter({ as: bob });
  expect(view).toMatchObject({ seat: 2, room: { title: 'Friday night', locked: true } });
  expect((await room.watch()).view.seat).toBeNull();
});

test('a removed player is told, and their token opens neither link again', async () => {
  const { room, clients } = await openRoom();
  const [ada, bob] = clients;

  expect(await ada.send({ type: 'remove', seat: 2 })).toEqual(OK);
  expect(await closedWith(bob)).toBe('removed');
  room.drop();

  expect(await turnedAway(room.enter({ as: bob }))).toBe('removed');
  expect(await turnedAway(room.watch({ as: bob }))).toBe('removed');
  expect(ada.view.members).toHaveLength(1);
});

test('a muted player cannot chat, even after leaving and coming back', async () => {
  const { room, clients } = await openRoom();
  const [ada, bob] = clients;

  await ada.send({ type: 'mute', seat: 2, muted: true });
  expect(await bob.send({ type: 'chat', text: 'hi' })).toEqual(refused('muted'));
  expect(await bob.send({ type: 'leave' })).toEqual(OK);
  const back = await room.enter({ as: bob });
  expect(await back.send({ type: 'chat', text: 'hi' })).toEqual(refused('muted'));

  await ada.send({ type: 'mute', seat: back.view.seat, muted: false });
  expect(await back.send({ type: 'chat', text: 'hi' })).toEqual(OK);
});

test("the host clears one player's flags, and ends the round", async () => {
  const [ada, bob] = (await openRoom()).clients;
  await reveal(ada, 'D3');
  await flag(ada, 'A2');
  await flag(bob, 'A1');
  await flag(bob, 'G1');

  await ada.send({ type: 'clearFlags', seat: 2 });
  expect(rowsOf(ada).slice(0, 2)).toEqual(['?10001?', 'f10001?']);

  await ada.send({ type: 'stop' });
  expect(ada.view.round.result.outcome).toBe('stopped');
  expect(ada.view.room).toMatchObject({ wins: 0, losses: 0 });
});

test('after a minute away the longest-present player acts as host, until the owner is back', async () => {
  const { clock, room, clients } = await openRoom({ players: 3 });
  const [ada, bob] = clients;
  ada.close();
  await seesAway(bob, 1);

  clock.advance(59_999);
  expect(await bob.send({ type: 'setRoom', title: 'x' })).toEqual(refused('not-host'));
  clock.advance(1);
  await bob.until((view) => view.room.host === 2);
  expect(await bob.send({ type: 'remove', seat: 1 })).toEqual(refused('not-allowed', 'owner-only'));
  expect(await bob.send({ type: 'handOver', seat: 3 })).toEqual(
    refused('not-allowed', 'owner-only'),
  );

  const back = await room.enter({ as: ada });
  expect(back.view.room.host).toBe(1);
  await back.send({ type: 'handOver', seat: 3 });
  expect(back.view.room).toMatchObject({ owner: 3, host: 3 });
});

test('when the owner leaves for good, the room passes on', async () => {
  const [ada, bob] = (await openRoom()).clients;
  await ada.send({ type: 'leave' });
  expect(await closedWith(ada)).toBe('left');
  await bob.until(({ room }) => room.owner === 2);
});

test('a locked room stays locked, and in the family, when its owner leaves while the rest are away', async () => {
  const { room, clients } = await openRoom();
  const [ada, bob] = clients;
  await ada.send({ type: 'setRoom', locked: true });
  bob.close();
  await seesAway(ada, 2);

  await ada.send({ type: 'leave' });

  expect(await turnedAway(room.enter())).toBe('room-locked');
  expect((await room.enter({ as: bob })).view.room.owner).toBe(2);
});
