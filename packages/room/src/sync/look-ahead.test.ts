import { cellCount, FLAG, HIDDEN, isOpen, isShut, layFixedStart, layMines } from '@sappers/model';
import { isInArea } from '@sappers/protocol';
import { expect, test } from 'vitest';
import { openRoom } from '../../../../test/support/memory-room.ts';
import { cellOf, flag, OK, refused, reveal, startRound } from '../../../../test/support/play.ts';
import { checkerOf } from '../../../../test/support/provable.ts';
import { seeded } from '../../../../test/support/seeded.ts';
import { StagedRoom } from '../../../../test/support/staged-room.ts';

const aheadsOf = ({ events }) => events.filter(({ type }) => type === 'ahead');

/** All that a staged client has been sent of cells that are still hidden, within its area. */
function heldBy(client) {
  const held = new Map();
  const { settings, boards } = client.round;
  for (const { area, numbers } of aheadsOf(client)) {
    for (const cell of area ? held.keys() : [])
      if (!isInArea(settings, area, cell)) held.delete(cell);
    for (let index = 0; index < numbers.length; index += 2)
      held.set(numbers[index], numbers[index + 1]);
  }
  return new Map([...held].filter(([cell]) => isShut(boards[0].cells[cell])));
}

async function begin(request, first = 17) {
  const stage = new StagedRoom(request);
  const players = ['ada', 'bob'].map((name) => stage.enter(name, { lookahead: true }));
  if (players[0].round.phase === 'lobby') {
    await stage.start(players[0]);
    expect(players.flatMap(aheadsOf)).toEqual([]);
    stage.advance(3000);
  } else {
    players[0].send({ type: 'reveal', cell: first });
  }
  return { stage, players };
}

test.each(['coop', 'race', 'contest'])(
  'in %s, what a player holds is exactly what two layers of logic reach from their own board',
  async (mode) => {
    let checked = 0;
    for (let seed = 0; seed < 12; seed++) {
      const random = seeded(`${mode} ${seed}`);
      const size = { width: 8 + random(9), height: 9, mines: 12 + random(12) };
      const { minefield, start } = layFixedStart(size, random);
      const rows = minefield.toRows();
      const { foreseeable } = checkerOf(rows);
      const { stage, players } = await begin({ mode, rows, lives: null }, start);

      for (let step = 0; step < 30 && !players[0].round.result; step++) {
        for (const player of players.filter(
          ({ round, view }) => round.players[view.seat - 1].status === 'playing',
        )) {
          const expected = foreseeable(player.round.boards[0].cells, 2);
          expect(heldBy(player), `seed ${seed}, step ${step}`).toEqual(expected);
          checked += expected.size;
        }
        // Guesses, mines and wrong flags included.
        const cell = random(cellCount(size));
        players[random(2)].send(
          random(4) > 0 ? { type: 'reveal', cell } : { type: 'mark', cell, mark: 'flag' },
        );
        stage.advance(20_000 * Number(minefield.isMine(cell)));
      }
    }
    expect(checked).toBeGreaterThan(2000);
  },
);

test('on a large board it follows each player, and is all there is near them, but no more', async () => {
  const random = seeded('large');
  const size = { width: 60, height: 40, mines: 400 };
  const minefield = layMines(size, random, 0);
  const rows = minefield.toRows();
  const { stage, players } = await begin({ rows, lives: null }, 0);
  const [ada, bob] = players;
  for (let step = 0; step < 60; step++) {
    const cell = random(cellCount(size));
    if (!minefield.isMine(cell)) ada.send({ type: 'reveal', cell });
  }
  stage.room.point(bob.connection, { type: 'cursor', cell: cellCount(size) - 1 });
  stage.flush();

  const everything = [...checkerOf(rows).foreseeable(ada.round.boards[0].cells, 2)];
  const areaOf = (player) => aheadsOf(player).findLast(({ area }) => area).area;
  expect(areaOf(bob)).toEqual({ left: 35, top: 15, width: 25, height: 25 });
  for (const player of players) {
    const near = everything.filter(([cell]) => isInArea(size, areaOf(player), cell));
    expect(heldBy(player)).toEqual(new Map(near));
    expect(near.length).toBeGreaterThan(0);
    expect(near.length).toBeLessThan(everything.length);
  }
});

test('a flood of more than 600 cells is left out whole', async () => {
  const rows = Array.from({ length: 40 }, (_, y) => (y === 39 ? '*' : '.').padEnd(40, '.'));
  const { players } = await begin(
    { rows: rows.with(0, '.*'.padEnd(40, '.')), lives: null },
    39 * 40 + 1,
  );
  const [ada] = players;
  // With both mines hit, the count proves every other cell safe.
  ada.reveal('A40', 'B1');
  expect([...heldBy(ada).values()]).not.toContain(0);
  expect(heldBy(ada).get(0)).toBe(1);
});

test('a watcher, a latecomer, a player who is out and one who did not ask get nothing', async () => {
  const stage = new StagedRoom({ mode: 'race', openBoards: true });
  const [ada, bob] = ['ada', 'bob'].map((name) => stage.enter(name, { lookahead: true }));
  const cy = stage.enter('cy');
  const watcher = stage.enter('ada', { lookahead: true, key: stage.keys.watch });
  await stage.start(ada);
  bob.send({ type: 'leave' });
  stage.advance(3000);
  const others = [
    cy,
    watcher,
    ...['bob', 'dee'].map((name) => stage.enter(name, { lookahead: true })),
  ];
  ada.reveal('A3');

  expect(aheadsOf(ada)).not.toEqual([]);
  expect(others.flatMap(aheadsOf)).toEqual([]);
});

test('a hunt gets nothing', async () => {
  const { players } = await begin({ mode: 'hunt', rows: ['**......', '........', '*.....**'] });
  players[0].reveal('E1');
  expect(players.flatMap(aheadsOf)).toEqual([]);
});

test('the host turns it off, and a pause holds it back', async () => {
  const { stage, players } = await begin({ mode: 'race' });
  const [ada, bob] = players;
  const held = heldBy(ada);
  stage.restart(1000);
  for (const player of players) player.events = [];
  for (const player of players) player.connect();
  expect(aheadsOf(ada)).toEqual([]);
  stage.advance(3000);
  expect(heldBy(ada)).toEqual(held);

  ada.send({ type: 'setRoom', lookahead: false });
  stage.restart(1000);
  bob.events = [];
  for (const player of players) player.connect();
  stage.advance(3000);
  expect([bob.view.room.lookahead, aheadsOf(bob)]).toEqual([false, []]);
});

/** The opening at A1 ends in a 1-2-1, which proves D2. Two layers behind that, column F floods. */
const CORRIDOR = ['...*.....', '........*', '...*.....'];

async function playerOn(rows, request = {}) {
  const { room, clock } = await openRoom({ rows, players: 0, lives: null, ...request });
  return { room, clock, ada: await room.enter({ lookahead: true }) };
}

const drawn = (client, ...names) =>
  names.map((name) => client.prediction.faceOf(cellOf(client, name)));

test('the sdk draws a safe click at once, flood and all, and a guess stays pressed', async () => {
  const { ada } = await playerOn(CORRIDOR);
  await reveal(ada, 'A1');
  await reveal(ada, 'D2');
  expect(drawn(ada, 'F2', 'H1')).toEqual([HIDDEN, HIDDEN]);

  const answers = [reveal(ada, 'F2'), reveal(ada, 'I2')];
  const before = Array.from(ada.view.round.boards[0].cells, (_, cell) =>
    ada.prediction.faceOf(cell),
  );
  expect(drawn(ada, 'F2', 'H1', 'I2')).toEqual([0, 1, HIDDEN]);
  expect([...ada.prediction.reveals]).toEqual([cellOf(ada, 'I2')]);

  await Promise.all(answers);
  expect(before.filter(isOpen)).toEqual([...ada.view.round.boards[0].cells].filter(isOpen));
  expect(ada.prediction.numbers.size).toBe(0);
});

test('Ada chords on a number that is not yet confirmed', async () => {
  const { ada } = await playerOn(CORRIDOR);
  await reveal(ada, 'A1');
  const answers = [reveal(ada, 'D2'), flag(ada, 'D1'), flag(ada, 'D3')];
  answers.push(ada.chord(cellOf(ada, 'D2')));
  expect(drawn(ada, 'D2', 'E1', 'E2', 'E3')).toEqual([2, 1, 2, 1]);
  expect(await Promise.all(answers)).toEqual([OK, OK, OK, OK]);
});

test('a refusal takes the drawing back, and a frozen racer is drawn nothing', async () => {
  const { ada, clock } = await playerOn(undefined, { mode: 'race' });
  await startRound(clock, ada);
  const answers = [reveal(ada, 'A2'), reveal(ada, 'A3')];
  expect(drawn(ada, 'A3')).toEqual([2]);
  expect(await Promise.all(answers)).toEqual([OK, refused('frozen')]);
  expect(drawn(ada, 'A3')).toEqual([HIDDEN]);

  void reveal(ada, 'A3');
  expect(drawn(ada, 'A3')).toEqual([HIDDEN]);
});

test('nothing is drawn while the last life is gone, until the players carry on', async () => {
  const { ada } = await playerOn(undefined, { lives: 1, carryOn: true });
  await reveal(ada, 'D3', 'A2');
  const answer = reveal(ada, 'A3');
  expect(drawn(ada, 'A3')).toEqual([HIDDEN]);
  expect(await answer).toEqual(refused('no-lives-left'));

  await ada.send({ type: 'carryOn' });
  void reveal(ada, 'A3');
  expect(drawn(ada, 'A3')).toEqual([2]);
});

test.each([
  ['race', FLAG],
  ['contest', 1],
])('in a %s, a flood that meets a wrong flag is drawn as it will fall', async (mode, face) => {
  // Wider, so that the start in the centre opens all up to the 1-2-1.
  const rows = CORRIDOR.map((row) => '......' + row);
  const { ada, clock } = await playerOn(rows, { mode });
  await startRound(clock, ada);
  await reveal(ada, 'J2');
  await flag(ada, 'N1');
  const answer = reveal(ada, 'L2');
  expect(drawn(ada, 'L2', 'N1')).toEqual([0, face]);
  await answer;
  expect(drawn(ada, 'L2', 'N1')).toEqual([0, face]);
});

test('a move off the board does not make the area come again and again', async () => {
  const { ada } = await playerOn(CORRIDOR);
  await reveal(ada, 'A1');
  await ada.reveal(9999);
  const heard = [];
  ada.on('events', (events) => heard.push(...events.map(({ type }) => type)));
  await ada.send({ type: 'chat', text: 'oops' });
  expect(heard).toEqual(['lines']);
});
