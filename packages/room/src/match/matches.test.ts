import { describe, expect, test } from 'vitest';
import { finish, nextRound, openEvening, racersOf } from '../../../../test/support/evening.ts';
import { startEvening, TABLE_MS, tableOf } from '../../../../test/support/evening.ts';
import { LAST_SAFE_CELLS } from '../../../../test/support/play.ts';

const series = (rounds, more) => ({ match: { format: 'series', rounds, ...more } });
const KNOCKOUT = { match: { format: 'knockout' } };
const crowd = (count) => Array.from({ length: count }, (_, nth) => `p${nth + 1}`);
const reasonOf = ({ view }) => view.match.ending?.reason;

describe('a series', () => {
  test('runs by itself to a podium, with a point for each rival beaten, and is kept', async () => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], series(2));
    const [ada, bob, cy] = players;
    finish(stage, bob, ada, cy);
    expect(cy.view.lobby.startsAt).toBe(stage.clock.now() + TABLE_MS);
    expect(cy.send({ type: 'next' })).toBe('match-running');
    await nextRound(stage);
    finish(stage, bob, cy, ada);

    expect(tableOf(cy)).toEqual(['1 bob 4*', '2 ada 1', '2 cy 1']);
    expect(cy.view).toMatchObject({ lobby: { startsAt: null }, match: { id: 1, played: 2 } });
    expect(stage.store.matches).toMatchObject([{ id: 1, ending: { reason: 'decided' } }]);
    expect(stage.store.room.state.details.winners).toMatchObject([{ id: 'bob', wins: 1 }]);

    await stage.start(ada);
    expect(cy.view.match).toMatchObject({ id: 2, played: 0, ending: null });
  });

  test("of two ends once its leader can't be caught", async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(5));
    const [ada, bob] = players;
    for (const winner of [ada, bob, ada]) {
      finish(stage, winner);
      await nextRound(stage);
    }
    finish(stage, ada);
    expect(tableOf(bob)).toEqual(['1 ada 3*', '2 bob 1']);
  });

  test.each([
    ['parts them', ([, bob]) => bob, ['1 bob 1*', '2 ada 1', '3 cy 0']],
    ['leaves the win shared', ([ada, bob]) => [ada, bob], ['1 ada 1*', '1 bob 1*', '3 cy 0']],
  ])('gives those who tie for first one more round, which %s', async (_, firstOf, table) => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], series(1));
    const [ada, bob, cy] = players;
    finish(stage, [ada, bob], cy);
    expect(cy.view.match).toMatchObject({ tieBreak: true, ending: null });
    await nextRound(stage);
    expect(racersOf(cy)).toEqual(['ada', 'bob']);
    finish(stage, firstOf(players));
    expect(tableOf(cy)).toEqual(table);
  });

  test('plays its games in turn, and a void round again', async () => {
    const games = [{ mode: 'contest' }, { mode: 'race', suddenDeath: true }];
    const { stage, players } = await startEvening(['ada', 'bob'], series(4, { games }));
    const [ada, bob] = players;
    const modes = [];
    const stop = () => ada.send({ type: 'stop' });
    for (const play of [stop, () => finish(stage, ada), () => finish(stage, bob), stop]) {
      modes.push([bob.view.match.played, bob.round.settings.mode]);
      play();
      await nextRound(stage);
    }
    expect(modes.join(' ')).toBe('0,contest 0,contest 1,race 2,contest');
  });

  test('lets its host choose another game between rounds, if it suits a match', async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(3));
    const [ada] = players;
    finish(stage, ada);
    const settings = { ...ada.round.settings, mode: 'contest' };
    expect(ada.send({ type: 'next', settings: { mode: 'coop' } })).toBe('bad-settings');
    expect(ada.send({ type: 'next', match: null })).toBe('match-running');
    ada.send({ type: 'next', settings });
    await nextRound(stage);
    expect(ada.round).toMatchObject({ phase: 'running', settings });
  });

  test('takes a latecomer with no points, and ranks a leaver behind those who stay', async () => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], series(2));
    const [ada, bob, cy] = players;
    const dee = stage.enter('dee');
    finish(stage, bob, ada, cy);
    bob.send({ type: 'leave' });
    await nextRound(stage);
    finish(stage, [ada, dee], cy);
    expect(tableOf(dee)).toEqual(['1 ada 2*', '2 dee 1', '3 cy 0', '4 bob 2']);
    expect(dee.view.match.entrants[1].places).toEqual([null, 1]);
  });

  test('is played by teams, and each player of the winning one has a win', async () => {
    const { stage, players } = await startEvening(crowd(4), { teams: 2, ...series(3) });
    const [host, rival] = players;
    finish(stage, rival);
    expect(rival.send({ type: 'setTeam', team: 1 })).toBe('match-running');
    await nextRound(stage);
    finish(stage, rival);
    expect(tableOf(host)).toEqual(['1 team 2 2*', '2 team 1 0']);
    expect(stage.store.room.state.details.winners.map(({ id }) => id)).toEqual(['p2', 'p4']);
  });
});

test("a team's win is not for a player who never came, nor can the host empty its rival", async () => {
  const { stage, players } = openEvening(['ada', 'bob', 'cy'], { teams: 2, ...series(2) });
  const [ada, , cy] = players;
  cy.disconnect();
  stage.advance(20_000);
  await stage.start(ada);
  stage.advance(3000);
  finish(stage, ada);
  expect(ada.send({ type: 'setTeam', team: 1, seat: 2 })).toBe('match-running');
  await nextRound(stage);
  finish(stage, ada);
  expect(stage.store.room.state.details.winners.map(({ id }) => id)).toEqual(['ada']);
});

describe('a knockout', () => {
  test.each([
    [undefined, [40, 20, 10, 5, 3, 2]],
    [3, [40, 12, 3]],
  ])('of forty with %s rounds asked for has fields of %j', async (rounds, expected) => {
    const { stage, players } = await startEvening(crowd(40), {
      match: { format: 'knockout', rounds },
    });
    const [host] = players;
    const fields = [];
    while (!host.view.match.ending) {
      const racers = racersOf(host);
      fields.push(racers.length);
      finish(stage, ...players.filter(({ id }) => racers.includes(id)).reverse());
      await nextRound(stage);
    }
    expect(fields).toEqual(expected);
    expect(host.view.match.entrants.map(({ players }) => players[0].id)).toEqual(
      crowd(40).reverse(),
    );
  });

  test('is watched by a latecomer, and puts out whoever sits out or ties for last', async () => {
    const { stage, players } = await startEvening(crowd(8), KNOCKOUT);
    const [a, b, c] = players;
    const late = stage.enter('late');
    finish(stage, a, b, c);
    c.send({ type: 'sitOut', sittingOut: true });
    await nextRound(stage);
    expect(racersOf(late)).toEqual(['p1', 'p2']);
    finish(stage, b, a);
    const outs = late.view.match.entrants.map(({ place, outIn }) => `${place}/${outIn}`);
    expect(outs.slice(0, 5)).toEqual(['1/null', '2/2', '3/2', '4/1', '4/1']);
  });

  test('of hunts is a ladder: the loser is out, and the others wait their turn', async () => {
    const rows = ['**......', '........', '*.....**'];
    const request = { mode: 'hunt', rows, ...KNOCKOUT };
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], request);
    const [ada, bob, cy] = players;
    bob.send({ type: 'resign' });
    await nextRound(stage);
    expect(racersOf(bob)).toEqual(['ada', 'cy']);
    ada.send({ type: 'resign' });
    expect(tableOf(cy)).toEqual(['1 cy 1*', '2 ada 1', '3 bob 0']);
  });

  test('of hunts that is ended in a pause has everybody queue again', async () => {
    const rows = ['**......', '........', '*.....**'];
    const request = { mode: 'hunt', rows, ...KNOCKOUT };
    const [ada, bob] = (await startEvening(['ada', 'bob', 'cy'], request)).players;
    bob.send({ type: 'resign' });
    ada.send({ type: 'pauseMatch', paused: true });
    ada.send({ type: 'endMatch' });
    expect(bob.view.lobby.queue).toEqual([3, 1, 2]);
  });

  test('in which nobody moves stalls after three rounds, with no winner', async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], KNOCKOUT);
    for (let round = 0; round < 3; round++) {
      stage.advance(120_000);
      await nextRound(stage);
    }
    expect([reasonOf(players[0]), tableOf(players[0])]).toEqual([
      'stalled',
      ['1 ada 0', '1 bob 0'],
    ]);
  });
});

describe('a match', () => {
  test('needs two, and its host may sit out and still run it', async () => {
    const { stage, players } = openEvening(['ada', 'bob'], series(1));
    const [ada] = players;
    ada.send({ type: 'sitOut', sittingOut: true });
    expect(ada.send({ type: 'start' })).toBe('too-few-players');
    expect(ada.send({ type: 'pauseMatch', paused: true })).toBe('not-running');
    stage.enter('cy');
    await stage.start(ada);
    expect([racersOf(ada), tableOf(ada)]).toEqual([
      ['bob', 'cy'],
      ['1 bob 0', '1 cy 0'],
    ]);
  });

  test('that is paused holds through a restart, and goes on when its host has vanished', async () => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], series(2));
    const [ada, bob, cy] = players;
    ada.send({ type: 'pauseMatch', paused: true });
    finish(stage, ada, bob, cy);
    stage.restart(5000);
    for (const player of [bob, cy]) player.connect();
    expect(bob.send({ type: 'pauseMatch', paused: false })).toBe('not-host');
    stage.advance(60_000);
    expect(bob.view).toMatchObject({ match: { paused: true }, round: { phase: 'ended' } });

    bob.send({ type: 'pauseMatch', paused: false });
    await nextRound(stage);
    finish(stage, bob, cy);
    expect(bob.view.match).toMatchObject({ played: 2, tieBreak: true });
  });

  test('keeps while the room is empty, and goes on when its players are back', async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(3));
    finish(stage, players[1]);
    for (const player of players) player.disconnect();
    stage.advance(86_400_000);
    expect(stage.room).toBeNull();
    for (const player of players) player.connect();
    await nextRound(stage);
    expect(players[0].view).toMatchObject({ match: { played: 1 }, round: { phase: 'running' } });
  });

  test('waits a minute for an absent rival, and then goes to whoever is there', async () => {
    const { stage, players } = await startEvening(crowd(4), KNOCKOUT);
    const [a, b] = players;
    b.reveal(...LAST_SAFE_CELLS);
    b.disconnect();
    finish(stage, a);
    stage.advance(59_000);
    expect(a.view).toMatchObject({ lobby: { startsAt: null }, match: { ending: null } });
    stage.advance(1000);
    expect([reasonOf(a), ...tableOf(a).slice(0, 2)]).toEqual(['deserted', '1 p1 2*', '2 p2 3']);
  });

  test.each([
    ['ends it', { type: 'endMatch' }],
    ['removes the last rival', { type: 'remove', seat: 2 }],
  ])('has no winner if its host, who leads, %s', async (_, command) => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(5));
    const [ada] = players;
    finish(stage, ada);
    await nextRound(stage);
    ada.send(command);
    expect([reasonOf(ada), ...tableOf(ada)]).toEqual(['host', '1 ada 1', '2 bob 0']);
    expect(stage.store.room.state.details.winners).toEqual([]);
  });

  test('has no winner if its host removes their rival in a tie-break', async () => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], series(1));
    const [ada, bob, cy] = players;
    finish(stage, [ada, bob], cy);
    ada.send({ type: 'remove', seat: 2 });
    expect([reasonOf(cy), tableOf(cy)[0]]).toEqual(['host', '1 ada 1']);
  });

  test.each([
    ['between rounds', () => undefined],
    ['during the next countdown', (stage) => (stage.advance(TABLE_MS), stage.boardArrives())],
    ['before they have moved in the next round', nextRound],
  ])('has no winner if its host removes the leader of a series %s', async (_, wait) => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy', 'dee'], series(3));
    const [ada, bob, cy, dee] = players;
    finish(stage, bob, ada, cy, dee);
    await wait(stage);
    ada.send({ type: 'remove', seat: 2 });
    expect(reasonOf(cy)).toBe('host');
    expect(cy.round.phase).toBeOneOf(['lobby', 'ended']);
    expect(tableOf(cy)).toEqual(['1 bob 3', '2 ada 2', '3 cy 1', '4 dee 0']);
    expect(stage.store.room.state.details.winners).toEqual([]);
  });

  test('has no winner if its host removes a finisher who is about to win it', async () => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy', 'dee'], series(2));
    const [ada, bob, cy, dee] = players;
    finish(stage, ada, bob, cy, dee);
    await nextRound(stage);
    bob.reveal(...LAST_SAFE_CELLS);
    ada.send({ type: 'remove', seat: 2 });
    finish(stage, cy, ada, dee);
    expect([reasonOf(cy), ...tableOf(cy).slice(0, 2)]).toEqual(['host', '1 bob 5', '2 ada 4']);
  });

  test('goes on if its host removes somebody who does not lead, or one of a team that does', async () => {
    const { stage, players } = await startEvening(crowd(6), { teams: 3, ...series(3) });
    const [host, leader] = players;
    finish(stage, leader);
    for (const seat of [2, 3, 6]) host.send({ type: 'remove', seat });
    await nextRound(stage);
    expect([reasonOf(host), racersOf(host)]).toEqual([undefined, ['p1', 'p4', 'p5']]);
  });

  test('goes on if its host removes a bystander after the leader has left', async () => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], series(3));
    const [ada, bob, cy] = players;
    finish(stage, bob, ada, cy);
    await nextRound(stage);
    const late = stage.enter('late');
    bob.send({ type: 'leave' });
    ada.send({ type: 'remove', seat: late.view.seat });
    expect([reasonOf(cy), cy.round.phase]).toEqual([undefined, 'running']);
  });

  test('has no winner if its host removes the last rival, whoever leaves after that', async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(9));
    const [ada, bob] = players;
    for (let round = 0; round < 2; round++) {
      finish(stage, ada);
      await nextRound(stage);
    }
    bob.reveal(...LAST_SAFE_CELLS);
    ada.send({ type: 'remove', seat: 2 });
    stage.enter('late').send({ type: 'leave' });
    finish(stage, ada);
    expect([reasonOf(ada), ...tableOf(ada)]).toEqual(['host', '1 ada 2', '2 bob 1']);
  });

  test('goes to the one who stays if the rival leaves, whoever is removed after that', async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(9));
    const [ada, bob] = players;
    bob.send({ type: 'leave' });
    ada.send({ type: 'remove', seat: stage.enter('late').view.seat });
    finish(stage, ada);
    expect([reasonOf(ada), tableOf(ada)[0]]).toEqual(['deserted', '1 ada 1*']);
  });

  test('gives no point for a team that its host has removed', async () => {
    const { stage, players } = await startEvening(['ada', 'bob', 'cy'], { teams: 3, ...series(3) });
    const [ada, bob] = players;
    ada.send({ type: 'remove', seat: 3 });
    finish(stage, ada, bob);
    expect(tableOf(bob)).toEqual(['1 team 1 1', '2 team 2 0', '3 team 3 0']);
  });

  test('that everybody leaves in its first round ends, and leaves no result', async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(5));
    const watcher = stage.enter('watcher', { key: stage.keys.watch });
    for (const player of players) player.send({ type: 'leave' });
    expect([reasonOf(watcher), stage.store.matches]).toEqual(['deserted', []]);
  });

  test("forgets the name of a player who deletes their data, and never stores anybody's", async () => {
    const { stage, players } = await startEvening(['ada', 'bob'], series(1));
    const [ada, bob] = players;
    bob.send({ type: 'rename', name: 'Roberta' });
    finish(stage, bob);
    expect(tableOf(ada)[0]).toBe('1 Roberta 1*');
    stage.room.forget('bob');
    stage.flush();
    expect(ada.view.match.entrants[0].players).toEqual([{ id: 'bob', name: null, bot: false }]);
    expect(JSON.stringify([stage.store.room.state, stage.store.matches])).not.toContain('Roberta');
  });
});
