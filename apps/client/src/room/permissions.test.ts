import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import { caughtUp, OK, reveal } from '../../../../test/support/play.ts';
import { memberAt } from './people.ts';
import * as may from './permissions.ts';

const BOT = { type: 'addBot', strength: 'easy' };

test('a bot is offered for exactly as long as the room takes one', async () => {
  const { clients, clock } = await openRoom({ mode: 'race', players: 1 });
  const [ada] = clients;
  while (may.mayAddBot(ada.view)) {
    expect(await ada.send(BOT)).toEqual(OK);
    clock.advance(5000);
  }
  expect(ada.view.members).toHaveLength(17);
  expect((await ada.send(BOT)).ok).toBe(false);
});

test('an acting host is offered what the room lets them do, and nothing else', async () => {
  const { clients, clock } = await openRoom({ players: 3 });
  const [ada, bo] = clients;
  await reveal(ada, 'D3');
  ada.close();
  await bo.until(({ members }) => !members[0].online);
  clock.advance(61_000);
  await bo.until(({ room, seat }) => room.host === seat);

  expect(may.isOwner(bo.view)).toBe(false);
  expect(may.actionsOn(bo.view, memberAt(bo.view, 1))).toEqual([]);
  const offered = may.actionsOn(bo.view, memberAt(bo.view, 3));
  expect(offered).toEqual(['mute', 'clearFlags']);
  for (const type of ['handOver', 'mute', 'clearFlags', 'remove']) {
    const { ok } = await bo.send({ type, seat: 3, muted: true });
    expect([type, ok]).toEqual([type, offered.includes(type)]);
  }
});

test('a muted player is offered no new name, and an open dialog for it closes', async () => {
  const [ada, bo] = (await openRoom()).clients;
  expect(may.mayRename(bo.view)).toBe(true);
  await ada.send({ type: 'mute', seat: 2, muted: true });
  await caughtUp(bo);
  expect([may.mayRename(bo.view), may.mayShow(bo.view, { name: 'rename' })]).toEqual([
    false,
    false,
  ]);
});

test('before the first reveal there is nothing to give up or end', async () => {
  const [ada] = (await openRoom()).clients;
  expect([may.mayResign(ada.view), may.mayStop(ada.view)]).toEqual([false, false]);
  await reveal(ada, 'D3');
  expect([may.mayResign(ada.view), may.mayStop(ada.view)]).toEqual([true, true]);
});

test('a race with more copies of its board than the room can hold is not offered', async () => {
  const [ada] = (await openRoom({ mode: 'race', limits: { roomCells: 50 } })).clients;
  const { code } = await ada.send({ type: 'start' });
  expect(may.startObstacle(ada.view)).toBe(code);
});
