import { expect, test } from 'vitest';
import { finish, openEvening, racersOf, startEvening } from '../../../../test/support/evening.ts';

const FOUR = ['ada', 'bob', 'cy', 'dee'];
const teamsIn = ({ view }) => view.members.map(({ team }) => team ?? '-').join('');
const chatOf = ({ view }) => view.lines.flatMap(({ kind, text }) => (kind === 'chat' ? text : []));

test('newcomers go to the smallest team, pick another, or are moved by the host', () => {
  const [ada, bob, cy] = openEvening(FOUR, { teams: 3 }).players;
  expect(teamsIn(ada)).toBe('1231');
  bob.send({ type: 'setTeam', team: 1 });
  ada.send({ type: 'setTeam', team: 2, seat: 4 });
  cy.send({ type: 'sitOut', sittingOut: true });
  expect(teamsIn(ada)).toBe('11-2');

  expect(bob.send({ type: 'setTeam', team: 2, seat: 1 })).toBe('not-host');
  expect(bob.send({ type: 'setTeam', team: 4 })).toBe('invalid');
  expect(ada.send({ type: 'setTeam', team: 1, seat: 9 })).toBe('no-such-seat');
});

test('uneven teams play, an empty one is left out, and one alone is refused', async () => {
  const { stage, players } = openEvening(['ada', 'bob', 'cy'], { teams: 3 });
  const [ada, bob, cy] = players;
  for (const player of [bob, cy]) player.send({ type: 'setTeam', team: 1 });
  expect(ada.send({ type: 'start' })).toBe('too-few-players');
  cy.send({ type: 'setTeam', team: 3 });
  await stage.start(ada);
  expect(ada.round.players.map(({ team }) => team)).toEqual([1, 1, 3]);
});

test('teams are fixed during a round, and a latecomer gets one after it', async () => {
  const { stage, players } = await startEvening(['ada', 'bob', 'cy'], { teams: 2 });
  const [ada, bob] = players;
  const dee = stage.enter('dee');
  for (const player of [bob, dee])
    expect(player.send({ type: 'setTeam', team: 1 })).toBe('round-running');
  expect(ada.send({ type: 'arrangeTeams', by: 'chance' })).toBe('round-running');
  expect(teamsIn(dee)).toBe('121-');
  finish(stage, ada);
  expect(teamsIn(dee)).toBe('1212');
});

test("a shuffle deals even teams in every way, and a balance evens the room's score", async () => {
  const { stage, players } = await startEvening(FOUR);
  const [ada] = players;
  finish(stage, ...players);
  ada.send({ type: 'next', teams: 2 });
  const deals = new Set();
  for (let deal = 0; deal < 35; deal++) {
    ada.send({ type: 'arrangeTeams', by: 'chance' });
    deals.add(teamsIn(ada));
  }
  expect([...deals].sort()).toEqual(['1122', '1212', '1221', '2112', '2121', '2211']);
  ada.send({ type: 'arrangeTeams', by: 'score' });
  expect(teamsIn(ada)).toBe('1221');
});

test("bots fill the teams once, however often the host asks, and not at all if they can't", () => {
  const [ada, bob] = openEvening(['ada', 'bob'], { teams: 2 }).players;
  bob.send({ type: 'setTeam', team: 1 });
  const fill = { type: 'fillTeams', strength: 'easy' };
  ada.send({ type: 'setRoom', capacity: 3 });
  expect([ada.send(fill), teamsIn(ada)]).toEqual(['room-full', '11']);
  ada.send({ type: 'setRoom', capacity: 8 });
  expect([ada.send(fill), ada.send(fill), teamsIn(ada)]).toEqual([undefined, undefined, '1122']);
});

test('teams and a match last until the host turns them off, or picks a mode without them', () => {
  const [ada, bob] = openEvening(['ada', 'bob'], { teams: 2, match: { format: 'series' } }).players;
  const next = (request) => ada.send({ type: 'next', ...request });
  const planOf = ({ view }) => [view.room.teams, view.room.match?.rounds, teamsIn({ view })];
  next({ settings: { mode: 'contest' } });
  expect(planOf(bob)).toEqual([2, 5, '12']);
  expect(next({ settings: { mode: 'hunt' }, teams: 2 })).toBe('bad-settings');
  next({ settings: { mode: 'hunt' } });
  expect(planOf(bob)).toEqual([undefined, 5, '--']);
  expect(bob.send({ type: 'setTeam', team: 1 })).toBe('not-in-this-mode');
  next({ match: null });
  expect(planOf(bob)).toEqual([undefined, undefined, '--']);
});

test('a team hears its own chat, and whoever changes sides none of what was said before', () => {
  const { stage, players } = openEvening(['ada', 'bob', 'cy'], { teams: 2 });
  const [ada, bob, cy] = players;
  const watcher = stage.enter('ada', { key: stage.keys.watch });
  ada.send({ type: 'chat', text: 'plan', team: true });
  bob.send({ type: 'setTeam', team: 1 });
  cy.send({ type: 'chat', text: 'welcome', team: true });
  ada.send({ type: 'chat', text: 'hello' });

  const heard = [['plan', 'welcome', 'hello'], ['welcome', 'hello'], ['hello']];
  expect([cy, bob, watcher].map(chatOf)).toEqual(heard);
  stage.restart(1000);
  expect([cy, bob, watcher].map((client) => chatOf(client.connect()))).toEqual(heard);
});

test("a client of the first release finds its team's board under its own seat", async () => {
  const { stage, players } = await startEvening(FOUR, { teams: 2, openBoards: true });
  const [ada, , cy] = players;
  ada.reveal('A1');
  for (const { view, events } of [ada, cy]) {
    expect(events.findLast(({ type }) => type === 'cells')).toMatchObject({
      board: view.seat,
      by: 1,
    });
    expect(view.round.boards).toMatchObject([{ id: view.seat }]);
    expect(view.round.boards[0].cells[0]).toBe(1);
  }
  const watcher = stage.enter('watcher', { key: stage.keys.watch });
  expect(watcher.round.boards.map(({ id }) => id)).toEqual([1, 2]);
});

test('a player who sits out keeps their seat, finishes the round, and misses the next', async () => {
  const { stage, players } = await startEvening(['ada', 'bob']);
  const [ada, bob] = players;
  ada.send({ type: 'sitOut', sittingOut: true });
  finish(stage, ada, bob);
  await stage.start(ada);
  expect(racersOf(ada)).toEqual(['bob']);
  expect(bob.view.members[0]).toMatchObject({ id: 'ada', points: 1, sittingOut: true });
});

test('open boards are kept from a teammate who has missed the start, by any link', async () => {
  const { stage, players } = openEvening(['ada', 'bob', 'cy'], { teams: 2, openBoards: true });
  const [ada, , cy] = players;
  cy.disconnect();
  stage.advance(20_000);
  await stage.start(ada);
  stage.advance(3000);
  for (const { round } of [cy.connect(), stage.enter('cy', { key: stage.keys.watch })])
    expect(round).toMatchObject({ phase: 'running', boards: [] });
});
