import { FLAG, Minefield } from '@sappers/model';
import { makeRoomCode } from '@sappers/protocol';
import { expect, test } from 'vitest';
import { LAST_SAFE_CELLS, ROWS } from '../../../../test/support/play.ts';
import { StagedRoom, stagedRound } from '../../../../test/support/staged-room.ts';
import { compress } from '../../../../apps/server/src/system.ts';
import { packLayout } from '../round/pack.ts';

const namesIn = ({ view }) => view.members.map(({ name }) => name);
const chatOf = ({ view }) =>
  view.lines.filter(({ kind }) => kind === 'chat').map(({ text }) => text);

function roomWith(names, request) {
  const stage = new StagedRoom(request);
  return { stage, players: names.map((name) => stage.enter(name)) };
}

/** Bob has a point. */
async function afterRace() {
  const { stage, players } = await stagedRound(['ada', 'bob'], { mode: 'race' });
  players[1].reveal(...LAST_SAFE_CELLS);
  players[0].send({ type: 'resign' });
  return { stage, players };
}

test("a muted guest never acts as host, and an acting host can't ban or replace the links", () => {
  const { stage, players } = roomWith(['ada', 'mallory', 'cy', 'dee']);
  const [ada, mallory, cy] = players;
  ada.send({ type: 'mute', seat: 2, muted: true });
  ada.disconnect();
  stage.advance(60_000);

  expect(mallory.send({ type: 'replaceLinks' })).toBe('not-host');
  const ownersOnly = [
    { type: 'remove', seat: 4 },
    { type: 'replaceLinks' },
    { type: 'handOver', seat: 4 },
    { type: 'resetScore' },
    { type: 'undoRemoval', player: 'eve' },
  ];
  expect(new Set(ownersOnly.map((command) => cy.send(command)))).toEqual(new Set(['not-allowed']));
  const rounds = [
    { type: 'next' },
    { type: 'addBot', strength: 'easy' },
    { type: 'remove', seat: 5 },
  ];
  expect(rounds.map((command) => cy.send(command))).toEqual([undefined, undefined, undefined]);
});

test.each([{ type: 'handOver', seat: 2 }, { type: 'leave' }])(
  'a muted player who gets the room by $type is unmuted',
  (command) => {
    const [ada, bob] = roomWith(['ada', 'bob']).players;
    ada.send({ type: 'mute', seat: 2, muted: true });
    ada.send(command);
    expect([bob.view.room.owner, bob.send({ type: 'chat', text: 'Hello' })]).toEqual([
      2,
      undefined,
    ]);
  },
);

test('a muted player keeps their name here, whatever they call themselves elsewhere', () => {
  const { stage, players } = roomWith(['ada', 'mallory']);
  const [ada, mallory] = players;
  ada.send({ type: 'mute', seat: 2, muted: true });
  mallory.disconnect();
  stage.store.names.set('mallory', 'Ada smells');
  mallory.connect();
  expect(namesIn(ada)).toEqual(['ada', 'mallory']);

  stage.restart(1000);
  expect(namesIn(ada.connect())).toEqual(['ada', 'mallory']);
  mallory.connect().send({ type: 'leave' });
  stage.enter('mallory');
  expect(JSON.stringify(ada.view)).not.toMatch(/smells|"kind":"muted"/);
});

test("Bob's name and points stay when he leaves, and are his again when he comes back", async () => {
  const { stage, players } = await afterRace();
  const [ada, bob] = players;
  bob.send({ type: 'leave' });
  stage.restart(1000);
  expect(ada.connect().view.former).toMatchObject([{ seat: 2, name: 'bob', points: 1 }]);

  stage.enter('bob');
  expect([ada.view.former, ada.view.members[1]]).toMatchObject([[], { seat: 2, points: 1 }]);
  ada.send({ type: 'resetScore' });
  expect(ada.view.members[1].points).toBe(0);
});

test.each(['in memory', 'stored'])(
  'a leaver who deletes their data is gone from a room that is %s',
  async (where) => {
    const { stage, players } = await afterRace();
    const [ada, bob] = players;
    bob.send({ type: 'rename', name: 'Robert' });
    ada.send({ type: 'mute', seat: 2, muted: true });
    bob.send({ type: 'leave' });
    if (where === 'stored') stage.restart(1000);
    stage.store.deletePlayer('bob');
    stage.room?.forget('bob');
    if (where === 'stored') ada.connect();
    stage.flush();

    expect(ada.view.former).toEqual([]);
    expect(JSON.stringify([ada.view, stage.store.room, stage.store.finished])).not.toContain(
      'Robert',
    );
  },
);

test('an undone removal gives Bob his seat and points, through a lock and new links', async () => {
  const { stage, players } = await afterRace();
  const [ada] = players;
  ada.send({ type: 'remove', seat: 2 });
  ada.send({ type: 'setRoom', locked: true });
  ada.send({ type: 'replaceLinks' });
  expect([stage.enter('bob').bye.code, ada.view.former[0].removed]).toEqual(['removed', true]);

  ada.send({ type: 'undoRemoval', player: 'bob' });
  expect(stage.enter('bob').view.members[1]).toMatchObject({ id: 'bob', points: 1, online: true });
  expect(ada.send({ type: 'undoRemoval', player: 'bob' })).toBe('no-such-seat');
});

test("a removed player's flags go with them, and they play again if that is undone", () => {
  const { stage, players } = roomWith(['ada', 'mallory']);
  const [ada, mallory] = players;
  for (const cell of [0, 6, 14, 20]) mallory.send({ type: 'mark', cell, mark: 'flag' });
  ada.send({ type: 'remove', seat: 2 });
  expect(ada.round.boards[0].cells).not.toContain(FLAG);

  ada.send({ type: 'undoRemoval', player: 'mallory' });
  expect(stage.enter('mallory').reveal('D3')).toBeUndefined();
});

test('new links take a public room off the list', () => {
  const { stage, players } = roomWith(['ada'], { plan: { public: true } });
  players[0].send({ type: 'replaceLinks' });
  expect([players[0].view.room.public, stage.store.room.listed]).toEqual([false, false]);
});

test('the play key reaches no watcher through the chat, a name or the title', () => {
  const { stage, players } = roomWith(['ada']);
  const [ada] = players;
  const { play, watch } = stage.keys;
  const fan = stage.enter('fan', { key: watch });
  ada.send({ type: 'chat', text: `Join at https://example.org/r/${play}!` });
  ada.send({ type: 'chat', text: makeRoomCode(play).replaceAll('0', 'O').replaceAll('1', 'l') });
  ada.send({ type: 'rename', name: play });
  ada.send({ type: 'setRoom', title: [...play].join('-') });

  expect(chatOf(fan)).toEqual(['Join at https://example.org/r/•••••!', '•••••']);
  expect([namesIn(fan), fan.view.room.title]).toEqual([['•••••'], '•••••']);
});

test.each(['\u3164', '\u2800', '\uffa0 \u115f\u1160', '\u200b', '\u{1d159}'])(
  'the blank name %j is refused',
  (name) => {
    expect(roomWith(['ada']).players[0].send({ type: 'rename', name })).toBe('invalid');
  },
);

test('namesakes are told apart, and the first keeps the plain name', () => {
  const { stage, players } = roomWith(['ada', 'bob', 'cy', 'dee']);
  const [ada, bob, cy, dee] = players;
  bob.send({ type: 'rename', name: 'Sam' });
  ada.send({ type: 'rename', name: 'Sam' });
  cy.send({ type: 'rename', name: 'ＳＡＭ\u200d' });
  dee.send({ type: 'rename', name: 'Sam (2)' });
  stage.restart(1000);
  for (const player of players) player.connect();
  expect(namesIn(ada)).toEqual(['Sam (2)', 'Sam', 'ＳＡＭ\u200d (3)', 'Sam (2) (2)']);
});

test('a refusal names its cause and its limit', () => {
  const [ada] = roomWith(['ada']).players;
  const addBot = () => ada.send({ type: 'addBot', strength: 'easy' });
  for (let nth = 0; nth < 17; nth++) addBot();
  ada.send({ type: 'remove', seat: 2 });
  ada.send({ type: 'setRoom', capacity: 16 });
  addBot();
  expect(ada.refused.map(({ message }) => message)).toEqual([
    'A room can have 16 bots at most.',
    'This room has seats for 16, and all are taken.',
  ]);
});

test("a person takes a bot's place in a full room, though not in the middle of a race", async () => {
  const { stage, players } = roomWith(['ada'], { mode: 'race', plan: { public: true } });
  const [ada] = players;
  ada.send({ type: 'setRoom', capacity: 3 });
  for (const strength of ['easy', 'hard']) ada.send({ type: 'addBot', strength });
  expect(stage.store.room.listed).toBe(true);
  stage.enter('bob');
  expect(namesIn(ada)).toEqual(['ada', 'Bolt', 'bob']);

  await stage.start(ada);
  stage.advance(3000);
  stage.enter('cy');
  expect([ada.round.phase, namesIn(ada).length]).toEqual(['running', 4]);
  expect(stage.enter('dee').bye.code).toBe('room-full');
  ada.send({ type: 'stop' });
  await stage.start(ada);
  expect(namesIn(ada).sort()).toEqual(['ada', 'bob', 'cy']);
});

test('a session that missed the answer to its leave is told so, and says nothing twice', () => {
  const { stage, players } = roomWith(['ada', 'bob']);
  const [ada, bob] = players;
  const last = [{ type: 'chat', text: 'Bye' }, { type: 'leave' }];
  for (const command of last) bob.send(command);
  ada.send({ type: 'next' });
  stage.restart(1000);

  expect(stage.enter('bob', { session: bob.session }).bye).toMatchObject({
    code: 'left',
    retry: false,
  });
  expect([chatOf(ada.connect()), namesIn(ada)]).toEqual([['Bye'], ['ada']]);
});

test("a session's old connection is told to stop when its copy connects", () => {
  const { stage, players } = roomWith(['ada']);
  const copy = stage.enter('ada', { session: players[0].session });
  expect([players[0].bye, copy.bye]).toMatchObject([{ code: 'replaced', retry: false }, null]);
});

test("a program's bot that is first in a room runs it", async () => {
  const stage = new StagedRoom({ mode: 'race' });
  const bot = stage.enter('bot', { bot: true });
  stage.enter('ada');
  await stage.start(bot);
  expect([bot.view.room.host, bot.round.phase]).toEqual([1, 'countdown']);
});

test('a board that Ada brought is still there when she changes the game to a race', async () => {
  const minefield = Minefield.fromRows(ROWS);
  const layout = packLayout({ minefield, start: 17 }, compress);
  const otherRows = ['*.....*', '.......', '.......', '.......', '*.....*'];
  const stage = new StagedRoom({ rows: otherRows, plan: { origin: { kind: 'known' }, layout } });
  const ada = stage.enter('ada');
  ada.send({ type: 'next', settings: { ...ada.round.settings, mode: 'race' } });
  await stage.start(ada);
  stage.advance(3000);
  ada.reveal(...LAST_SAFE_CELLS);
  expect(ada.round).toMatchObject({
    origin: { kind: 'known' },
    result: { standings: [{ hits: 0 }] },
  });
});
