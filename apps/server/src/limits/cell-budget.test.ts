import { expect, test } from 'vitest';
import { parseConfig } from '../config.ts';
import { CellBudget, refusalFor } from './cell-budget.ts';

function budgetWith(env) {
  const budget = new CellBudget(parseConfig(env), { now: () => 0 });
  let rooms = 0;
  const admit = (address, cells, kind = 'new') =>
    budget.admit({ roomId: `room ${++rooms}`, address, cells }, kind);
  const claim = (roomId, address, cells, uncounted) =>
    refusalFor(
      { roomId, address, cells },
      budget.quotaFor(roomId, address),
      budget.limits,
      uncounted,
    );
  return { budget, admit, claim };
}

test.each(['new', 'stored'])(
  'an address may hold ten of the largest boards in %s rooms',
  (kind) => {
    const { budget, admit } = budgetWith({});
    for (let room = 0; room < 10; room++) expect(admit('mallory', 1e6, kind)).toBeNull();

    expect(admit('mallory', 256, kind).message).toContain('10,000,000 cells');
    expect(admit('ada', 1e6, kind)).toBeNull();
    budget.release('room 1');
    expect(admit('mallory', 1e6, kind)).toBeNull();
  },
);

test('a school may hold two Expert rooms for each of its 500, and no more', () => {
  const { admit } = budgetWith({});
  for (let room = 0; room < 1000; room++) expect(admit('school', 480)).toBeNull();
  expect(admit('school', 480).message).toContain('1,000 rooms');
});

test("a new round takes the place of its room's last, in the share of whoever asks for it", () => {
  const { budget, admit, claim } = budgetWith({ MAX_ADDRESS_CELLS: '100' });
  admit('ada', 60);
  admit('ada', 30);

  expect(claim('room 1', 'ada', 70)).toBeNull();
  expect(claim('room 1', 'ada', 71)).toMatchObject({ code: 'slow-down' });
  const granted = [{ roomId: 'room 2', address: 'ada', cells: 40 }];
  expect(claim('room 1', 'ada', 70, granted)).toMatchObject({ code: 'slow-down' });

  budget.spend({ roomId: 'room 1', address: 'bob', cells: 90 });
  expect(admit('bob', 11)).toMatchObject({ code: 'slow-down' });
  expect(admit('ada', 70)).toBeNull();
});

test('a room that is larger than a share can be had by an address that holds nothing else', () => {
  const { admit, claim } = budgetWith({ MAX_ADDRESS_CELLS: '100' });
  expect(admit('ada', 150)).toBeNull();
  expect(claim('room 1', 'ada', 200)).toBeNull();
  expect(admit('ada', 4)).toMatchObject({ code: 'slow-down' });
});

test('a room that its holder has left goes to the first address there that has space for it', () => {
  const { budget, admit } = budgetWith({ MAX_ADDRESS_CELLS: '100' });
  admit('ada', 60);
  admit('bob', 60);
  const holderAmong = (...addresses) => {
    budget.handOver('room 1', new Map(addresses.map((address) => [address, 1])));
    return budget.holderOf('room 1');
  };
  expect([holderAmong('cy', 'ada'), holderAmong('bob'), holderAmong('bob', 'cy')]).toEqual([
    'ada',
    'ada',
    'cy',
  ]);
});

test.each([{ MAX_NODE_ROOMS: '1' }, { MAX_NODE_CELLS: '50' }])(
  'past %j stored rooms still open, and past twice that one for each address',
  (env) => {
    const { admit } = budgetWith(env);
    admit('ada', 50);

    expect(admit('bob', 50)).toMatchObject({ code: 'server-full' });
    expect(admit('ada', 50, 'stored')).toBeNull();
    expect(admit('ada', 50, 'stored')).toMatchObject({ code: 'server-full' });
    expect(admit('bob', 50, 'stored')).toBeNull();
  },
);
