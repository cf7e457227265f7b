import { expect, test } from 'vitest';
import { openRoom, turnedAway } from '../../../../test/support/memory-room.ts';
import { OK, refused, reveal } from '../../../../test/support/play.ts';

test('a race may have as many boards as fit the cells of a room', async () => {
  const settings = { rows: Array(10).fill('*.........'), mode: 'race', players: 4 };
  const [ada] = (await openRoom({ ...settings, limits: { roomCells: 300 } })).clients;

  expect(await ada.send({ type: 'start' })).toEqual(refused('too-many-cells'));
  await ada.send({ type: 'remove', seat: 4 });
  expect(await ada.send({ type: 'start' })).toEqual(OK);
});

test('a room takes its number of players and watchers, and a long-empty seat is given away', async () => {
  const limits = { players: 3, watchers: 2 };
  const { clock, room, clients } = await openRoom({ players: 3, limits });
  const [ada, bob] = clients;
  await room.watch();
  await room.watch();

  expect(await turnedAway(room.watch())).toBe('room-full');
  expect(await turnedAway(room.enter())).toBe('room-full');
  bob.close();
  await ada.until(({ members }) => !members[1].online);
  expect(await turnedAway(room.enter())).toBe('room-full');
  clock.advance(60_000);

  const { view } = await room.enter();
  expect(view.members.map(({ seat }) => seat)).toEqual([1, 3, 4]);
});

test('a name may have 32 code points and a message 500, in any script', async () => {
  const [ada] = (await openRoom({ players: 1 })).clients;

  expect(await ada.send({ type: 'rename', name: '𠮷'.repeat(32) })).toEqual(OK);
  expect(await ada.send({ type: 'rename', name: 'a'.repeat(33) })).toEqual(
    refused('too-large', 'long-name', { most: 32 }),
  );
  expect(await ada.send({ type: 'chat', text: '💣'.repeat(500) })).toEqual(OK);
  expect(await ada.send({ type: 'chat', text: 'a'.repeat(501) })).toEqual(
    refused('too-large', 'long-message', { most: 500 }),
  );
});

test('a round takes 200,000 moves and one for each cell, and can still be ended', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  await reveal(clients[0], 'D3');
  room.drop();
  const checkpoint = JSON.parse(room.store.room.checkpoint);
  checkpoint.game.facts.players[0].effort.marks = 200_033;
  room.store.room.checkpoint = JSON.stringify(checkpoint);
  const ada = await room.enter({ as: clients[0] });

  expect([await reveal(ada, 'A1'), await reveal(ada, 'A3')]).toEqual([
    OK,
    refused('too-large', 'most-moves', { most: 200_035 }),
  ]);
  expect(await ada.send({ type: 'stop' })).toEqual(OK);
});
