// A room with no server: its store is a few lists, and its clients call it directly.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_LIMITS, resolveSettings } from '@sappers/protocol';
import { byeOf, LocalClients, newKeys, Room } from '@sappers/room';
import { RoomClient } from '@sappers/sdk';
import { think } from '@sappers/solver';
import { onTestFinished } from 'vitest';
import { compress } from '../../apps/server/src/system.ts';
import { dealing, sizeOf } from './boards.ts';
import { manualClock } from './clock.ts';
import { ROWS } from './play.ts';
import { seeded } from './seeded.ts';

/** Everything that a room needs, with time and chance in the test's hands. */
export function stagedServices({ rows = ROWS, limits, ...services } = {}) {
  return {
    limits: { ...DEFAULT_LIMITS, ...limits },
    clock: manualClock(),
    sleep,
    random: seeded('room'),
    compress,
    boards: dealing([rows]),
    think: async (question) => think(question),
    log: { level: 'silent', warn: () => undefined },
    ...services,
  };
}

export function newRoom(services, request) {
  const { ok, problem, ...plan } = resolveSettings(request, services.limits);
  if (!ok) throw new Error(problem.message);
  return { id: 'room', keys: newKeys(services.random), plan };
}

/** Hosts one room as a server does: it flushes, stores, delivers, and loads on the next visit. */
class MemoryHost {
  /** What has been committed, as the room would be loaded from it. */
  stored = { id: 'room', log: [], lines: [] };
  finished = [];
  #names = new Map();
  #room = null;
  #connected = new Set();
  #clients;

  constructor(source, services) {
    this.services = services;
    this.firstKeys = source.keys;
    const input = {
      join: (id, visitor) => {
        const players = Array.from(this.#names, ([id, name]) => ({ id, name }));
        if (!this.#room) this.#open({ ...this.stored, players });
        this.#connected.add(id);
        const player = players.find(({ id }) => id === visitor.player.id);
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
  async enter({ as, key = this.firstKeys.play, watching = false } = {}) {
    const id = as?.playerId ?? `player ${this.#names.size + 1}`;
    if (!as) this.#names.set(id, `Name ${this.#names.size + 1}`);
    const visitor = { player: { id }, address: 'here', watching, bot: false };
    const client = new RoomClient(this.#clients.transportFor(visitor), key);
    onTestFinished(() => client.close());
    await client.until();
    return Object.assign(client, { playerId: id });
  }

  /** By the watch link that the room began with. */
  watch(options) {
    return this.enter({ key: this.firstKeys.watch, watching: true, ...options });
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
    if (commit) this.#store(commit);
    this.#clients.deliver(updates);
    if (isLast) this.drop();
  }

  #store({ seq, log, checkpoint, state, addedLines = [], droppedLines = [], ...rest }) {
    const { stored } = this;
    stored.seq = seq;
    if (log) stored.log.push(log);
    if (checkpoint) Object.assign(stored, { checkpoint, log: [] });
    if (state) stored.state = JSON.parse(state.json);
    stored.lines = [...stored.lines, ...addedLines].filter(({ id }) => !droppedLines.includes(id));
    for (const { id, name } of rest.renamed ?? []) this.#names.set(id, name);
    this.finished.push(...(rest.finished ?? []));
  }
}

/** One room on `rows`, and that many players in it. The first is the host. */
export async function openRoom({ rows = ROWS, players = 2, limits, boards, ...request } = {}) {
  const services = stagedServices({ rows, limits, ...(boards && { boards }) });
  const source = newRoom(services, { ...sizeOf(rows), noGuess: false, ...request });
  const room = new MemoryHost(source, services);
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
