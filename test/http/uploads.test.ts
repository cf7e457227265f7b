import { fetchHistory, fetchProfile, fetchReplay, makeSecret } from '@sappers/sdk';
import { createChallenge, deleteProfile, fetchChallenge, uploadRound } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { openServer } from '../support/table.ts';
import { BEGIN, pack, packActions, reveal, uploadOf, winIn } from '../support/uploads.ts';

const HOUR_MS = 60 * 60 * 1000;

test('an upload is kept once however often it comes, dated by its age, and marked', async () => {
  const { url, clock } = await openServer();
  const [ada, bob] = [makeSecret(), makeSecret()];
  const upload = uploadOf(winIn(4200), { ageMs: HOUR_MS });
  await Promise.all([1, 2, 3].map(() => uploadRound(url, ada, upload)));
  await uploadRound(url, bob, upload);

  const marks = { endedAt: clock.date() - HOUR_MS, onDevice: true };
  const { rounds, recent, name } = await fetchProfile(url, ada);
  expect(rounds).toBe(1);
  expect(recent).toMatchObject([{ ...marks, won: true, standing: { timeMs: 4200 } }]);
  expect(await fetchReplay(url, upload.id)).toMatchObject({
    ...marks,
    players: [{ name }],
    actions: winIn(4200),
    result: { outcome: 'won' },
  });
  expect((await fetchHistory(url, bob)).rounds).toEqual([]);
});

test('deleting a player takes their uploads, replays and all', async () => {
  const { url } = await openServer();
  const ada = makeSecret();
  const upload = uploadOf(winIn(4200));
  await uploadRound(url, ada, upload);
  await fetchReplay(url, upload.id);
  await deleteProfile(url, ada);
  await expect(fetchReplay(url, upload.id)).rejects.toMatchObject({ code: 'unknown-replay' });
});

test.each([
  [1200, 1],
  [50_000, 0],
])(
  'an upload with %i marks is kept whole, and has %i ghosts, as in a room',
  async (marks, ghosts) => {
    const { url } = await openServer();
    const ada = makeSecret();
    const mark = { type: 'move', at: 1, seat: 1, move: { type: 'mark', cell: 1, mark: 'flag' } };
    const actions = winIn(4200).toSpliced(1, 0, ...Array(marks).fill(mark));
    const upload = uploadOf(actions);
    await uploadRound(url, ada, upload);
    expect((await fetchReplay(url, upload.id)).actions).toEqual(actions);
    const { id } = await createChallenge(url, ada, upload.id);
    expect((await fetchChallenge(url, makeSecret(), id)).ghosts).toHaveLength(ghosts);
  },
);

test('an upload that does not replay is refused with the cause, and leaves nothing', async () => {
  const { url } = await openServer({ env: { MAX_UPLOAD_BYTES: '50000' } });
  const ada = makeSecret();
  const good = uploadOf(winIn(4200));
  const acting = (...actions) => ({ actions: packActions(actions) });
  const setting = (change) => ({ settings: { ...good.settings, ...change } });
  const bomb = pack(Buffer.alloc(20_000_000, ' '));
  const cases = [
    [acting(BEGIN, reveal(1, 0)), 'not been played to its end'],
    [acting(BEGIN, { type: 'resign', at: 1, seat: 1 }), 'not been played to its end'],
    [acting(...winIn(5), reveal(2000, 0)), 'Action 4 does not replay: the rules refuse it'],
    [acting(...winIn(-5)), 'Action 3 does not replay: its time runs backwards'],
    [acting(...winIn(1e12)), 'more than a year'],
    [acting({ ...BEGIN, seats: [1, 2] }), 'only seat 1'],
    [acting(...winIn(5, { type: 'clearFlags', at: 1001, seat: 1 })), 'has no clearFlags'],
    [acting(BEGIN, { type: 'win' }), 'Action 2 does not replay: it is not an action'],
    [{ actions: { packed: 'not packed', bytes: 9 } }, 'not a packed JSON list'],
    [{ actions: { packed: bomb, bytes: 100 } }, 'not a packed JSON list'],
    [{ actions: { packed: bomb, bytes: 20_000_000 } }, '16000000 bytes at most'],
    [{ actions: { packed: 'A'.repeat(50_000), bytes: 9 } }, '50000 bytes at most'],
    [{ layout: { mines: bomb, start: null } }, 'a 0 or a 1 for each cell'],
    [{ layout: { mines: pack(Buffer.alloc(25, 2)), start: null } }, 'a 0 or a 1 for each cell'],
    [{ layout: { ...good.layout, start: 1 } }, 'not a safe cell'],
    [setting({ mines: 4 }), 'has 3 mines, but the settings say 4'],
    [setting({ mines: 25 }), "can't have 25 mines"],
    [setting({ width: 5000 }), 'width can be 1000 at most'],
    [setting({ mode: 'race' }), 'competitive'],
    [{ id: '../../etc' }, 'id'],
  ];
  for (const [change, cause] of cases)
    await expect(uploadRound(url, ada, { ...good, ...change })).rejects.toThrow(cause);
  await expect(uploadRound(url, '', good)).rejects.toMatchObject({ code: 'no-token' });
  expect(await fetchProfile(url, ada)).toMatchObject({ name: null, rounds: 0 });
});

test('an address that uploads too much waits, for the disk and for the work', async () => {
  const small = await openServer({ env: { MAX_ADDRESS_DAILY_BYTES: '500' } });
  const ada = makeSecret();
  await uploadRound(small.url, ada, uploadOf(winIn(3)));
  await expect(uploadRound(small.url, ada, uploadOf(winIn(3)))).rejects.toThrow('can store');

  const { url, clock } = await openServer();
  const heavy = { ...uploadOf([]), actions: { packed: '', bytes: 16_000_000 } };
  for (const cause of ['not a packed', 'not a packed', 'Too many large uploads'])
    await expect(uploadRound(url, ada, heavy)).rejects.toThrow(cause);
  clock.advance(5000);
  await uploadRound(url, ada, uploadOf(winIn(3)));
});

test('no challenge comes of a round that began on a mine, or that was carried on', async () => {
  const { url } = await openServer();
  const ada = makeSecret();
  const onMine = uploadOf([BEGIN, reveal(1000, 1)]);
  await expect(uploadRound(url, ada, onMine)).rejects.toThrow('first reveal hits a mine');

  const actions = winIn(4200, reveal(2000, 1), { type: 'carryOn', at: 3000, seat: 1 });
  const carriedOn = uploadOf(actions, { carryOn: true });
  await uploadRound(url, ada, carriedOn);
  await expect(createChallenge(url, ada, carriedOn.id)).rejects.toThrow('was carried on');
});
