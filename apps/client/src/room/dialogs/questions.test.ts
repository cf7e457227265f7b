import { expect, test } from 'vitest';
import { finish, startEvening } from '../../../../../test/support/evening.ts';
import { openRoom } from '../../../../../test/support/memory-room.ts';
import { LAST_SAFE_CELLS, reveal, startRound } from '../../../../../test/support/play.ts';
import { questionOf } from './questions.ts';

const saidOf = (client, command) => questionOf(client.view, command, 0).effects.join(' ');

async function raceOf(players) {
  const { clients, clock } = await openRoom({ mode: 'race', players });
  await startRound(clock, ...clients);
  return clients;
}

const boGoesAway = async ([ada, bo]) => {
  bo.close();
  await ada.until(({ members }) => !members[1].online);
};
const adaFinishes = ([ada]) => reveal(ada, ...LAST_SAFE_CELLS);

test.each([
  ['ending a race', { type: 'stop' }, null, true],
  ['ending a race that has a finisher', { type: 'stop' }, adaFinishes, false],
  ['removing the only rival', { type: 'remove', seat: 2 }, null, true],
  ['removing a rival after finishing', { type: 'remove', seat: 2 }, adaFinishes, false],
  ['giving up', { type: 'resign' }, null, false],
  ['giving up against an absent rival', { type: 'resign' }, boGoesAway, true],
])(
  'the question before %s says truly whether that voids it',
  async (_, command, before, isVoid) => {
    const clients = await raceOf(2);
    const [ada] = clients;
    await before?.(clients);
    expect(saidOf(ada, command).includes('void')).toBe(isVoid);
    await ada.send(command);
    expect(ada.view.round.result?.void ?? false).toBe(isVoid);
  },
);

test('among several rivals, a removal says when it would void the round', async () => {
  const [ada] = await raceOf(3);
  expect(saidOf(ada, { type: 'remove', seat: 2 })).toMatch(/^.* If they .* void\. Otherwise/);
});

test.each([
  [2, true],
  [3, false],
])(
  'the question before removing seat %i says truly whether the series ends',
  async (seat, ends) => {
    const match = { format: 'series' };
    const { stage, players } = await startEvening(['ada', 'bo', 'cy'], { match });
    const [ada, bo, cy] = players;
    finish(stage, bo, cy, ada);
    expect(saidOf(ada, { type: 'remove', seat }).includes('will end now')).toBe(ends);
    ada.send({ type: 'remove', seat });
    expect(ada.view.match.ending !== null).toBe(ends);
  },
);

test('leaving promises a way back only where there is one', async () => {
  const [ada, bo] = (await openRoom()).clients;
  expect(saidOf(bo, { type: 'leave' })).toBe('Its link lets you back in, with your points.');
  await ada.send({ type: 'setRoom', locked: true });
  expect(saidOf(ada, { type: 'leave' })).toMatch(/can’t come back .* becomes the host/);
});

test('replacing the links of a public room says that it leaves the list', async () => {
  const [ada] = (await openRoom()).clients;
  expect(saidOf(ada, { type: 'replaceLinks' })).not.toContain('public');
  await ada.send({ type: 'setRoom', public: true });
  expect(saidOf(ada, { type: 'replaceLinks' })).toContain('stops being public');
});
