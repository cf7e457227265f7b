import { Room } from '@sappers/room';
import { expect, test } from 'vitest';
import { newRoom, stagedServices } from '../../../../test/support/memory-room.ts';
import { parseConfig } from '../config.ts';
import { layAround } from '../system.ts';
import { CellBudget } from './cell-budget.ts';
import { DiskBudget } from './disk-budget.ts';
import { RoomAccount } from './room-account.ts';

const HOUR_MS = 60 * 60 * 1000;

/** A real room of Intermediate boards, with a player from each address. Its commits are charged. */
function roomOf(addresses, share = 1) {
  const services = stagedServices({ boards: { layAround } });
  const config = parseConfig({});
  const limits = { ...config, MAX_ADDRESS_DAILY_BYTES: config.MAX_ADDRESS_DAILY_BYTES * share };
  const disk = new DiskBudget(limits, services.clock, services.log);
  const source = newRoom(services, { noGuess: false, lives: null });
  const account = new RoomAccount(source, new CellBudget(config, services.clock), disk);
  const room = new Room(source, services, {
    changed: () => undefined,
    claimCells: () => null,
    mostCells: Infinity,
  });
  const counters = addresses.map((address, index) => {
    const player = { id: `player-${index}`.padEnd(16, '0'), name: `Player ${index}` };
    const session = `session-${index}`.padEnd(22, '0');
    room.join(index, {
      player,
      session,
      address,
      key: source.keys.play,
      watching: false,
      bot: false,
    });
    account.joined(address);
    return 0;
  });
  let round = 1;
  function send(index, command) {
    account.used(addresses[index]);
    room.receive(index, { n: ++counters[index], round, command });
    if (command.type === 'next') round++;
    account.stored(room.flush().commit);
  }
  return { clock: services.clock, disk, send };
}

test.each([1, 4])(
  'a school of 500 in rooms of %i plays for six hours, a move a second each',
  (size) => {
    // One room has its part of the school's ration, and the others would do just the same.
    const { clock, disk, send } = roomOf(Array(size).fill('school'), size / 500);
    const MOVES_PER_ROUND = 100;

    for (let move = 1; move <= (6 * HOUR_MS * size) / 1000; move++) {
      clock.advance(1000 / size);
      send(move % size, {
        type: move % MOVES_PER_ROUND === 1 ? 'reveal' : 'chord',
        cell: 136,
        flags: [],
      });
      if (move % MOVES_PER_ROUND !== 0) continue;
      send(0, { type: 'stop' });
      send(0, { type: 'next' });
      expect(disk.refusalFor('school')).toBeNull();
    }
  },
);

test("a flood in somebody else's room is charged to its sender", () => {
  const { disk, send } = roomOf(['ada', 'mallory'], 50_000 / 1e9);
  send(0, { type: 'reveal', cell: 136 });

  for (let move = 1; move <= 3000; move++)
    send(move % 100 === 0 ? 0 : 1, { type: 'reveal', cell: 136 });

  expect(disk.refusalFor('mallory')).not.toBeNull();
  expect(disk.refusalFor('ada')).toBeNull();
});
