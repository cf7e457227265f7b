import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import { caughtUp, flag, LAST_SAFE_CELLS, OK, reveal } from '../../../../test/support/play.ts';
import { CommandGate } from './command-gate.ts';
import { needsAsking } from './stakes.ts';

const NEXT = { type: 'next' };
const gateOf = (client) => new CommandGate(client, () => undefined);
const asksToRestart = (client, clock) => needsAsking(client.view, NEXT, clock.now());

async function goesAway(guest, host) {
  guest.close();
  await host.until(({ members }) => members.some(({ online }) => !online));
}

test('a young solo board restarts at once, and one that took a while asks first', async () => {
  const { clients, clock } = await openRoom({ players: 1 });
  const [ada] = clients;
  await reveal(ada, 'D3');
  clock.advance(170_000);
  expect(asksToRestart(ada, clock)).toBe(false);
  clock.advance(20_000);
  expect(asksToRestart(ada, clock)).toBe(true);
});

test.each([
  ['only looked', () => undefined, false],
  ['set a flag', (bo) => flag(bo, 'A2'), true],
  ['opened a cell', (bo) => reveal(bo, 'A1'), true],
])('whether a restart asks after a guest who %s has gone', async (_, play, asks) => {
  const { clients, clock } = await openRoom();
  const [ada, bo] = clients;
  await reveal(ada, 'D3');
  await caughtUp(bo);
  await play(bo);
  await goesAway(bo, ada);
  expect(asksToRestart(ada, clock)).toBe(asks);
});

test('a no sends nothing, and a yes ends a shared round and changes the game', async () => {
  const [ada] = (await openRoom()).clients;
  const gate = gateOf(ada);
  const change = { type: 'next', settings: { mode: 'race' } };
  await reveal(ada, 'D3');

  const declined = gate.send(change);
  gate.asking.answer(false);
  expect((await declined).ok).toBe(false);
  await caughtUp(ada);
  expect(ada.view.round.phase).toBe('running');

  const confirmed = gate.send(change);
  gate.asking.answer(true);
  expect(await confirmed).toEqual(OK);
  expect(ada.view.round.phase).toBe('lobby');
});

test('a question lapses when its round ends, so a late yes can’t give up the next one', async () => {
  const [ada, bo] = (await openRoom()).clients;
  const gate = gateOf(ada);
  await reveal(ada, 'D3');
  const asked = gate.send({ type: 'resign' });
  await reveal(bo, ...LAST_SAFE_CELLS);
  expect((await asked).ok).toBe(false);
  expect(gate.asking).toBeNull();
});

test('a command that is pressed again before its answer is sent once, but chat is not held back', async () => {
  const [ada] = (await openRoom({ players: 1 })).clients;
  const gate = gateOf(ada);
  const twice = (command) => Promise.all([gate.send(command), gate.send(command)]);
  await twice({ type: 'addBot', strength: 'easy' });
  expect(ada.view.members).toHaveLength(2);
  await gate.send({ type: 'addBot', strength: 'easy' });
  expect(ada.view.members).toHaveLength(3);
  expect(await twice({ type: 'chat', text: 'ha' })).toEqual([OK, OK]);
});
