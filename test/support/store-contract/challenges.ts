import { beforeEach, expect, test } from 'vitest';
import { addTries, finishedRound, firstCommit, nextCommit } from './fixtures.ts';

export function challengeContract(open) {
  let store;
  beforeEach(async () => {
    store = await open();
  });
  const placesAt = async (id) =>
    (await store.queries.listTries(id, 9)).map(({ player, place }) => `${player} ${place}`);

  test('the first board that is offered for a day is the one', async () => {
    expect(await store.queries.loadChallenge('day')).toBeNull();
    const [first, second] = await Promise.all(
      ['1', '2'].map((layout) => store.queries.offerChallenge('day', { layout, settings: null })),
    );
    expect([second, await store.queries.loadChallenge('day')]).toEqual([first, first]);
  });

  test('tries are placed and counted, once for each player, until that player is deleted', async () => {
    await addTries(store, [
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

  test('a player of the round who has no record has had their try, but is not shown or counted', async () => {
    await store.queries.addTries('id', 'r', ['ada', 'a bot'], []);
    const tried = await Promise.all(['ada', 'a bot'].map((id) => store.queries.hasTried('id', id)));
    expect(tried).toEqual([true, false]);
    expect(await placesAt('id')).toEqual([]);
    expect((await store.queries.countTries('id')).tries).toBe(0);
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
}
