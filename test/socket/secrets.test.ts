import { parseCellName } from '@sappers/model';
import { createRoom } from '@sappers/sdk';
import { describe, expect, test } from 'vitest';
import {
  differing,
  ONE,
  openRepeatable,
  OTHER,
  packetsOf,
  startRaw,
} from '../support/recording.ts';
import { sizeOf } from '../support/server.ts';
import { enter, openRoom, reveal } from '../support/table.ts';

// Two layers of logic get through the wall in column G, as far as column H.
const OPEN_WALL = ['......*...', '*.....*...', '...S......', '*.....*...', '......*..*'];
const withMineAt = (rows, x, y) => rows.with(y, rows[y].slice(0, x) + '*' + rows[y].slice(x + 1));

/** The same corner on a board so large that its room runs on another thread, behind a wall of mines. */
function enlarged(rows) {
  const wall = '*'.repeat(8);
  return Array.from({ length: 257 }, (_, y) => (rows[y] ?? (y === 5 ? wall : '')).padEnd(256, '.'));
}

const revealAt = (cell, turn) => ({ type: 'reveal', cell, turn });
const flagAt = (cell) => ({ type: 'mark', cell, mark: 'flag' });

/** Turns a move's cell names into cells. */
function onGrid(grid, { cell, flags, ...move }) {
  const at = (name) => parseCellName(grid, name);
  return { ...move, cell: cell && at(cell), flags: flags?.map(at) };
}

const CLASSIC_MOVES = [
  ['ada', revealAt('D3')],
  ['ada', flagAt('A2')],
  ['ada', { type: 'chord', cell: 'B2', flags: ['A2'] }],
  ['ada', flagAt('H1')],
  ['bob', revealAt('A5')],
  ['bob', { type: 'hint' }],
  ['bob', revealAt('A4')],
  ['bob', { type: 'resign' }],
];
const HUNT_MOVES = [
  ['ada', revealAt('A2', 1)],
  ['ada', revealAt('A1', 1)],
  ['bob', { type: 'bomb', cell: 'A5', turn: 2 }],
  ['ada', revealAt('G3', 3)],
];

const uploadOf = (rows) => ({
  rows: rows.map((row) => row.replace('S', '.')),
  start: rows.join('').indexOf('S'),
});

/** Plays the moves one at a time, and gives every byte that each audience got, on every route. */
async function record(rows, settings, moves, { lookahead } = {}) {
  const server = await openRepeatable(rows);
  // A large room is given its mines: it would lay its own around a first reveal.
  const isLarge = rows.length > ONE.length;
  const board = isLarge ? { layout: uploadOf(rows) } : { ...sizeOf(rows), noGuess: false };
  const room = await createRoom(server.url, { ...board, ...settings });
  const come = (key, auth) => server.come(key, { lookahead, ...auth });
  const clients = { ada: await come(room.id), bob: await come(room.id) };
  const { ada, bob } = clients;
  const { watch } = ada.welcome.snapshot.keys;
  clients.watcher = await come(watch);
  await ada.command({ type: 'setRoom', public: true });

  if (settings.mode !== 'coop') await startRaw(server.clock, ada);
  for (const [who, move] of moves)
    expect(await clients[who].command(onGrid(room.settings, move))).toBeUndefined();
  clients.latecomer = await come(room.id);
  clients.lateWatcher = await come(watch);
  clients.adaAgain = await come(room.id, { token: ada.identity.token });
  clients.bobAgain = await come(room.id, { token: bob.identity.token });

  const everything = async () => {
    const heard = await packetsOf(clients);
    const headers = { authorization: `Bearer ${ada.identity.token}` };
    for (const route of [
      `api/rooms/${room.id}`,
      `api/rooms/${watch}`,
      'api/rooms',
      'api/me',
      `r/${room.id}`,
    ]) {
      heard[route] = await (await fetch(server.url + route, { headers })).text();
    }
    return heard;
  };
  const during = await everything();
  await ada.command({ type: 'stop' });
  return { during, after: await everything() };
}

const ASKING = { lookahead: true };
const hasLookAhead = (heard) =>
  Object.keys(heard).filter((name) => String(heard[name]).includes('"ahead"'));

describe.each([
  ['on the main thread', (rows) => rows],
  ['on the thread for large rooms', enlarged],
])('two minefields that agree on every opened cell, %s,', (_, sized) => {
  test.each([
    [{ mode: 'coop' }, CLASSIC_MOVES],
    [{ mode: 'race', hints: true }, CLASSIC_MOVES],
    [{ mode: 'race', hints: true, openBoards: true }, CLASSIC_MOVES],
    [{ mode: 'contest', hints: true }, CLASSIC_MOVES],
    [{ mode: 'hunt' }, HUNT_MOVES],
  ])('give every audience the same bytes until the round ends: %j', async (settings, moves) => {
    const one = await record(sized(ONE), settings, moves);
    const other = await record(sized(OTHER), settings, moves);

    expect(one.during).toEqual(other.during);
    expect(one.after.watcher).not.toEqual(other.after.watcher);
  });

  test.each(['coop', 'race', 'contest'])(
    'and on all that logic reaches, do so in %s for those who ask for the look-ahead',
    async (mode) => {
      const play = (rows) => record(sized(rows), { mode, hints: true }, CLASSIC_MOVES, ASKING);
      const [one, other] = [await play(ONE), await play(OTHER)];

      expect(one.during).toEqual(other.during);
      expect(hasLookAhead(one.during)).toEqual(expect.arrayContaining(['ada', 'adaAgain']));
    },
  );
});

test('a number that logic reaches changes the bytes of a racer who asks, and of nobody else', async () => {
  const play = (rows, asking) => record(rows, { mode: 'race', openBoards: true }, [], asking);
  const [near, far] = [withMineAt(OPEN_WALL, 8, 2), withMineAt(OPEN_WALL, 9, 0)];
  const [one, other] = [await play(near, ASKING), await play(far, ASKING)];

  expect(differing(one.during, other.during)).toEqual(['ada', 'bob', 'adaAgain', 'bobAgain']);
  expect((await play(near)).during).toEqual((await play(far)).during);
});

test('in a hunt, asking for the look-ahead changes no byte', async () => {
  const play = (asking) => record(ONE, { mode: 'hunt' }, HUNT_MOVES, asking);
  expect(await play(ASKING)).toEqual(await play());
});

test.each(['race', 'contest'])(
  "in a %s, Ada's flags make no difference to what others hear",
  async (mode) => {
    const bobMoves = ['bob', revealAt('A5')];
    const plain = await record(ONE, { mode }, [bobMoves]);
    const flagged = await record(ONE, { mode }, [
      ['ada', flagAt('A5')],
      ['ada', flagAt('H3')],
      bobMoves,
    ]);

    const { ada, adaAgain, ...others } = flagged.during;
    expect(plain.during).toMatchObject(others);
    expect(plain.during.ada).not.toEqual(ada);
    expect(plain.during.adaAgain).not.toEqual(adaAgain);
  },
);

test("in a race, rivals and watchers can't tell which cells Ada opened or which mine she hit", async () => {
  const moves = (...names) => names.map((name) => ['ada', revealAt(name)]);
  const top = await record(ONE, { mode: 'race' }, moves('A1', 'A2'));
  const bottom = await record(ONE, { mode: 'race' }, moves('A5', 'G4'));

  const { ada, adaAgain, ...others } = top.during;
  expect(bottom.during).toMatchObject(others);
  expect([bottom.during.ada, bottom.during.adaAgain]).not.toEqual([ada, adaAgain]);
});

test('the debug log shows the visible board after each move, and never a key or a token', async () => {
  const lines = [];
  const logTo = { write: (line) => lines.push(line) };
  const { server, room, clients, watchLink } = await openRoom({
    server: { logTo, env: { LOG_LEVEL: 'trace' } },
  });
  const [ada] = clients;
  await enter(watchLink);
  await reveal(ada, 'D3');
  for (const path of [
    `r/${room.id}`,
    `api/rooms/${room.id}`,
    `api/${room.id}`,
    `r/${room.id}/%zz`,
  ]) {
    await fetch(server.url + path);
  }

  const { board } = lines.map((line) => JSON.parse(line)).find(({ msg }) => msg === 'move');
  expect(board.split('\n').slice(0, 4)).toEqual([
    '7x5/4',
    '  A B C D E F G',
    '1 ? 1 0 0 0 1 ?',
    '2 ? 1 0 0 0 1 ?',
  ]);
  for (const secret of [room.id, ada.view.keys.watch, ada.token]) {
    expect(lines.join('')).not.toContain(secret);
  }
});
