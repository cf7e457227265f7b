import { HIDDEN, unopenedBoard } from '@sappers/model';
import { applyEvent } from '@sappers/protocol';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DelayedRoom } from './delayed-room.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A room that is shown 10 s late, and its client, to which the test plays the server. */
function delayed() {
  const listeners = {};
  const client = {
    on: (name, listener) => (listeners[name] = listener),
    now: () => Date.now(),
    welcome(phase, firstCell = HIDDEN) {
      const board = unopenedBoard({ width: 2, height: 2, mines: 1 });
      board.cells[0] = firstCell;
      const boards = [{ ...board, id: 0, owners: new Uint16Array(4), flagsUsed: 0 }];
      Object.assign(client, { status: { state: 'online' }, view: { round: { phase, boards } } });
      listeners.change();
    },
    open(cell) {
      const event = { type: 'cells', board: 0, by: 1, changes: [cell, 1] };
      client.view = applyEvent(client.view, event);
      listeners.change();
      listeners.events([event]);
    },
    drop() {
      client.status = { state: 'reconnecting' };
      listeners.change();
    },
  };
  const room = new DelayedRoom(client, 10_000, () => undefined);
  return { client, room, cells: () => [...room.view.round.boards[0].cells] };
}

test('nothing of a round shows before its time, and each move is as late as the first', () => {
  const { client, room, cells } = delayed();
  client.welcome('running');
  vi.advanceTimersByTime(3000);
  client.open(1);
  vi.advanceTimersByTime(6999);
  expect(room.view).toBeNull();
  vi.advanceTimersByTime(3000);
  expect(cells()).toEqual([HIDDEN, HIDDEN, HIDDEN, HIDDEN]);
  vi.advanceTimersByTime(1);
  expect(cells()).toEqual([HIDDEN, 1, HIDDEN, HIDDEN]);
  expect(room.now()).toBe(client.now() - 10_000);
});

test('a lobby shows at once', () => {
  const { client, room } = delayed();
  client.welcome('lobby');
  expect(room.view.round.phase).toBe('lobby');
});

test('what happened during an outage is late too', () => {
  const { client, cells } = delayed();
  client.welcome('running');
  vi.advanceTimersByTime(10_000);
  client.drop();
  client.welcome('running', 1);
  client.open(2);
  vi.advanceTimersByTime(9999);
  expect(cells()).toEqual([HIDDEN, HIDDEN, HIDDEN, HIDDEN]);
  vi.advanceTimersByTime(1);
  expect(cells()).toEqual([1, HIDDEN, 1, HIDDEN]);
});
