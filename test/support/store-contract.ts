import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { packUpload } from '../../apps/server/src/store/packing.ts';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/sqlite-store.ts';

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;
const NOW = Date.UTC(2027, 0, 15);
const ADA = { id: 'ada', name: 'Ada' };
const AWKWARD = `'"\\ $1 -- \u{1f4a3} مرحبا`;

const stateRow = (online, listed = true) => ({ json: '"state"', summary: '{}', online, listed });
export const line = (id, player) => ({
  id,
  at: NOW,
  kind: 'chat',
  player,
  name: 'N',
  text: AWKWARD,
});

export const firstCommit = (roomId, more) => ({
  roomId,
  seq: 1,
  at: NOW,
  checkpoint: '"first"',
  state: stateRow(0),
  keys: { play: `${roomId}-play`, watch: `${roomId}-watch` },
  ...more,
});
export const nextCommit = (seq, more) => ({ roomId: 'a', seq, at: NOW, ...more });

function finishedRound(replayId, { endedAt = NOW, timeMs = 1, won = true, ...more } = {}) {
  const record = { replay: replayId, endedAt, won, standing: { timeMs } };
  const records = [{ playerId: ADA.id, record, category: null, day: null, ...more }];
  return { replayId, json: `"${replayId}"`, records };
}

export async function openScratchSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-'));
  const store = await openSqliteStore(folder);
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  return store;
}

/** What rooms and routes rely on in any store. `open` gives an empty one for the running test. */
export function storeContract(open) {
  let store;
  beforeEach(async () => {
    store = await open();
    await store.queries.identify('hash', ADA);
  });
  const pass = async (ms) => store.queries.advanceTime(await store.queries.readTime(), ms);

  test('a token stays one player, even if it first arrives twice at once', async () => {
    const twins = ['b1', 'b2'].map((id) => store.queries.identify('new', { id, name: AWKWARD }));
    const [bob, again] = await Promise.all(twins);
    expect(again).toEqual(bob);
    await pass(9 * DAY);
    expect(await store.queries.identify('new', ADA)).toEqual({
      id: bob.id,
      name: AWKWARD,
    });
    expect(await store.queries.findPlayer('other')).toBeNull();
    expect(await store.queries.findPlayers(['ada', 'nobody'])).toEqual([ADA]);
  });

  test('a room comes back as its last checkpoint and the log after it', async () => {
    await store.commit(firstCommit('a'));
    await store.commit(nextCommit(2, { log: '2' }));
    await store.commit(nextCommit(3, { checkpoint: '"third"' }));
    const log = Array.from({ length: 9 }, (_, index) => JSON.stringify(`${index}\0${AWKWARD}`));
    for (const [index, row] of log.entries())
      await store.commit(nextCommit(4 + index, { log: row }));
    const room = {
      seq: 12,
      state: '"state"',
      checkpoint: '"third"',
      log,
      lines: [],
    };
    expect(await store.loadRoom('a')).toEqual(room);
    expect(await store.loadRoom('b')).toBeNull();
  });

  test('a commit that is repeated, or skips one, is refused', async () => {
    await store.commit(firstCommit('a'));
    await store.commit(nextCommit(2, { log: '2' }));
    for (const seq of [1, 2, 4]) {
      await expect(store.commit(nextCommit(seq, { log: '0' }))).rejects.toThrow('is not next');
    }
    expect(await store.loadRoom('a')).toMatchObject({ seq: 2, log: ['2'] });
  });

  test('a bad commit leaves nothing of itself, and spares the rooms that share its group', async () => {
    const bad = firstCommit('c', { addedLines: [line(1, 'ada'), line(1, 'ada')] });
    const commits = [firstCommit('a'), firstCommit('b'), bad, firstCommit('d')];
    const outcomes = await Promise.allSettled(commits.map((commit) => store.commit(commit)));
    expect(outcomes.map(({ status }) => status === 'fulfilled')).toEqual([true, true, false, true]);
    expect(await store.queries.findKey('c-play')).toBeNull();
    expect(await store.loadRoom('d')).toMatchObject({ seq: 1 });
    await expect(store.ping()).resolves.toBeUndefined();
  });

  test('a room keeps its last twenty matches, and a line its team', async () => {
    const addedLines = [line(1, 'ada'), { ...line(2, 'ada'), team: 3 }];
    await store.commit(firstCommit('a', { addedLines }));
    const matches = Array.from({ length: 22 }, (_, nth) => ({ id: nth + 1, json: `${nth + 1}` }));
    await store.commit(nextCommit(2, { matches: matches.slice(0, 21) }));
    await store.commit(nextCommit(3, { matches: matches.slice(21) }));
    const kept = matches.slice(2).map(({ json }) => json);
    expect(await store.queries.listMatches('a')).toEqual(kept.reverse());
    expect((await store.loadRoom('a')).lines).toEqual(addedLines);
  });

  test("a player's list has a room until they leave it, forget it, or miss its new keys", async () => {
    const visitors = ['ada', 'deleted'];
    for (const [nth, id] of ['a', 'b', 'c', 'd'].entries())
      await store.commit(firstCommit(id, { visitors, at: NOW + nth }));
    const keys = async (most = 9) =>
      (await store.queries.listVisits('ada', most)).map(({ key }) => key);
    await store.commit(nextCommit(2, { visitors, at: NOW + 9 }));
    expect(await keys(3)).toEqual(['a-play', 'd-play', 'c-play']);

    await store.commit(nextCommit(3, { visitors, keys: { play: 'a-new', watch: 'a-2' } }));
    await store.commit(nextCommit(2, { roomId: 'b', keys: { play: 'b-new', watch: 'b-2' } }));
    await store.commit(nextCommit(2, { roomId: 'c', leavers: ['ada'] }));
    await store.queries.forgetVisit('ada', 'd-play');
    expect(await keys()).toEqual(['a-new']);
  });

  test('new keys retire the play key and delete the watch key', async () => {
    await store.commit(firstCommit('a'));
    await store.commit(nextCommit(2, { keys: { play: 'p', watch: 'w' } }));
    const found = await Promise.all(
      ['a-play', 'a-watch', 'p', 'w'].map((key) => store.queries.findKey(key)),
    );
    expect(found.map((match) => match?.role)).toEqual(['retired', undefined, 'play', 'watch']);
    expect(found[2]).toEqual({ roomId: 'a', role: 'play', online: 0, summary: '{}' });
    expect(await store.queries.findPlayKey('a')).toBe('p');
  });

  test('lines come and go, and of two new names the later stands', async () => {
    await store.commit(firstCommit('a', { addedLines: [line(1, 'ada'), line(2, 'ada')] }));
    const renamed = ['First', 'Second'].map((name) => ({ id: 'ada', name }));
    const addedLines = [line(3, 'ada'), line(10, 'ada')];
    await store.commit(nextCommit(2, { addedLines, droppedLines: [1, 3], renamed }));
    expect((await store.loadRoom('a')).lines).toEqual([line(2, 'ada'), line(10, 'ada')]);
    expect(await store.queries.findPlayer('hash')).toEqual(renamed[1]);
  });

  test('the lists hold occupied rooms, the fullest first, until they are released', async () => {
    const states = { a: stateRow(1), b: stateRow(3), c: stateRow(2, false), d: stateRow(0) };
    let at = NOW;
    for (const [id, state] of Object.entries(states)) {
      await store.commit(firstCommit(id, { state, at: ++at }));
    }
    const publicKeys = async (most) =>
      (await store.queries.listPublicRooms(most)).map(({ key }) => key);
    const ids = async (occupied) =>
      (await store.queries.listRooms(occupied, 3)).map(({ id }) => id);
    expect(await publicKeys(9)).toEqual(['b-play', 'a-play']);
    expect(await publicKeys(1)).toEqual(['b-play']);
    expect(await ids(true)).toEqual(['b', 'c', 'a']);
    expect(await ids(false)).toEqual(['d', 'c', 'b']);

    store.releaseRoom('b');
    await expect.poll(() => publicKeys(9)).toEqual(['a-play']);
    expect(await store.queries.findKey('b-watch')).toMatchObject({ online: 0 });
  });

  test('a finished round outlives its room, and one that was given up leaves nothing', async () => {
    const archive = (replayId, actions) => ({ archived: [{ replayId, actions }] });
    await store.commit(firstCommit('a', archive('kept', '[0]')));
    await store.commit(nextCommit(2, { discarded: ['kept'] }));
    await store.commit(nextCommit(3, archive('kept', '[1]')));
    expect(await store.queries.loadReplay('kept')).toBeNull();
    await store.commit(
      nextCommit(4, { ...archive('kept', '[2]'), finished: [finishedRound('kept')] }),
    );

    expect([await store.queries.deleteRoom('a'), await store.queries.deleteRoom('a')]).toEqual([
      true,
      false,
    ]);
    expect(await store.queries.findKey('a-play')).toBeNull();
    await expect(store.commit(nextCommit(5, { log: '5' }))).rejects.toThrow('is not next');
    expect(await store.queries.loadReplay('kept')).toBe('"kept"');
    expect(await store.queries.loadActions('kept', 0, 1)).toEqual([{ seq: 3, json: '[1]' }]);
    expect(await store.queries.loadActions('kept', 3, 9)).toEqual([{ seq: 4, json: '[2]' }]);
    expect(await store.queries.loadReplay('ke\0pt')).toBeNull();
  });

  test('a profile has totals, the latest rounds, the best of each category and the dailies', async () => {
    const finished = [
      finishedRound('slow', { endedAt: 1, timeMs: 90, category: 'expert' }),
      finishedRound('fast', { endedAt: 2, timeMs: 70, category: 'expert', day: '2027-01-01' }),
      finishedRound('lost', { endedAt: 3, won: false, day: '2027-01-02' }),
      finishedRound('orphan', { playerId: 'deleted' }),
    ];
    await store.commit(firstCommit('a', { finished }));
    const { rounds, wins, recent, bests } = await store.queries.loadProfile('ada', 2);
    const replayOf = (json) => JSON.parse(json).replay;
    expect([rounds, wins]).toEqual([3, 2]);
    expect(recent.map(replayOf)).toEqual(['lost', 'fast']);
    expect(bests.map((json) => JSON.parse(json))).toEqual([finished[1].records[0].record]);
    const cleared = [{ day: '2027-01-01', firstReleaseAt: null }];
    expect(await store.queries.listClearedDays('ada')).toEqual(cleared);
    expect(replayOf(await store.queries.findDailyRecord('ada', '2027-01-02'))).toBe('lost');
  });

  test('an upload is kept once and after the latest record, and goes with its player', async () => {
    await store.commit(firstCommit('a', { finished: [finishedRound('first')] }));
    await store.queries.loadSummary('ada');
    const [record] = finishedRound('sent', { endedAt: NOW - DAY, category: 'expert' }).records;
    const upload = await packUpload('head', ['[1]', '[2]'], record);
    const kept = await Promise.all([upload, upload].map((one) => store.queries.keepUpload(one)));
    expect(kept.sort()).toEqual([false, true]);
    expect(await store.queries.loadSummary('ada')).toMatchObject({ rounds: 2, wins: 2 });
    const [latest] = await store.queries.listRecords('ada', 1);
    expect(latest.replay).toBe('sent');
    expect(await store.queries.listRecords('ada', 9, latest)).toMatchObject([{ replay: 'first' }]);
    expect(await store.queries.loadActions('sent', 0, 9)).toEqual([
      { seq: 1, json: '[1]' },
      { seq: 2, json: '[2]' },
    ]);

    await store.queries.deletePlayer('ada');
    expect(await store.queries.keepUpload(upload)).toBe(false);
    expect(await store.queries.loadReplay('sent')).toBeNull();
    expect(await store.queries.loadActions('sent', 0, 9)).toEqual([]);
    expect(await store.queries.loadReplay('first')).toBe('"first"');
  });

  test('of equally fast rounds, the earlier one is the best', async () => {
    const tied = (id, endedAt) => finishedRound(id, { endedAt, timeMs: 70, category: 'expert' });
    // The earliest is neither first nor last, by its id or by what the clock said.
    const finished = [tied('b', 2), tied('a', 1), tied('c', 3)];
    await store.commit(firstCommit('a', { finished }));
    const { bests } = await store.queries.loadProfile('ada', 0);
    expect(bests.map((json) => JSON.parse(json).replay)).toEqual(['b']);
  });

  test('the latest rounds are in the order of play, however the clock stepped between them', async () => {
    const dates = { first: NOW, fast: NOW + 730 * DAY, slow: NOW - 730 * DAY, last: NOW + 1 };
    const finished = Object.entries(dates).map(([id, endedAt]) => finishedRound(id, { endedAt }));
    await store.commit(firstCommit('a', { finished }));
    const { recent } = await store.queries.loadProfile('ada', 9);
    expect(recent.map((json) => JSON.parse(json))).toMatchObject(
      Object.entries(dates)
        .map(([replay, endedAt]) => ({ replay, endedAt }))
        .reverse(),
    );
  });

  test("a room's date never moves back, and a wrong one doesn't keep it first in the list", async () => {
    await store.commit(firstCommit('ahead', { at: NOW + 730 * DAY }));
    await store.commit(firstCommit('a'));
    await pass(DAY);
    await store.commit(nextCommit(2, { at: NOW - 730 * DAY, state: stateRow(0) }));
    expect(await store.queries.listRooms(false, 9)).toMatchObject([
      { id: 'a', visitedAt: NOW },
      { id: 'ahead' },
    ]);
  });

  test('of two nodes that add the same hour to the time, one does', async () => {
    await pass(DAY);
    const sums = await Promise.all([1, 2].map(() => store.queries.advanceTime(DAY, HOUR)));
    expect(new Set(sums)).toEqual(new Set([DAY + HOUR, null]));
    expect(await store.queries.readTime()).toBe(DAY + HOUR);
  });

  test("a room that hasn't heard of Ada's deletion can't store her again, but a bot's lines stay", async () => {
    await store.commit(firstCommit('a'));
    await store.queries.deletePlayer('ada');
    const addedLines = [line(1, 'ada'), line(2, 'bot')];
    await store.commit(
      nextCommit(2, { addedLines, renamed: [ADA], finished: [finishedRound('r')] }),
    );
    expect((await store.loadRoom('a')).lines).toEqual([line(2, 'bot')]);
    expect(await store.queries.findPlayers(['ada'])).toEqual([]);
    expect(await store.queries.loadProfile('ada', 9)).toMatchObject({ rounds: 0 });
  });

  test('a deleted player takes their lines and records with them', async () => {
    const addedLines = [line(1, 'ada'), line(2, 'bob')];
    await store.commit(firstCommit('a', { addedLines, finished: [finishedRound('r')] }));
    await store.queries.deletePlayer('ada');
    expect(await store.queries.findPlayer('hash')).toBeNull();
    expect((await store.loadRoom('a')).lines).toEqual([line(2, 'bob')]);
    const nothing = { rounds: 0, wins: 0, recent: [], bests: [] };
    expect(await store.queries.loadProfile('ada', 9)).toEqual(nothing);
  });

  test('the first board that is offered for a day is the one', async () => {
    expect(await store.queries.loadChallenge('day')).toBeNull();
    const [first, second] = await Promise.all(
      ['1', '2'].map((layout) => store.queries.offerChallenge('day', { layout, settings: null })),
    );
    expect([second, await store.queries.loadChallenge('day')]).toEqual([first, first]);
  });

  /** Gives each name a player, and a try at the challenge "day". */
  async function addTries(tries) {
    const finished = [];
    for (const [playerId, timeMs, more] of tries) {
      await store.queries.identify(`hash ${playerId}`, { id: playerId, name: playerId });
      const attempt = { challenge: 'day', hasPlace: true, isLate: false, ...more };
      finished.push(finishedRound(`r${finished.length}`, { playerId, timeMs, try: attempt }));
    }
    await store.commit(firstCommit('a', { finished }));
  }
  const placesAt = async (id) =>
    (await store.queries.listTries(id, 9)).map(({ player, place }) => `${player} ${place}`);

  test('tries are placed and counted, once for each player, until that player is deleted', async () => {
    await addTries([
      ['bo', 41_900],
      ['cy', 41_200],
      ['di', 41_900],
      ['ed', 125_000],
      ['flo', 9000, { hasPlace: false }],
    ]);
    const again = { challenge: 'day', hasPlace: true, isLate: false };
    const second = finishedRound('again', { playerId: 'ed', timeMs: 1000, try: again });
    const late = finishedRound('late', { try: { ...again, hasPlace: false, isLate: true } });
    await store.commit(nextCommit(2, { finished: [second, late] }));

    expect((await placesAt('day')).sort()).toEqual([
      'ada null',
      'bo 2',
      'cy 1',
      'di 2',
      'ed 4',
      'flo null',
    ]);
    expect(await store.queries.findTry('day', 'ada')).toMatchObject({ name: 'Ada', isLate: true });
    expect(await store.queries.countTries('day')).toEqual({
      tries: 5,
      times: [
        { timeMs: 41_000, count: 3 },
        { timeMs: 120_000, count: 1 },
      ],
    });

    for (const id of ['ada', 'cy', 'di', 'ed', 'flo']) await store.queries.deletePlayer(id);
    expect(await placesAt('day')).toEqual(['bo 1']);
    const times = [{ timeMs: 41_000, count: 1 }];
    expect(await store.queries.countTries('day')).toEqual({ tries: 1, times });
  });

  test("a round's records become a challenge's first tries, however often that is asked", async () => {
    await store.commit(firstCommit('a', { finished: [finishedRound('r', { timeMs: 5000 })] }));
    await store.queries.addTries('placed', 'r', ['ada', 'a bot'], ['ada']);
    await store.queries.addTries('placed', 'r', ['ada', 'a bot'], ['ada']);
    await store.queries.addTries('paused', 'r', ['ada'], []);
    expect([await placesAt('placed'), await placesAt('paused')]).toEqual([['ada 1'], ['ada null']]);
    expect((await store.queries.countTries('placed')).tries).toBe(1);
  });

  test("a player's tries are listed by day, and those at challenges apart from daily boards", async () => {
    const tried = (challenge, endedAt) =>
      finishedRound(challenge, { endedAt, try: { challenge, hasPlace: true, isLate: false } });
    const ids = ['old', '2027-01-02', 'new', '2027-01-01'];
    for (const id of ids)
      await store.queries.offerChallenge(id, {
        layout: '0',
        settings: id.includes('-') ? null : id,
      });
    await store.commit(firstCommit('a', { finished: ids.map(tried) }));

    const listed = await store.queries.listChallengesOf('ada', 9);
    expect(listed.map(({ id }) => id)).toEqual(['new', 'old']);
    const days = await store.queries.listTriedDays('ada', ['2027-01-02', '2027-01-03']);
    expect(days).toEqual([{ day: '2027-01-02', won: 1, late: 0 }]);
  });

  test('an unvisited challenge loses its tries in batches, and then goes itself', async () => {
    await store.queries.offerChallenge('day', { layout: '0', settings: null });
    await addTries(['bo', 'cy', 'di'].map((id) => [id, 1000]));
    await pass(DAY);
    for (const id of ['bo', 'cy', 'di'])
      await store.queries.identify(`hash ${id}`, { id: 'unused', name: '' });

    expect(await store.queries.deleteUnvisitedTries(0, 2)).toBe(0);
    expect(await store.queries.deleteUnvisitedTries(DAY, 2)).toBe(2);
    await store.queries.deleteUnvisited(DAY, 9);
    expect(await store.queries.hasChallenge('day')).toBe(true);
    expect(await store.queries.deleteUnvisitedTries(DAY, 2)).toBe(1);
    await store.queries.deleteUnvisited(DAY, 9);
    expect(await store.queries.hasChallenge('day')).toBe(false);
    expect(await store.queries.countTries('day')).toEqual({ tries: 0, times: [] });
  });

  test('an unvisited replay takes its actions with it', async () => {
    const archived = [{ replayId: 'r', actions: '[1]' }];
    await store.commit(firstCommit('a', { archived, finished: [finishedRound('r')] }));
    expect(await store.queries.deleteUnvisited(DAY, 9)).toMatchObject({ replays: 1 });
    expect(await store.queries.loadActions('r', 0, 9)).toEqual([]);
  });

  test('what is unvisited goes in batches, and what is visited or occupied stays', async () => {
    const later = 9 * DAY;
    for (const id of ['a', 'b', 'c']) {
      await store.commit(firstCommit(id, { finished: [finishedRound(`${id}-round`)] }));
    }
    await store.commit(firstCommit('occupied', { state: stateRow(1) }));
    const bob = { id: 'bob', name: 'Bob' };
    await store.queries.identify('regular', bob);
    await store.queries.offerChallenge('2027-01-23', { layout: '0', settings: null });

    await pass(later);
    // What the wall clock says makes no difference.
    await store.commit(firstCommit('recent', { at: 0, addedLines: [line(1, 'ada')] }));
    for (const id of ['a', 'b', 'c', 'recent']) store.releaseRoom(id);
    await store.ownership?.storeReleases();
    await store.queries.loadReplay('a-round');
    await store.queries.identify('regular', bob);
    await store.queries.offerChallenge('2027-01-24', { layout: '0', settings: null });

    expect(await store.queries.deleteUnvisited(0, 2)).toEqual({
      rooms: 0,
      replays: 0,
      players: 0,
    });
    expect(await store.queries.deleteUnvisited(later, 2)).toEqual({
      rooms: 2,
      replays: 2,
      players: 1,
    });
    expect(await store.queries.deleteUnvisited(later, 2)).toEqual({
      rooms: 1,
      replays: 0,
      players: 0,
    });
    expect((await store.queries.listRooms(false, 9)).map(({ id }) => id)).toEqual([
      'recent',
      'occupied',
    ]);
    expect(await store.queries.loadReplay('a-round')).not.toBeNull();
    expect(await store.queries.findPlayers(['ada', 'bob'])).toEqual([bob]);
    expect((await store.loadRoom('recent')).lines).toEqual([]);
    expect(await store.queries.hasChallenge('2027-01-23')).toBe(false);
    expect(await store.queries.hasChallenge('2027-01-24')).toBe(true);
  });
}
