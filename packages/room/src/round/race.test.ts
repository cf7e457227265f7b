import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import {
  caughtUp,
  inPhase,
  LAST_SAFE_CELLS,
  OK,
  refused,
  reveal,
  rowsOf,
  startRound,
} from '../../../../test/support/play.ts';

const placesOf = ({ view }) => view.round.result.standings.map(({ seat, place }) => [seat, place]);

test('three race: finishers rank by time, and each gets a point per rival beaten', async () => {
  const { clock, clients } = await openRoom({ mode: 'race', players: 3 });
  const [ada, bob, carol] = clients;
  expect(await bob.send({ type: 'start' })).toEqual(refused('not-host'));
  expect(await reveal(ada, 'D3')).toEqual(refused('not-running'));

  await startRound(clock, ada, bob, carol);
  expect(rowsOf(carol)).toEqual(['?10001?', '?10001?', '?20002?', '?10001?', '?10001?']);
  clock.advance(5000);
  await reveal(bob, ...LAST_SAFE_CELLS);
  clock.advance(1000);
  await reveal(ada, ...LAST_SAFE_CELLS);
  await reveal(carol, 'A1');
  expect(carol.view.round.players.map(({ score }) => score)).toEqual([31, 31, 26]);
  expect(rowsOf(bob).join('')).not.toContain('*');

  clock.advance(58_999);
  await caughtUp(carol);
  expect(carol.view.round.phase).toBe('running');
  clock.advance(1);
  const { members, round, history } = await inPhase(carol, 'ended');

  expect(round.result.standings).toMatchObject([
    { seat: 2, place: 1, timeMs: 5000 },
    { seat: 1, place: 2, timeMs: 6000 },
    { seat: 3, place: 3, score: 26 },
  ]);
  expect(members.map(({ points }) => points)).toEqual([1, 2, 0]);
  expect(history).toMatchObject([{ replay: round.replay, winners: [members[1].id] }]);
});

test('a mine freezes its racer, whose moves are refused and not queued', async () => {
  const { clock, clients } = await openRoom({ mode: 'race' });
  const [ada, bob] = clients;
  await startRound(clock, ada, bob);

  await reveal(ada, 'A2');
  expect(await reveal(ada, 'A1')).toEqual(refused('frozen'));
  expect(await reveal(bob, 'A1')).toEqual(OK);
  clock.advance(5000);

  expect(await reveal(ada, 'A3')).toEqual(OK);
  expect(rowsOf(ada).slice(0, 3)).toEqual(['?10001?', 'X10001?', '220002?']);
});

test('a latecomer watches progress alone, and plays in the rematch', async () => {
  const { clock, room, clients } = await openRoom({ mode: 'race', players: 1 });
  const [ada] = clients;
  await startRound(clock, ada);

  const bob = await room.enter();
  expect(bob.view.round.boards).toEqual([]);
  expect(await reveal(bob, 'A1')).toEqual(refused('not-playing'));
  await reveal(ada, ...LAST_SAFE_CELLS);
  await inPhase(bob, 'ended');
  expect(rowsOf(bob)).toEqual(rowsOf(ada));

  await startRound(clock, ada, bob);
  expect(await reveal(bob, 'A1')).toEqual(OK);
});

test('with open boards, a watcher sees every racer, and a racer still only themselves', async () => {
  const { clock, clients, room } = await openRoom({ mode: 'race', openBoards: true });
  const [ada, bob] = clients;
  const watcher = await room.watch();
  await startRound(clock, ada, bob, watcher);

  await reveal(bob, 'A1');
  await caughtUp(watcher, ada);

  expect(watcher.view.round.boards.map(({ id, cells }) => [id, cells[0]])).toEqual([
    [1, 9],
    [2, 1],
  ]);
  expect(ada.view.round.boards.map(({ id }) => id)).toEqual([1]);
});

test('a race that nobody moves in ends after two minutes, as it stands', async () => {
  const { clock, clients } = await openRoom({ mode: 'race', players: 3 });
  const [ada, bob, carol] = clients;
  await startRound(clock, ...clients);
  await reveal(bob, 'A1');
  bob.close();
  carol.close();

  clock.advance(120_000);

  expect((await inPhase(ada, 'ended')).round.result.outcome).toBe('stopped');
  expect(placesOf(ada)).toEqual([
    [2, 1],
    [1, 2],
    [3, 2],
  ]);
});

test('through a restart the sdk keeps a move that is made in the pause, and sends it at its end', async () => {
  const { room, clock, clients } = await openRoom({ mode: 'race' });
  const [ada, bob] = clients;
  await startRound(clock, ada, bob);
  room.drop();
  await bob.until(({ round }) => round.pause?.until > 0);
  clock.advance(2500);

  const answer = reveal(bob, 'A1');
  await ada.send({ type: 'chat', text: 'Chat goes on.' });
  expect(bob.prediction.reveals.size).toBe(1);
  clock.advance(500);
  expect(await answer).toEqual(OK);
});
