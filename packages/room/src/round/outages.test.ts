import { expect, test } from 'vitest';
import { LAST_SAFE_CELLS } from '../../../../test/support/play.ts';
import { StagedRoom, stagedRound } from '../../../../test/support/staged-room.ts';

const HUNT = { mode: 'hunt', rows: ['**......', '........', '*.....**'] };
const RACE = { mode: 'race' };
const YEAR_MS = 365 * 24 * 3600 * 1000;
const ALL_BUT_ONE = LAST_SAFE_CELLS.slice(0, -1);

function clockOf({ round, stage }) {
  return (round.pause?.since ?? stage.clock.now()) - round.startedAt;
}

/** They all come back, and the countdown passes. */
function comeBack(stage, ...players) {
  for (const player of players) player.connect();
  stage.advance(3000);
}

test("after 35 s without a server, the hunter's turn goes on and the waiting click counts", async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], HUNT);
  const [ada, bob] = players;
  stage.advance(10_000);
  stage.crash(35_000);
  ada.reveal('A1');
  comeBack(stage, bob, ada);

  const { state, pause } = bob.round;
  expect([pause, ada.refused, bob.round.players[0].score]).toEqual([null, [], 1]);
  expect(state.turn).toEqual({ number: 1, seat: 1, endsAt: stage.clock.now() + 20_000 });
  expect(state.hunters.map(({ timeouts }) => timeouts)).toEqual([0, 0]);
});

test.each([
  ['race', RACE, 0],
  ['contest', { mode: 'contest' }, -2 * YEAR_MS],
  ['hunt', HUNT, 2 * YEAR_MS],
])(
  'a %s resumes after 125 s, whatever the next server takes the time for',
  async (_, mode, skew) => {
    const { stage, players } = await stagedRound(['ada', 'bob'], mode);
    const [ada, bob] = players;
    stage.advance(5000);
    stage.crash(125_000, skew);

    ada.connect();
    expect(ada.round).toMatchObject({ phase: 'running', pause: { until: null } });
    stage.advance(4000);
    bob.connect();
    expect(ada.round.pause.until).toBe(stage.clock.now() + 3000);
    stage.advance(3000);
    expect([ada.round.pause, clockOf(ada), stage.store.finished]).toEqual([null, 5000, []]);
  },
);

test('a round waits 10 s for a player who does not come back, from when the first does', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  stage.restart(1000);
  expect(stage.enter('stranger', { key: 'wrong' }).bye.code).toBe('unknown-room');
  stage.advance(20_000);

  const ada = players[0].connect();
  stage.advance(9999);
  expect(ada.round.pause.until).toBeNull();
  stage.advance(3001);
  expect([ada.round.pause, clockOf(ada)]).toEqual([null, 0]);
});

test("an outage doesn't use up a race's grace, or a freeze", async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  const [ada, bob] = players;
  stage.advance(1000);
  ada.reveal(...LAST_SAFE_CELLS);
  stage.advance(38_000);
  bob.reveal('A2');
  stage.advance(2000);
  stage.restart(21_000);
  comeBack(stage, ada, bob);

  expect(bob.round.state.closesAt - stage.clock.now()).toBe(20_000);
  expect(bob.reveal('A1')).toBe('frozen');
  stage.advance(3000);
  bob.reveal(...LAST_SAFE_CELLS);
  expect(bob.round.result.standings.map(({ timeMs }) => timeMs)).toEqual([1000, 44_000]);
});

test("a click just after a freeze's end is not refused because the server then died", async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  const [ada, bob] = players;
  ada.reveal('A2');
  stage.advance(4500);
  bob.reveal('A1');
  stage.advance(600);
  stage.crash(9000);
  ada.reveal('A1');
  comeBack(stage, ada, bob);
  expect([ada.outbox, ada.refused]).toEqual([[], []]);
});

test('who reconnects first decides nothing: both last clicks count at the pause', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  const [ada, bob] = players;
  for (const racer of players) racer.reveal(...ALL_BUT_ONE);
  stage.advance(7000);
  stage.crash(30_000);
  for (const racer of players) racer.reveal('G5');
  bob.connect();
  stage.advance(8000);
  ada.connect();

  expect(ada.round.result).toMatchObject({
    paused: true,
    standings: [
      { place: 1, timeMs: 7000 },
      { place: 1, timeMs: 7000 },
    ],
  });
});

test('a click that waited does not tie with a finish that was stored before the crash', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  const [ada, bob] = players;
  bob.reveal(...ALL_BUT_ONE);
  ada.reveal(...LAST_SAFE_CELLS);
  stage.advance(400);
  stage.crash(5000);
  bob.reveal('G5');
  expect(bob.connect().round.result.standings.map(({ place }) => place)).toEqual([1, 2]);
});

test('nobody can play on in the pause: a new move waits for its end, and is not lost', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  const [ada, bob] = players;
  stage.crash(5000);
  ada.connect();
  stage.advance(2000);
  const before = ada.round.players[0].score;

  ada.reveal('A1');
  expect([ada.problems, ada.round.players[0].score]).toEqual([['paused'], before]);
  comeBack(stage, bob);
  ada.resend();
  expect([ada.refused, ada.round.players[0].score]).toEqual([[], before + 1]);
});

test('connecting again and again buys no more moves on a stopped clock', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  const [ada] = players;
  stage.crash(5000);
  ada.reveal('A1');
  const { score } = ada.connect().round.players[0];
  stage.advance(2000);

  ada.disconnect();
  ada.connect().reveal('G5');
  expect([ada.problems, ada.round.players[0].score]).toEqual([['paused'], score]);
});

test("giving up in a pause doesn't void the round, though the rival has yet to return", async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], HUNT);
  stage.crash(5000);
  players[1].connect().send({ type: 'resign' });
  expect(players[1].view.history[0].winners).toEqual(['ada']);
});

test('a countdown that an outage broke begins again, and the race starts at 0', async () => {
  const stage = new StagedRoom(RACE);
  const [ada, bob] = [stage.enter('ada'), stage.enter('bob')];
  await stage.start(ada);
  stage.advance(2500);
  stage.crash(20_000);
  for (const racer of [ada, bob]) racer.connect();

  expect(ada.round).toMatchObject({ phase: 'countdown', startedAt: stage.clock.now() + 3000 });
  stage.advance(3000);
  expect([ada.round.phase, clockOf(ada)]).toEqual(['running', 0]);
});

test('a second outage, in the countdown after the first, costs nothing either', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  stage.advance(6000);
  stage.crash(60_000);
  for (const racer of players) racer.connect();
  stage.advance(2000);
  stage.crash(200_000, -YEAR_MS);
  comeBack(stage, ...players);
  expect([players[0].round.pause, clockOf(players[0])]).toEqual([null, 6000]);
});

test('a process that was frozen pauses its round, and runs out nobody’s turn', async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], HUNT);
  stage.advance(10_000);
  stage.clock.freeze(300_000);
  stage.advance(3000);
  expect(players[0].round.state.turn).toMatchObject({
    number: 1,
    endsAt: stage.clock.now() + 20_000,
  });
});

test("one player's own bad link pauses nothing", async () => {
  const { stage, players } = await stagedRound(['ada', 'bob'], RACE);
  players[1].disconnect();
  stage.advance(20_000);
  expect([players[0].round.pause, clockOf(players[0])]).toEqual([null, 20_000]);
});

const BEGINNER = {
  rows: ['*.*.*.*.*', '.........', '*.*.*.*.*', ...Array(6).fill('.........')],
};

function clearBeginner(player) {
  for (const [y, row] of BEGINNER.rows.entries())
    for (const [x, sign] of [...row].entries())
      if (sign === '.') player.send({ type: 'reveal', cell: y * 9 + x });
  return player.stage.store.recordsOf(player.id)[0];
}

test('a co-op clock stands still while the room is empty, and that round sets no best', async () => {
  const { stage, players } = await stagedRound(['ada'], BEGINNER);
  const [ada] = players;
  ada.reveal('E9');
  stage.advance(4000);
  ada.disconnect();
  stage.advance(3_600_000);
  ada.connect();
  stage.advance(1000);

  expect(clearBeginner(ada)).toMatchObject({
    category: null,
    record: { won: true, standing: { timeMs: 5000 } },
  });
});

test.each([-60_000, 2 * YEAR_MS])(
  'a wall clock that steps by %i ms, and a quick reconnect, leave a best time true',
  async (step) => {
    const { stage, players } = await stagedRound(['ada'], BEGINNER);
    const [ada] = players;
    ada.reveal('E9');
    stage.advance(4000);
    stage.clock.step(step);
    ada.disconnect();
    stage.advance(1000);

    expect(clearBeginner(ada.connect())).toMatchObject({
      category: 'beginner/guessing',
      record: { endedAt: stage.clock.date(), standing: { timeMs: 5000 } },
    });
  },
);

test('a co-op round that is left open for a day stores under 200 heartbeats', async () => {
  const { stage, players } = await stagedRound(['ada']);
  players[0].reveal('D3');
  const before = stage.store.room.seq;
  for (let second = 0; second < 24 * 3600; second += 5) stage.advance(5000);
  expect(stage.store.room.seq - before).toBeLessThan(200);

  stage.crash(1000);
  expect(clockOf(players[0].connect())).toBeGreaterThan(22.5 * 3600 * 1000);
});
