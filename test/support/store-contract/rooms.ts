import { MATCHES_KEPT } from '@sappers/room';
import { beforeEach, expect, test } from 'vitest';
import { AWKWARD, DAY, finishedRound, firstCommit, line } from './fixtures.ts';
import { nextCommit, NOW, pass, stateRow } from './fixtures.ts';

export function roomContract(open) {
  let store;
  beforeEach(async () => {
    store = await open();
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

  test('a room keeps its last matches, and a line its team', async () => {
    const addedLines = [line(1, 'ada'), { ...line(2, 'ada'), team: 3 }];
    await store.commit(firstCommit('a', { addedLines }));
    const matches = Array.from({ length: MATCHES_KEPT + 2 }, (_, nth) => ({
      id: nth + 1,
      json: `${nth + 1}`,
    }));
    await store.commit(nextCommit(2, { matches: matches.slice(0, -1) }));
    await store.commit(nextCommit(3, { matches: matches.slice(-1) }));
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

  test("a room's date never moves back, and a wrong one doesn't keep it first in the list", async () => {
    await store.commit(firstCommit('ahead', { at: NOW + 730 * DAY }));
    await store.commit(firstCommit('a'));
    await pass(store, DAY);
    await store.commit(nextCommit(2, { at: NOW - 730 * DAY, state: stateRow(0) }));
    expect(await store.queries.listRooms(false, 9)).toMatchObject([
      { id: 'a', visitedAt: NOW },
      { id: 'ahead' },
    ]);
  });
}
