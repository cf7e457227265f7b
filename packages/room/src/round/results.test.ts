import { efficiencyOf, speedOf } from '@sappers/model';
import { expect, test } from 'vitest';
import { LAST_SAFE_CELLS } from '../../../../test/support/play.ts';
import { StagedRoom, stagedRound } from '../../../../test/support/staged-room.ts';

const HUNT = { mode: 'hunt', rows: ['**......', '........', '*.....**'] };
const RACE = { mode: 'race' };

const pointsOf = ({ view }) => view.members.map(({ points }) => points);
const placesOf = ({ round }) => round.result.standings.map(({ seat, place }) => [seat, place]);

function expectVoid(stage, viewer, reason) {
  expect(viewer.round.result).toMatchObject({ void: true, reason });
  expect(viewer.view.history[0]).toMatchObject({ void: true, winners: [] });
  expect(Math.max(...pointsOf(viewer))).toBe(0);
  expect(stage.store.finished.flatMap(({ records }) => records)).toEqual([]);
}

test('a host who is behind in a hunt gains nothing by removing the rival', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], HUNT);
  const [ada, bob] = players;
  ada.reveal('E1');
  bob.reveal('A1');
  ada.send({ type: 'remove', seat: 2 });
  expectVoid(stage, ada, 'removal');
  expect(placesOf(ada)).toEqual([
    [2, 1],
    [1, 2],
  ]);
});

test.each([{ type: 'stop' }, { type: 'next' }])(
  'a host who is one cell ahead gains nothing by $type',
  async (command) => {
    const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
    const [ada, bob] = players;
    ada.reveal('A1');
    bob.disconnect();
    ada.send(command);
    expect(JSON.parse(stage.store.finished[0].json).result).toMatchObject({
      void: true,
      reason: 'host',
    });
    expect([pointsOf(ada), stage.store.finished[0].records]).toEqual([[0, 0], []]);
  },
);

test('a race that has a finisher is not void, whatever the host does', async () => {
  const { players } = await stagedRound(['ada', 'bob', 'cy'], RACE);
  const [ada, bob] = players;
  bob.reveal(...LAST_SAFE_CELLS);
  ada.send({ type: 'remove', seat: 3 });
  ada.send({ type: 'stop' });
  expect([ada.round.result.void, ada.view.history[0].winners]).toEqual([undefined, ['bob']]);
});

test('removing a racer who is ahead of the host voids a race of three', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob', 'cy'], RACE);
  const [ada, bob, cy] = players;
  bob.reveal('A1');
  cy.reveal('A1', 'A3');
  ada.send({ type: 'remove', seat: 2 });
  expectVoid(stage, ada, 'removal');
});

test('removing somebody who is behind lets the rest race on, and beats nobody', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob', 'mallory'], RACE);
  const [ada, bob] = players;
  ada.send({ type: 'remove', seat: 3 });
  ada.reveal(...LAST_SAFE_CELLS);
  stage.advance(1);
  bob.reveal(...LAST_SAFE_CELLS);
  expect([pointsOf(ada), stage.store.recordsOf('mallory')]).toEqual([[1, 0], []]);
});

test('removing the only rival in the countdown leads back to the lobby', async () => {
  const stage = new StagedRoom(HUNT);
  const [ada] = [stage.enter('ada'), stage.enter('bob')];
  await stage.start(ada);
  ada.send({ type: 'remove', seat: 2 });
  stage.advance(3000);
  expect([ada.round.phase, stage.store.finished]).toEqual(['lobby', []]);
});

test.each([
  ['hunt', HUNT, 'A1'],
  ['race', RACE, 'A1'],
  ['contest', { mode: 'contest' }, 'A1'],
])('the leader of a %s gives up while the rival is away, and it is void', async (_, mode, cell) => {
  const { stage, players } = await stagedRound(['ada', 'bob'], mode);
  const [ada, bob] = players;
  ada.reveal(cell);
  bob.disconnect();
  ada.send({ type: 'resign' });
  expectVoid(stage, ada, 'absent-rival');
});

test.each(['race', 'contest'])(
  'the leader of a %s who gives up is last, however it ends',
  async (mode) => {
    const { stage, players } = await stagedRound(['ada', 'bob'], { mode });
    const [ada, bob] = players;
    bob.reveal('A1', 'A3');
    ada.reveal('G1');
    bob.send({ type: 'resign' });
    stage.advance(120_000);
    expect(ada.round.result).toMatchObject({
      reason: 'idle',
      standings: [{ seat: 1 }, { gaveUp: true }],
    });
    expect(pointsOf(ada)).toEqual([1, 0]);
  },
);

test('if everybody gives up, nobody wins', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  players[0].reveal('A1');
  for (const racer of players) racer.send({ type: 'resign' });
  expectVoid(stage, players[0], 'gave-up');
});

test('a racer who finishes and then leaves keeps the win and its point', async () => {
  const { players } = await stagedRound(['ada', 'bob'], RACE);
  const [ada, bob] = players;
  bob.reveal(...LAST_SAFE_CELLS);
  bob.send({ type: 'leave' });
  ada.send({ type: 'resign' });
  expect(ada.view.former).toEqual([{ seat: 2, id: 'bob', name: 'bob', points: 1, removed: false }]);
});

test("the opening that the server made is no racer's 3BV", async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  stage.advance(1000);
  players[0].reveal(...LAST_SAFE_CELLS);
  stage.advance(60_000);
  const { bbbv, standings, reason } = players[0].round.result;
  expect([reason, bbbv, standings[0].bbbv]).toEqual(['time-up', 7, 6]);
  expect([efficiencyOf(standings[0]), speedOf(standings[1])]).toEqual([1, 0]);
});

test('a restart counts as abandoned once the round was begun, and stays out of the room’s list', async () => {
  const { stage, players } = await stagedRound(['ada']);
  const [ada] = players;
  ada.send({ type: 'next' });
  expect(stage.store.recordsOf('ada')).toEqual([]);
  ada.reveal('D3');
  ada.send({ type: 'next' });
  expect(stage.store.recordsOf('ada')).toMatchObject([
    { record: { reason: 'abandoned', won: false } },
  ]);
  expect(ada.view.history).toEqual([]);
});

test('a phone that is off the page at Start races, unless it has been gone for 15 s', async () => {
  const stage = new StagedRoom(RACE);
  const [ada, bob, cy] = ['ada', 'bob', 'cy'].map((name) => stage.enter(name));
  cy.disconnect();
  stage.advance(14_000);
  bob.disconnect();
  stage.advance(1000);
  await stage.start(ada);
  expect(ada.round.players.map(({ seat }) => seat)).toEqual([1, 2]);
});

test("a newcomer who gets the seat of a hunt's winner joins the end of the queue", async () => {
  const { stage, players } = await stagedRound(['ada', 'bob', 'cy', 'dee'], HUNT);
  const [ada, bob, cy] = players;
  ada.send({ type: 'resign' });
  expect(ada.view.lobby.queue).toEqual([2, 3, 4, 1]);
  bob.send({ type: 'leave' });
  ada.send({ type: 'next' });
  const eve = stage.enter('eve');
  cy.disconnect();
  stage.restart(1000);
  for (const player of [eve, players[3], ada, cy]) player.connect();

  expect([eve.view.seat, ada.view.lobby.queue]).toEqual([2, [3, 4, 1, 2]]);
  expect(ada.view.former).toMatchObject([{ id: 'bob', seat: null }]);
  await stage.start(ada);
  expect([ada.round.players.map(({ seat }) => seat), ada.view.lobby.queue]).toEqual([[3, 4], []]);
});

test('with open boards, a racer who opens the watch link sees no board, and no play key', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], { ...RACE, openBoards: true });
  const [ada, bob] = players;
  const [spy, fan] = ['bob', 'fan'].map((id) => stage.enter(id, { key: stage.keys.watch }));
  ada.reveal('A1');
  expect(fan.round.boards).toHaveLength(2);
  expect([spy.round.boards, spy.events.filter(({ type }) => type === 'cells')]).toEqual([[], []]);
  expect(spy.view.keys.play).toBeNull();

  bob.send({ type: 'leave' });
  expect(stage.enter('bob').round.boards.map(({ id }) => id)).toEqual([2]);
});

test('however many have passed through a co-op round, a newcomer plays, with figures of their own', async () => {
  const { stage, players } = await stagedRound(['ada'], { limits: { players: 4 } });
  const [ada] = players;
  ada.reveal('D3');
  for (let nth = 0; nth < 30; nth++) {
    const visitor = stage.enter(`visitor ${nth}`);
    expect(
      visitor.send({ type: 'mark', cell: 7, mark: nth % 2 ? 'none' : 'flag' }),
    ).toBeUndefined();
    visitor.send({ type: 'leave' });
  }
  const eve = stage.enter('eve');
  eve.reveal(...LAST_SAFE_CELLS);

  const { standings } = ada.round.result;
  expect(standings).toHaveLength(8);
  expect(standings.find(({ seat }) => seat === eve.view.seat)).toMatchObject({
    reveals: 6,
    marks: 0,
  });
});

test('the first cells of a new round never come before the board that they are on', async () => {
  const stage = new StagedRoom({ mode: 'coop', noGuess: true });
  const ada = stage.enter('ada');
  await new Promise(setImmediate);
  ada.reveal('D3');
  expect(ada.events.map(({ type }) => type)).toEqual(['round']);
  expect(ada.round.players[0].score).toBe(25);
});
