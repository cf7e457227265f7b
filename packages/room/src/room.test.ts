// The room as its host sees it: calls go in, and a flush comes out.
import { expect, test, vi } from 'vitest';
import { sizeOf } from '../../../test/support/boards.ts';
import { newRoom, stagedServices } from '../../../test/support/memory-room.ts';
import { ROWS } from '../../../test/support/play.ts';
import { Room } from './room.ts';

/** A room whose players have had their welcomes. A connection is named after its player. */
function roomWith(names, { request, host: given, ...staged } = {}) {
  const services = stagedServices(staged);
  const source = newRoom(services, { ...sizeOf(ROWS), noGuess: false, ...request });
  const host = { changed: vi.fn(), claimCells: () => null, mostCells: Infinity, ...given };
  const room = new Room(source, services, host);
  const counters = {};
  for (const id of names) {
    const visitor = { player: { id, name: id }, session: id, address: id, key: source.keys.play };
    room.join(id, { ...visitor, watching: false, bot: false });
    counters[id] = 0;
  }
  const send = (id, command, round = 1) => room.receive(id, { n: ++counters[id], round, command });
  return { room, host, send, clock: services.clock, first: room.flush() };
}

const heard = ({ updates }) => updates.map(({ to, name }) => `${to} ${name}`);
const flagAt = (cell) => ({ type: 'mark', cell, mark: 'flag' });

test('the first flush stores the whole room and welcomes its players, and the next has nothing', () => {
  const { room, first } = roomWith(['ada', 'bob']);

  expect(first.commit).toMatchObject({
    seq: 1,
    state: { online: 2 },
    checkpoint: expect.any(String),
  });
  expect(first.commit.keys).toEqual(JSON.parse(first.updates[0].json).snapshot.keys);
  expect(heard(first)).toEqual(['ada welcome', 'bob welcome']);
  expect(room.flush()).toEqual({ commit: null, updates: [], isLast: false });
});

test('moves between two flushes are one row of the log, and one update for each player', () => {
  const { room, host, send } = roomWith(['ada', 'bob']);
  host.changed.mockClear();
  send('ada', flagAt(0));
  send('ada', flagAt(1));
  expect(host.changed).toHaveBeenCalled();

  const { commit, updates } = room.flush();

  expect(Object.keys(commit).sort()).toEqual(['at', 'log', 'roomId', 'seq']);
  expect(JSON.parse(commit.log).actions.map(({ move }) => move.cell)).toEqual([0, 1]);
  const [toAda, toBob] = updates.map(({ json }) => JSON.parse(json));
  expect(toAda).toEqual({ ...toBob, ack: 2 });
  expect(toBob.events).toHaveLength(2);
});

test('a round that ends and the one after it each get their own actions, in one commit', () => {
  const { room, send } = roomWith(['ada']);
  for (const command of [{ type: 'reveal', cell: 17 }, { type: 'stop' }, { type: 'next' }])
    send('ada', command);
  send('ada', flagAt(0), 2);
  send('ada', { type: 'next' }, 2);

  const { archived, finished, discarded } = room.flush().commit;

  const types = archived.map(({ actions }) => JSON.parse(actions).map(({ type }) => type));
  expect(types).toEqual([['move', 'stop'], ['begin']]);
  expect(finished.map(({ replayId }) => replayId)).toEqual([archived[0].replayId]);
  expect(discarded).toHaveLength(1);
});

test('a room that outgrows its host stores and shows the new round, and takes nothing after it', () => {
  const { room, send } = roomWith(['ada'], { host: { mostCells: 99 } });
  send('ada', { type: 'next', settings: { width: 10, height: 10, noGuess: false } });
  send('ada', flagAt(0), 2);

  const { commit, updates, isLast } = room.flush();

  expect([isLast, JSON.parse(commit.state.json).cells]).toEqual([true, 100]);
  expect(updates.map(({ json }) => JSON.parse(json))).toMatchObject([
    { ack: 1, events: [{ type: 'round', round: { id: 2 } }] },
    { code: 'unavailable', retry: true },
  ]);
});

test('an empty room shuts down after 30 s', () => {
  const { room, clock } = roomWith(['ada']);
  clock.advance(60_000);
  room.disconnect('ada');
  clock.advance(29_999);
  expect(room.flush().isLast).toBe(false);
  clock.advance(1);
  expect(room.flush().isLast).toBe(true);
});

test('after a change that fails half-way, nothing is stored or sent', () => {
  const boards = { layAround: () => expect.unreachable('no mines today') };
  const { room, send } = roomWith(['ada'], { boards });
  send('ada', { type: 'reveal', cell: 17 });
  expect(() => room.flush()).toThrow('no mines today');
});
