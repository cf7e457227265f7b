// A room with no server: its store is a few lists, and its clients call it directly.
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { DEFAULT_LIMITS, resolveEvening } from '@sappers/protocol';
import { byeOf, LocalClients, newKeys, Room } from '@sappers/room';
import { RoomClient } from '@sappers/sdk';
import { think } from '@sappers/solver';
import { onTestFinished } from 'vitest';
import { compress } from '../../apps/server/src/system.ts';
import { dealing, sizeOf } from './boards.ts';
import { manualClock } from './clock.ts';
import { MemoryStore } from './memory-store.ts';
import { ROWS } from './play.ts';
import { seeded } from './seeded.ts';

/** Everything that a room needs, with time and chance in the test's hands. */
export function stagedServices({
  rows = ROWS,
  limits,
  boards = dealing([rows]),
  sleep = delay,
} = {}) {
  return {
    limits: { ...DEFAULT_LIMITS, ...limits },
    clock: manualClock(),
    sleep,
    random: seeded('room'),
    compress,
    boards,
    think: async (question) => think(question),
    log: { level: 'silent', warn: () => undefined },
  };
}

export function newRoom(services, { teams, match, ...settings }) {
  const plan = resolveEvening({ settings, teams, match }, services.limits);
  if (typeof plan === 'string') throw new Error(plan);
  return { id: 'room', keys: newKeys(services.random), plan };
}

/** Runs one room as a server does: it flushes, stores, delivers, and loads on the next visit. */
class MemoryRuntime {
  store = new MemoryStore();
  #players = 0;
  #room = null;
  #connected = new Set();
  #clients;

  constructor(source, services) {
    this.services = services;
    this.firstKeys = source.keys;
    const input = {
      join: (id, visitor) => {
        if (!this.#room) this.#open(this.store.load());
        this.#connected.add(id);
        const player = { ...visitor.player, name: this.store.names.get(visitor.player.id) };
        this.#room.join(id, { ...visitor, player });
      },
      receive: (id, received) => this.#room?.receive(id, received),
      point: (id, pointer) => this.#room?.point(id, pointer),
      disconnect: (id) => this.#room?.disconnect(id),
    };
    this.#clients = new LocalClients('client', input, nextTurn);
    this.#open(source);
  }

  get isInMemory() {
    return this.#room !== null;
  }

  /** Somebody who is in the room once this resolves. `as` is a client whose player they are. */
  async enter({ as, key = this.firstKeys.play, watching = false, bot = false, lookahead } = {}) {
    const id = as?.playerId ?? `player ${++this.#players}`;
    if (!as) this.store.names.set(id, `Name ${this.#players}`);
    const visitor = { player: { id }, address: 'here', watching, bot, lookahead };
    const client = new RoomClient(this.#clients.transportFor(visitor), key);
    onTestFinished(() => client.close());
    await client.until();
    return Object.assign(client, { playerId: id });
  }

  /** By the watch link that the room began with. */
  watch(options) {
    return this.enter({ key: this.firstKeys.watch, watching: true, ...options });
  }

  deletePlayer({ playerId }) {
    this.store.deletePlayer(playerId);
    this.#room?.forget(playerId);
  }

  /** Drops the room from memory, as a crash does. Its clients come back by themselves. */
  drop() {
    this.#room?.close();
    this.#room = null;
    const json = JSON.stringify(byeOf('unavailable'));
    this.#clients.deliver(Array.from(this.#connected, (to) => ({ to, name: 'bye', json })));
    this.#connected.clear();
  }

  #open(source) {
    const changed = () => queueMicrotask(() => this.#publish());
    this.#room = new Room(source, this.services, {
      changed,
      claimCells: () => null,
      mostCells: Infinity,
    });
    this.#publish();
  }

  #publish() {
    if (!this.#room) return;
    const { commit, updates, isLast } = this.#room.flush();
    if (commit) this.store.commit(commit);
    this.#clients.deliver(updates);
    if (isLast) this.drop();
  }
}

/** One room on `rows`, and that many players in it. The first is the host. */
export async function openRoom({
  rows = ROWS,
  players = 2,
  limits,
  boards,
  sleep,
  plan,
  ...request
} = {}) {
  const services = stagedServices({ rows, limits, boards, sleep });
  const source = newRoom(services, { ...sizeOf(rows), noGuess: false, ...request });
  Object.assign(source.plan, plan);
  const room = new MemoryRuntime(source, services);
  onTestFinished(() => room.drop());
  const clients = [];
  while (clients.length < players) clients.push(await room.enter());
  await Promise.all(
    clients.map((client) => client.until((view) => view.members.length === players)),
  );
  return { room, clock: services.clock, clients };
}

/** The code with which the room turns away a visitor who is entering. */
export const turnedAway = (entering) =>
  entering.then(
    () => undefined,
    (closed) => closed.bye.code,
  );
