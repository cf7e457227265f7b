import { flagsAround, isRevealable, type Cell, type Mark, type Seat } from '@sappers/model';
import {
  applyEvent,
  viewOf,
  type BoardView,
  type Bye,
  type Command,
  type RoomEvent,
  type RoomView,
  type ServerMessage,
} from '@sappers/protocol';
import { Connection, type Status } from './connection.ts';
import { Emitter } from './emitter.ts';
import { Foreseen } from './foreseen.ts';
import { CLOSED, Outbox, type Answer } from './outbox.ts';
import { mayDrawAhead, predict, type Prediction } from './prediction.ts';
import type { TransportFactory } from './transport.ts';
import { validateCommand } from './validate-command.ts';

const CURSOR_INTERVAL_MS = 100;

interface RoomClientEvents {
  /** The view, the status or the prediction has changed. */
  change: [];
  /** The server's events, after they were applied. A snapshot brings none. */
  events: [events: readonly RoomEvent[]];
  /** These cells of a board have changed in place. */
  cells: [board: BoardView, cells: Cell[], by: Seat];
  refusal: [command: Command, answer: Extract<Answer, { ok: false }>];
  /** `cursors` has changed. */
  cursors: [];
  ping: [seat: Seat, cell: Cell];
}

/** A player or a watcher without a screen. It reconnects by itself, and loses no command. */
export class RoomClient extends Emitter<RoomClientEvents> {
  readonly #connection: Connection;
  readonly #outbox = new Outbox();
  readonly #foreseen = new Foreseen();
  #view: RoomView | null = null;
  #cursors: ReadonlyMap<Seat, Cell> = new Map();
  #prediction: Prediction | null = null;
  #seq = 0;
  #clockOffset = performance.timeOrigin;
  #cursor: Cell | null = null;
  #cursorTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(openTransport: TransportFactory, key: string) {
    super();
    this.#connection = new Connection(openTransport, () => this.#view?.keys.play ?? key, {
      welcome: (message) => this.#welcome(message),
      update: (message) => this.#update(message),
      pointers: (message) => this.#pointers(message),
      problem: (message) => this.#problem(message),
      down: () => {
        if (this.status.state === 'closed') this.#outbox.abandon();
        else this.#outbox.pause();
        this.#changed();
      },
    });
  }

  /** Null until the first snapshot. While reconnecting, the last known state. */
  get view(): RoomView | null {
    return this.#view;
  }

  get status(): Status {
    return this.#connection.status;
  }

  get prediction(): Prediction {
    return (this.#prediction ??= predict(this.#view, this.#outbox.queued, this.#foreseen.numberAt));
  }

  /** How long answers have lately taken. Null before the first. */
  get roundTripMs(): number | null {
    return this.#outbox.roundTripMs;
  }

  /** Where the other players point. */
  get cursors(): ReadonlyMap<Seat, Cell> {
    return this.#cursors;
  }

  /** The time by the server's clock. Setting this device's clock doesn't change it. */
  now(): number {
    return Math.round(performance.now() + this.#clockOffset);
  }

  /** Resolves with the first view that passes. Rejects with a `ClosedError` if none can come. */
  until(passes: (view: RoomView) => boolean = () => true): Promise<RoomView> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { status, view } = this;
        try {
          if (view && passes(view)) resolve(view);
          else if (status.state === 'closed') reject(new ClosedError(status.bye));
          else return;
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
        stop();
      };
      const stop = this.on('change', check);
      check();
    });
  }

  /** Resolves once the command is stored and the view shows its effect. It never rejects. */
  send(command: Command): Promise<Answer> {
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        resolve(answer);
        if (!answer.ok) this.emit('refusal', command, answer);
      };
      const validated = validateCommand(command);
      if (typeof validated === 'string') {
        settle({ ok: false, code: 'invalid', message: `The command's ${validated} is not valid.` });
      } else if (this.status.state === 'closed') {
        settle(CLOSED);
      } else {
        const round = this.#view?.round.id ?? 0;
        const mayDraw = this.#view !== null && mayDrawAhead(this.#view, this.now());
        this.#outbox.add({ command: validated, round, mayDraw, settle });
        this.#changed();
      }
    });
  }

  reveal(cell: Cell): Promise<Answer> {
    return this.send({ type: 'reveal', cell: this.#revealTarget(cell), turn: this.#turn() });
  }

  chord(cell: Cell): Promise<Answer> {
    const grid = this.#view?.round.settings;
    const flags = grid ? flagsAround(grid, this.prediction.faceOf, cell) : [];
    return this.send({ type: 'chord', cell, flags });
  }

  mark(cell: Cell, mark: Mark): Promise<Answer> {
    return this.send({ type: 'mark', cell, mark });
  }

  bomb(cell: Cell): Promise<Answer> {
    return this.send({ type: 'bomb', cell, turn: this.#turn() ?? 0 });
  }

  /** Moves this player's cursor. Call it as often as you like. */
  point(cell: Cell | null): void {
    if (cell === this.#cursor) return;
    this.#cursor = cell;
    if (this.#cursorTimer !== undefined) return;
    this.#cursorTimer = setTimeout(() => {
      this.#cursorTimer = undefined;
      this.#connection.online?.pointer({ type: 'cursor', cell: this.#cursor });
    }, CURSOR_INTERVAL_MS);
  }

  ping(cell: Cell): void {
    this.#connection.online?.pointer({ type: 'ping', cell });
  }

  /** Connects afresh at once. Call it when a device wakes: its socket may be dead and not know. */
  reconnect(): void {
    this.#connection.reconnect(0);
  }

  /** Disconnects for good. The seat is kept. */
  close(): void {
    this.#connection.close(null);
  }

  /**
   * Redirects the round's first reveal to its start cell. The server does so too, but only for the
   * first to arrive, and a teammate's may arrive before this one.
   */
  #revealTarget(cell: Cell): Cell {
    const round = this.#view?.round;
    if (round?.startedAt !== null || round.start === null) return cell;
    const { reveals, faceOf } = this.prediction;
    const isFirst = reveals.size === 0 && isRevealable(faceOf(cell));
    return isFirst && isRevealable(faceOf(round.start)) ? round.start : cell;
  }

  #turn(): number | undefined {
    const state = this.#view?.round.state;
    return state && 'turn' in state ? state.turn?.number : undefined;
  }

  #welcome({ ack, refused = [], now, snapshot, ahead }: ServerMessage<'welcome'>): void {
    this.#seq = 0;
    const drawn = this.prediction.numbers;
    if (snapshot.round.id !== this.#view?.round.id) this.#foreseen.clear();
    if (ahead) this.#foreseen.add(snapshot.round.settings, ahead, drawn);
    this.#clockOffset = now - performance.now();
    this.#view = viewOf(snapshot);
    this.#outbox.resume(ack, refused, (command) => this.#connection.online?.command(command));
    this.#setCursors(new Map());
    if (this.#cursor !== null)
      this.#connection.online?.pointer({ type: 'cursor', cell: this.#cursor });
    this.#changed();
  }

  #update({ seq, ack, refused = [], events }: ServerMessage<'update'>): void {
    if (!this.#view || seq !== ++this.#seq) {
      this.reconnect();
      return;
    }
    const roundBefore = this.#view.round.id;
    const drawn = this.prediction.numbers;
    for (const event of events) {
      const { round } = this.#view;
      if (event.type === 'ahead') this.#foreseen.add(round.settings, event, drawn);
      if (event.type === 'round' && event.round.id !== round.id) this.#foreseen.clear();
      this.#view = applyEvent(this.#view, event, (board, cells, by) => {
        this.emit('cells', board, cells, by);
      });
    }
    if (ack !== undefined) this.#outbox.answer(ack, refused);
    if (this.#view.round.id !== roundBefore) this.#setCursors(new Map());
    this.#changed();
    this.emit('events', events);
  }

  /** A command that met a problem was not carried out, so it is resent with the same counter. */
  #problem({ n, code }: ServerMessage<'problem'>): void {
    if (n !== null && code !== 'out-of-order') this.#outbox.slowDown(n);
    // The server has forgotten this session. A new welcome says where it counts from.
    else if (n === this.#outbox.oldest) this.reconnect();
  }

  #pointers({ cursors, pings }: ServerMessage<'pointers'>): void {
    const moved = new Map(this.#cursors);
    for (const [seat, cell] of pairsOf(cursors)) {
      if (cell < 0 || seat === this.#view?.seat) moved.delete(seat);
      else moved.set(seat, cell);
    }
    this.#setCursors(moved);
    for (const [seat, cell] of pairsOf(pings)) this.emit('ping', seat, cell);
  }

  #setCursors(cursors: Map<Seat, Cell>): void {
    this.#cursors = cursors;
    this.emit('cursors');
  }

  #changed(): void {
    this.#prediction = null;
    this.#connection.expectAnswer(this.#outbox.queued.length > 0);
    this.emit('change');
  }
}

export class ClosedError extends Error {
  override readonly name = 'ClosedError';
  /** The server's reason, or null if the client itself closed. */
  readonly bye: Bye | null;

  constructor(bye: Bye | null) {
    super(bye?.message ?? CLOSED.message);
    this.bye = bye;
  }
}

function* pairsOf(list: readonly number[]): Generator<[number, number]> {
  for (let index = 0; index < list.length; index += 2) {
    yield [list[index] ?? 0, list[index + 1] ?? 0];
  }
}
