import { beforeEach, expect, test } from 'vitest';
import { packUpload } from '../../../apps/server/src/store/packing.ts';
import { ADA, AWKWARD, DAY, finishedRound, firstCommit } from './fixtures.ts';
import { line, nextCommit, NOW, pass } from './fixtures.ts';

export function playerContract(open) {
  let store;
  beforeEach(async () => {
    store = await open();
  });

  test('a token stays one player, even if it first arrives twice at once', async () => {
    const twins = ['b1', 'b2'].map((id) => store.queries.identify('new', { id, name: AWKWARD }));
    const [bob, again] = await Promise.all(twins);
    expect(again).toEqual(bob);
    await pass(store, 9 * DAY);
    expect(await store.queries.identify('new', ADA)).toEqual({
      id: bob.id,
      name: AWKWARD,
    });
    expect(await store.queries.findPlayer('other')).toBeNull();
    expect(await store.queries.findPlayers(['ada', 'nobody'])).toEqual([ADA]);
  });

  test('a profile has totals, the latest rounds, the best of each category and the dailies', async () => {
    const finished = [
      finishedRound('slow', { endedAt: 1, timeMs: 90, category: 'expert' }),
      finishedRound('fast', { endedAt: 2, timeMs: 70, category: 'expert', day: '2027-01-01' }),
      finishedRound('lost', { endedAt: 3, won: false, day: '2027-01-02' }),
      finishedRound('orphan', { playerId: 'deleted' }),
    ];
    await store.commit(firstCommit('a', { finished }));
    const { rounds, wins, bests } = await store.queries.loadSummary('ada');
    expect([rounds, wins]).toEqual([3, 2]);
    expect(bests).toEqual({ expert: finished[1].records[0].record });
    const recent = await store.queries.listRecords('ada', 2);
    expect(recent.map(({ record }) => record.replay)).toEqual(['lost', 'fast']);
    const cleared = [{ day: '2027-01-01', firstReleaseAt: null }];
    expect(await store.queries.listClearedDays('ada')).toEqual(cleared);
    expect((await store.queries.findDailyRecord('ada', '2027-01-02')).replay).toBe('lost');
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
    const { bests } = await store.queries.loadSummary('ada');
    expect(bests.expert.replay).toBe('b');
  });

  test('the latest rounds are in the order of play, however the clock stepped between them', async () => {
    const dates = { first: NOW, fast: NOW + 730 * DAY, slow: NOW - 730 * DAY, last: NOW + 1 };
    const finished = Object.entries(dates).map(([id, endedAt]) => finishedRound(id, { endedAt }));
    await store.commit(firstCommit('a', { finished }));
    const recent = await store.queries.listRecords('ada', 9);
    expect(recent.map(({ record }) => record)).toMatchObject(
      Object.entries(dates)
        .map(([replay, endedAt]) => ({ replay, endedAt }))
        .reverse(),
    );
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
    expect(await store.queries.listRecords('ada', 9)).toEqual([]);
  });

  test('a deleted player takes their lines and records with them', async () => {
    const addedLines = [line(1, 'ada'), line(2, 'bob')];
    await store.commit(firstCommit('a', { addedLines, finished: [finishedRound('r')] }));
    await store.queries.deletePlayer('ada');
    expect(await store.queries.findPlayer('hash')).toBeNull();
    expect((await store.loadRoom('a')).lines).toEqual([line(2, 'bob')]);
    expect(await store.queries.listRecords('ada', 9)).toEqual([]);
    expect(await store.queries.loadSummary('ada')).toMatchObject({ rounds: 0 });
  });
}
