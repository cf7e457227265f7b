// A room whose every step is the test's: nothing is sent, retried or flushed by a timer.
import { applyEvent, viewOf } from '@sappers/protocol';
import { Room } from '@sappers/room';
import { onTestFinished } from 'vitest';
import { sizeOf } from './boards.ts';
import { manualClock } from './clock.ts';
import { newRoom, stagedServices } from './memory-room.ts';
import { MemoryStore } from './memory-store.ts';
import { cellOf, ROWS } from './play.ts';

let sessions = 0;

/** A client with an outbox, which it sends when it connects or is given a command. */
class StagedClient {
  view = null;
  outbox = [];
  refused = [];
  problems = [];
  events = [];
  bye = null;
  connection = null;
  #ack = 0;

  constructor(
    stage,
    id,
    { key = stage.keys.play, session = `session ${++sessions}`, bot = false, lookahead } = {},
  ) {
    Object.assign(this, { stage, id, key, bot, lookahead, session });
    if (!stage.store.names.has(id)) stage.store.names.set(id, id);
  }

  get round() {
    return this.view.round;
  }

  connect() {
    this.stage.connect(this);
    this.resend();
    return this;
  }

  disconnect() {
    this.stage.disconnect(this.connection);
  }

  /** Gives the refusal's code, if the command has been refused by the time that this returns. */
  send(command) {
    this.outbox.push({ round: this.round.id, command });
    const n = this.#ack + this.outbox.length;
    this.resend();
    return this.refused.find((refusal) => refusal.n === n)?.code;
  }

  reveal(...names) {
    const turn = () => this.round.state.turn?.number;
    const send = (name) => this.send({ type: 'reveal', cell: cellOf(this, name), turn: turn() });
    return names.map(send).at(-1);
  }

  resend() {
    const { connection, stage } = this;
    if (!connection) return;
    this.outbox.forEach((entry, nth) =>
      stage.room.receive(connection, { n: this.#ack + nth + 1, ...entry }),
    );
    stage.flush();
  }

  hear(name, message) {
    if (name === 'welcome') this.view = viewOf(message.snapshot);
    if (message.ahead) this.events.push({ type: 'ahead', ...message.ahead });
    if (name === 'problem') this.problems.push(message.code);
    if (name === 'bye') this.bye = message;
    for (const event of message.events ?? []) this.view = applyEvent(this.view, event);
    this.events.push(...(message.events ?? []));
    this.refused.push(...(message.refused ?? []));
    if (message.ack === undefined) return;
    this.outbox.splice(0, Math.max(message.ack - this.#ack, 0));
    this.#ack = message.ack;
  }
}

export class StagedRoom {
  store = new MemoryStore();
  #clients = new Map();
  #connections = 0;

  constructor({ rows = ROWS, limits, plan, ...request } = {}) {
    this.services = stagedServices({ rows, limits });
    const source = newRoom(this.services, { ...sizeOf(rows), noGuess: false, ...request });
    Object.assign(source.plan, plan);
    this.keys = source.keys;
    this.#open(source);
    onTestFinished(() => this.room?.close());
  }

  get clock() {
    return this.services.clock;
  }

  enter(id, options) {
    return new StagedClient(this, id, options).connect();
  }

  /** The host starts a competitive round, and its board arrives. */
  async start(host) {
    host.send({ type: 'start' });
    await this.boardArrives();
  }

  async boardArrives() {
    await new Promise(setImmediate);
    this.flush();
  }

  advance(ms) {
    this.clock.advance(ms);
    this.flush();
  }

  /** The server dies, and another starts `downMs` later, whose clock is out by `skewMs`. */
  crash(downMs, skewMs = 0) {
    this.room?.close();
    this.room = null;
    for (const client of this.#clients.values()) client.connection = null;
    this.#clients.clear();
    this.services = { ...this.services, clock: manualClock(this.clock.now() + downMs + skewMs) };
  }

  /** The server is stopped cleanly. */
  restart(downMs, skewMs) {
    this.room?.shutDown();
    this.flush();
    this.crash(downMs, skewMs);
  }

  connect(client) {
    if (!this.room) this.#open(this.store.load());
    const { id, key, session, bot, lookahead } = client;
    client.connection = `connection ${++this.#connections}`;
    this.#clients.set(client.connection, client);
    const player = { id, name: this.store.names.get(id) };
    const watching = key === this.keys.watch;
    this.room.join(client.connection, {
      player,
      session,
      key,
      watching,
      address: id,
      bot,
      lookahead,
    });
    this.flush();
  }

  disconnect(connection) {
    const client = this.#clients.get(connection);
    if (client?.connection === connection) client.connection = null;
    this.#clients.delete(connection);
    this.room?.disconnect(connection);
    this.flush();
  }

  flush(onlyAnswers) {
    if (!this.room) return;
    const { commit, updates, isLast } = this.room.flush(onlyAnswers);
    if (commit) this.store.commit(commit);
    for (const { to, name, json } of updates) this.#clients.get(to)?.hear(name, JSON.parse(json));
    if (isLast) this.crash(0);
    for (const { to, name } of updates)
      if (name === 'bye' && this.#clients.has(to)) this.disconnect(to);
  }

  #open(source) {
    const runtime = { changed: () => undefined, claimCells: () => null, mostCells: Infinity };
    this.room = new Room(source, this.services, runtime);
    this.flush();
  }
}

/** A round that is running, with these players in it. The first is the host. */
export async function stagedRound(names, request) {
  const stage = new StagedRoom(request);
  const players = names.map((name) => stage.enter(name));
  if (players[0].round.phase === 'lobby') {
    await stage.start(players[0]);
    stage.advance(3000);
  }
  return { stage, players };
}
