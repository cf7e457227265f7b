import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import {
  caughtUp,
  cellOf,
  flag,
  inPhase,
  LAST_SAFE_CELLS,
  OK,
  refused,
  reveal,
  rowsOf,
} from '../../../../test/support/play.ts';

test('two who hit one mine together pay once, and the last life loses the round', async () => {
  const [ada, bob] = (await openRoom({ lives: 2 })).clients;
  await reveal(ada, 'D3');

  await Promise.all([reveal(ada, 'A2'), reveal(bob, 'A2')]);
  expect(ada.view.round.state.livesLeft).toBe(1);
  expect(ada.view.lines.filter(({ kind }) => kind === 'hit')).toMatchObject([{ text: 'A2' }]);

  await flag(bob, 'A1');
  await reveal(bob, 'G2');
  const { round, room } = await inPhase(ada, 'ended');
  expect(round.result.outcome).toBe('lost');
  expect(room.losses).toBe(1);
  expect(rowsOf(ada)).toEqual(['w10001?', 'X10001X', '?20002?', '*10001*', '?10001?']);
});

test('a chord that crosses a change of flags is refused and harms nothing', async () => {
  const [ada, bob] = (await openRoom()).clients;
  await reveal(ada, 'D3');
  await flag(ada, 'A2');

  await bob.mark(cellOf(bob, 'A2'), 'none');
  await flag(bob, 'A1');
  const stale = { type: 'chord', cell: cellOf(ada, 'B2'), flags: [cellOf(ada, 'A2')] };

  expect(await ada.send(stale)).toEqual(refused('flags-changed'));
  expect(rowsOf(ada).slice(0, 3)).toEqual(['f10001?', '?10001?', '?20002?']);
});

test('a flag shows at once, and rolls back if it is refused', async () => {
  const [ada, bob] = (await openRoom()).clients;
  await Promise.all(['A1', 'A2', 'A3'].map((name) => flag(ada, name)));
  await caughtUp(bob);

  const answers = [flag(ada, 'G1'), flag(bob, 'G2')];
  expect(ada.prediction.flagsLeft).toBe(0);
  expect([...bob.prediction.marks.keys()]).toEqual([cellOf(bob, 'G2')]);

  expect(await Promise.all(answers)).toEqual(
    expect.arrayContaining([OK, refused('no-flags-left')]),
  );
  await caughtUp(ada, bob);
  expect(bob.prediction.marks.size).toBe(0);
  expect(rowsOf(bob).join('').match(/f/g)).toHaveLength(4);
});

test('a click meant for the last round does not land on this one', async () => {
  const [ada] = (await openRoom({ players: 1 })).clients;
  await reveal(ada, 'D3');

  const answers = [ada.send({ type: 'next' }), reveal(ada, 'A1')];

  expect(await Promise.all(answers)).toEqual([OK, refused('wrong-round')]);
  expect(ada.view.round).toMatchObject({ id: 2, startedAt: null });
  expect(ada.view.history).toEqual([]);
});

test('a latecomer plays at once, and nobody can restart a round that others are playing', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  await reveal(ada, 'D3');

  const bob = await room.enter();
  expect(await reveal(bob, 'A1')).toEqual(OK);
  expect(await bob.send({ type: 'next' })).toEqual(refused('not-host'));
  expect(await ada.send({ type: 'next' })).toEqual(refused('round-running'));

  await reveal(bob, ...LAST_SAFE_CELLS);
  expect(await bob.send({ type: 'next' })).toEqual(OK);
  expect(bob.view.round.players).toHaveLength(2);
});

test('the round is lost once everyone has resigned', async () => {
  const [ada, bob] = (await openRoom()).clients;
  expect(await ada.send({ type: 'resign' })).toEqual(refused('not-running'));
  await reveal(ada, 'D3');

  await ada.send({ type: 'resign' });
  expect(await reveal(ada, 'A1')).toEqual(refused('not-playing'));
  await bob.send({ type: 'resign' });

  expect(bob.view.round.result.outcome).toBe('lost');
});

test('in a public room, a player who has cost two lives watches the rest', async () => {
  const { room, clients } = await openRoom({ lives: 9 });
  const [ada, bob] = clients;
  await ada.send({ type: 'setRoom', public: true });
  await reveal(bob, 'D3', 'A2', 'A4');

  expect(await reveal(bob, 'G2')).toEqual(refused('not-playing'));
  expect(await reveal(ada, 'A1')).toEqual(OK);

  await bob.send({ type: 'leave' });
  const back = await room.enter({ as: bob });
  expect(await reveal(back, 'G2')).toEqual(refused('not-playing'));
});
