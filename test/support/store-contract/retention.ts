import { beforeEach, expect, test } from 'vitest';
import { addTries, DAY, finishedRound, firstCommit, HOUR } from './fixtures.ts';
import { line, pass, stateRow } from './fixtures.ts';

export function retentionContract(open) {
  let store;
  beforeEach(async () => {
    store = await open();
  });

  test('of two nodes that add the same hour to the time, one does', async () => {
    await pass(store, DAY);
    const sums = await Promise.all([1, 2].map(() => store.queries.advanceTime(DAY, HOUR)));
    expect(new Set(sums)).toEqual(new Set([DAY + HOUR, null]));
    expect(await store.queries.readTime()).toBe(DAY + HOUR);
  });

  test('an unvisited challenge loses its tries in batches, and then goes itself', async () => {
    await store.queries.offerChallenge('day', { layout: '0', settings: null });
    await addTries(
      store,
      ['bo', 'cy', 'di'].map((id) => [id, 1000]),
    );
    await pass(store, DAY);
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

  test('untried challenges and the ids of deleted players go in batches too', async () => {
    for (const id of ['a', 'b', 'c']) {
      await store.queries.offerChallenge(id, { layout: '0', settings: null });
      await store.queries.identify(id, { id, name: id });
      await store.queries.deletePlayer(id);
    }
    await pass(store, DAY);
    for (const count of [2, 1, 0]) {
      const deleted = await store.queries.deleteUnvisited(DAY, 2);
      expect(deleted).toMatchObject({ challenges: count, deleted_players: count });
    }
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

    await pass(store, later);
    // What the wall clock says makes no difference.
    await store.commit(firstCommit('recent', { at: 0, addedLines: [line(1, 'ada')] }));
    for (const id of ['a', 'b', 'c', 'recent']) store.releaseRoom(id);
    await store.ownership?.storeReleases();
    await store.queries.loadReplay('a-round');
    await store.queries.identify('regular', bob);
    await store.queries.offerChallenge('2027-01-24', { layout: '0', settings: null });

    const sweep = (before) => store.queries.deleteUnvisited(before, 2);
    expect(await sweep(0)).toMatchObject({ rooms: 0, replays: 0, players: 0 });
    expect(await sweep(later)).toMatchObject({ rooms: 2, replays: 2, players: 1 });
    expect(await sweep(later)).toMatchObject({ rooms: 1, replays: 0, players: 0 });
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
