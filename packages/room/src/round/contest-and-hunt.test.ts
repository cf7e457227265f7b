import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import {
  caughtUp,
  cellOf,
  flag,
  inPhase,
  OK,
  refused,
  reveal,
  rowsOf,
  startRound,
} from '../../../../test/support/play.ts';

const scoresOf = ({ view }) => view.round.players.map(({ score }) => score);

test('in a contest flags are private, cells score for their opener, and a mine costs', async () => {
  const { clock, clients } = await openRoom({ mode: 'contest' });
  const [ada, bob] = clients;
  await startRound(clock, ada, bob);

  await flag(ada, 'A2');
  await flag(ada, 'G1');
  await ada.chord(cellOf(ada, 'B2'));
  await reveal(bob, 'G1', 'G3', 'A5');
  await caughtUp(ada);
  expect(rowsOf(ada).slice(0, 2)).toEqual(['1100011', 'f10001?']);
  expect(rowsOf(bob).slice(0, 2)).toEqual(['1100011', '?10001?']);
  expect(scoresOf(ada)).toEqual([2, 3]);

  await reveal(bob, 'G4');
  expect(await reveal(bob, 'G5')).toEqual(refused('frozen'));
  await reveal(ada, 'G5');

  const { round } = await inPhase(bob, 'ended');
  expect(scoresOf(bob)).toEqual([3, 3 - round.state.penalty]);
  expect(round.result.standings[0]).toMatchObject({ seat: 1, place: 1 });
  expect([rowsOf(ada)[1], rowsOf(bob)[1]]).toEqual(['f10001*', '*10001*']);
});

const HUNTING_GROUND = [
  '**......', //
  '........',
  '*.....**',
];

test('in a hunt a mine keeps the turn, a miss passes it, and the bomb is for who is behind', async () => {
  const { clock, clients } = await openRoom({ rows: HUNTING_GROUND, mode: 'hunt' });
  const [ada, bob] = clients;
  await startRound(clock, ada, bob);
  expect(rowsOf(ada).join('')).toBe('?'.repeat(24));

  expect(await reveal(bob, 'A1')).toEqual(refused('not-your-turn'));
  expect(await flag(ada, 'A1')).toEqual(refused('not-in-this-mode'));
  await reveal(ada, 'H3');
  expect(await ada.bomb(cellOf(ada, 'A1'))).toEqual(refused('no-bomb'));
  await reveal(ada, 'H2');
  await caughtUp(bob);
  const lateClick = { type: 'reveal', cell: 0, turn: 1 };
  expect(await bob.send(lateClick)).toEqual(refused('not-your-turn'));

  expect(await bob.bomb(cellOf(bob, 'A1'))).toEqual(OK);

  expect(scoresOf(bob)).toEqual([1, 3]);
  expect(bob.view.round.result.standings[0]).toMatchObject({ seat: 2, place: 1 });
});

test('the winner of a hunt stays on against the queue, and the first move alternates', async () => {
  const { clock, clients } = await openRoom({ rows: HUNTING_GROUND, mode: 'hunt', players: 3 });
  const [ada, bob, carol] = clients;
  await startRound(clock, ...clients);
  expect(await reveal(carol, 'A1')).toEqual(refused('not-playing'));
  await reveal(ada, 'A1', 'B1', 'A3');

  await startRound(clock, ada);
  await bob.until(({ round }) => round.id === 2 && round.phase === 'running');

  expect(bob.view.round.players.map(({ seat }) => seat)).toEqual([1, 3]);
  expect(bob.view.round.state.turn.seat).toBe(3);
});

test('three timeouts in a row forfeit a hunt', async () => {
  const { clock, clients } = await openRoom({ rows: HUNTING_GROUND, mode: 'hunt' });
  const [ada, bob] = clients;
  await startRound(clock, ada, bob);
  await reveal(ada, 'A1', 'A2');
  await caughtUp(bob);
  await reveal(bob, 'B2');

  for (const miss of ['C1', 'C2', null]) {
    clock.advance(30_000);
    await caughtUp(bob);
    if (miss) expect(await reveal(bob, miss)).toEqual(OK);
  }

  expect(bob.view.round.result.standings).toMatchObject([
    { seat: 2, place: 1, score: 0 },
    { seat: 1, place: 2, score: 1, status: 'out' },
  ]);
});

test('a hunt needs two players', async () => {
  const [ada] = (await openRoom({ rows: HUNTING_GROUND, mode: 'hunt', players: 1 })).clients;
  expect(await ada.send({ type: 'start' })).toEqual(refused('too-few-players'));
});

test('staying away from a contest does not beat clearing it with a score below zero', async () => {
  const { clock, clients } = await openRoom({ mode: 'contest', players: 3 });
  const [ada, bob, carol] = clients;
  await startRound(clock, ...clients);
  bob.close();
  await reveal(carol, 'A1');
  await carol.send({ type: 'resign' });

  await reveal(ada, 'A2');
  clock.advance(3000);
  await reveal(ada, 'A3', 'A5', 'G1', 'G3', 'G5');

  expect(scoresOf(ada)).toEqual([-3, 0, 1]);
  // Carol gave up, which comes after everything else.
  expect(ada.view.round.result.standings.map(({ seat }) => seat)).toEqual([1, 2, 3]);
});

test('resigning a hunt loses it, unless that would crown a rival who is away', async () => {
  const { clock, clients } = await openRoom({ rows: HUNTING_GROUND, mode: 'hunt' });
  const [ada, bob] = clients;
  await startRound(clock, ada, bob);
  await ada.send({ type: 'resign' });
  expect(ada.view.round.result.standings[0]).toMatchObject({ seat: 2, place: 1 });

  await startRound(clock, ada);
  await bob.until(({ round }) => round.id === 2 && round.phase === 'running');
  await reveal(bob, 'A1');
  ada.close();
  await bob.until(({ members }) => !members[0].online);
  await bob.send({ type: 'resign' });

  expect(bob.view.round.result).toMatchObject({
    outcome: 'stopped',
    standings: [{ seat: 2 }, { seat: 1 }],
  });
});
