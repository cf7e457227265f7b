import { MINE } from '@sappers/model';
import { expect, test } from 'vitest';
import { LAST_SAFE_CELLS } from '../../../../test/support/play.ts';
import { stagedRound } from '../../../../test/support/staged-room.ts';

async function outOfLives() {
  const { stage, players } = await stagedRound(['ada', 'bob'], { lives: 1, carryOn: true });
  expect(players[0].send({ type: 'carryOn' })).toBe('not-running');
  players[0].reveal('D3', 'A2');
  return { stage, players };
}

test('after the last life the board waits with its mines hidden, and the players carry on', async () => {
  const { stage, players } = await outOfLives();
  const [ada, bob] = players;
  stage.restart(1000);
  for (const player of players) player.connect();
  expect(bob.reveal('A1')).toBe('no-lives-left');
  expect(bob.round.boards[0].cells).not.toContain(MINE);

  expect([bob, ada].map((player) => player.send({ type: 'carryOn' }))).toEqual([
    undefined,
    undefined,
  ]);
  bob.reveal('A4', ...LAST_SAFE_CELLS);
  expect(ada.round.result).toMatchObject({ outcome: 'won', carriedOn: true });
  expect(ada.view.history[0].carriedOn).toBe(true);
  expect(stage.store.recordsOf('bob')[0].record.carriedOn).toBe(true);
});

test.each([
  ['the host stops it', ([ada]) => ada.send({ type: 'stop' })],
  ['everybody gives up', (players) => players.forEach((one) => one.send({ type: 'resign' }))],
])('a board with no lives left is lost if %s', async (_, end) => {
  const { players } = await outOfLives();
  end(players);
  expect(players[1].round.result).toMatchObject({ outcome: 'lost', reason: 'mines' });
  expect(players[1].round.result.carriedOn).toBeUndefined();
});

test.each([
  ['closed the page', (_, bob) => bob.disconnect()],
  ['was there when the server died', (stage) => stage.crash(0)],
])('Bob, who %s, is told once what the others have done since', async (_, goAway) => {
  const { stage, players } = await stagedRound(['ada', 'bob']);
  const [ada, bob] = players;
  ada.reveal('D3', 'A1');
  goAway(stage, bob);
  const leftAt = stage.clock.date();
  ada.connect().reveal('A3', 'A5', 'A2');
  stage.advance(3_600_000);

  const work = { opened: 2, hits: 1 };
  expect(bob.connect().view.missed).toEqual({
    round: 1,
    leftAt,
    ...work,
    players: [{ seat: 1, ...work }],
  });
  bob.disconnect();
  ada.reveal('G1');
  expect(bob.connect().view.missed).toBeUndefined();
});
