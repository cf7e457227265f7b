import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import {
  caughtUp,
  flag,
  LAST_SAFE_CELLS,
  OK,
  refused,
  reveal,
  rowsOf,
  startRound,
} from '../../../../test/support/play.ts';

const messagesOf = ({ view }) => view.lines.filter(({ kind }) => kind === 'chat');

test('two tabs with one token are one player, who is away only when both are closed', async () => {
  const { room, clients } = await openRoom();
  const [ada, bob] = clients;
  const secondTab = await room.enter({ as: bob });
  expect(secondTab.view.seat).toBe(2);

  await Promise.all([flag(bob, 'A2'), flag(secondTab, 'A4')]);
  bob.close();
  await reveal(secondTab, 'D3');
  await caughtUp(ada);
  expect(ada.view.members).toMatchObject([{ online: true }, { online: true }]);
  expect(rowsOf(ada).join('').match(/f/g)).toHaveLength(2);

  secondTab.close();
  await ada.until(({ members }) => !members[1].online);
});

test('a flood of chat is throttled for its sender alone', async () => {
  const { clock, clients } = await openRoom();
  const [ada, bob] = clients;

  const flood = Array.from({ length: 10 }, (_, n) => bob.send({ type: 'chat', text: `${n}` }));
  expect((await Promise.all(flood)).slice(5, 7)).toEqual([OK, refused('slow-down', 'chat-rate')]);
  expect(await ada.send({ type: 'chat', text: 'hush' })).toEqual(OK);
  expect(messagesOf(ada)).toHaveLength(7);

  clock.advance(1000);
  expect(await bob.send({ type: 'chat', text: 'sorry' })).toEqual(OK);
});

test("a racer's cursor and pings reach nobody until the round is over", async () => {
  const { clock, clients } = await openRoom({ mode: 'race' });
  const [ada, bob] = clients;
  const pings = [];
  ada.on('ping', (_, cell) => pings.push(cell));
  await startRound(clock, ada, bob);

  bob.ping(1);
  await caughtUp(bob);
  await ada.send({ type: 'stop' });
  ada.ping(2);

  await expect.poll(() => pings).toEqual([2]);
});

test('readiness shows in the lobby, and is cleared when the round starts', async () => {
  const { clock, clients } = await openRoom({ mode: 'race' });
  const [ada, bob] = clients;

  await bob.send({ type: 'ready', ready: true });
  await ada.until(({ members }) => members[1].ready);
  await startRound(clock, ada);

  expect(ada.view.members[1].ready).toBe(false);
});

test('hints are counted in the result, and refused where they are off', async () => {
  const [ada] = (await openRoom({ players: 1 })).clients;
  await reveal(ada, 'D3');
  expect(await ada.send({ type: 'hint' })).toEqual(OK);
  await reveal(ada, ...LAST_SAFE_CELLS);
  expect(ada.view.round.result.standings[0].hints).toBe(1);

  const { clock, clients } = await openRoom({ mode: 'race', players: 1 });
  await startRound(clock, clients[0]);
  expect(await clients[0].send({ type: 'hint' })).toEqual(refused('hints-off'));
});

test('a tab that many newer ones have outlived goes on playing', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [oldTab] = clients;
  await flag(oldTab, 'A2');
  for (let load = 0; load < 16; load++) {
    const tab = await room.enter({ as: oldTab });
    await caughtUp(tab);
    tab.close();
  }

  expect(await Promise.all([flag(oldTab, 'A4'), flag(oldTab, 'G2')])).toEqual([OK, OK]);
  expect(rowsOf(oldTab).join('').match(/f/g)).toHaveLength(3);
});
