import { isOnGrid } from '@sappers/model';
import type { Pointer } from '@sappers/protocol';
import { BotRunner } from './bots.ts';
import { seatLimiters, type RoomParts } from './commands/context.ts';
import { dispatch, type Received } from './commands/dispatch.ts';
import { CoopCompany, startUnasked } from './commands/quick-play.ts';
import { start } from './commands/round.ts';
import { CommitEncoder } from './commits.ts';
import { missedSince } from './members/absence.ts';
import { join, unseat } from './members/joining.ts';
import { Alarm } from './round/alarm.ts';
import { Preparation } from './round/preparation.ts';
import type { RoomRuntime, RoomServices } from './services.ts';
import { parseLog, RoomState, type LoadedRoom, type NewRoom } from './state.ts';
import type { RoomCommit } from './stored.ts';
import { Connection, Connections } from './sync/connections.ts';
import type { ConnectionId, Update, Visitor } from './sync/connections.ts';
import { LocalClients, type RoomInput } from './sync/local-clients.ts';
import { LookAhead } from './sync/look-ahead.ts';
import { Presence } from './sync/presence.ts';
import { RivalScores } from './sync/rival-scores.ts';
import { UpdateEncoder } from './sync/updates.ts';

/** An empty room shuts down after this long. */
const LINGER_MS = 30_000;

/** What a room has done since its last flush. The runtime stores the commit, then sends the updates. */
export interface Flush {
  readonly commit: RoomCommit | null;
  readonly updates: Update[];
  /** The room has shut down, and there will be no more. */
  readonly isLast: boolean;
}

/** A room in memory. It does one thing at a time, and says nothing until it is flushed. */
export class Room implements RoomInput {
  readonly #state: RoomState;
  readonly #connections = new Connections();
  readonly #parts: RoomParts;
  readonly #commits: CommitEncoder;
  readonly #updates: UpdateEncoder;
  readonly #lookAhead: LookAhead;
  readonly #presence: Presence;
  readonly #preparation: Preparation;
  readonly #botClients: LocalClients;
  readonly #bots: BotRunner;
  readonly #company: CoopCompany;
  readonly #alarm: Alarm;
  #emptySince: number | null;
  #isClosed = false;
  #failure: { error: unknown } | null = null;

  /** Throws if a loaded room is damaged. Flush it once to set it going. */
  constructor(
    source: NewRoom | LoadedRoom,
    services: RoomServices,
    private readonly runtime: RoomRuntime,
  ) {
    const { clock, sleep } = services;
    const stored = 'plan' in source ? { seq: 0, log: [] } : source;
    const log = parseLog(stored.log);
    const state = new RoomState(source, log, services);
    this.#state = state;
    this.#parts = {
      state,
      connections: this.#connections,
      limiters: seatLimiters(clock),
      claimCells: (address, cells) => runtime.claimCells(address, cells),
    };
    this.#commits = new CommitEncoder(state, stored.seq, log);
    this.#lookAhead = new LookAhead(state);
    const scores = new RivalScores(sleep, () => this.#change());
    this.#updates = new UpdateEncoder(state, this.#connections, this.#lookAhead, scores);
    this.#presence = new Presence(sleep, () => this.#change());
    const change = (step: () => void): void => this.#change(step);
    this.#preparation = new Preparation(state.id, state.lifecycle, services, change);
    this.#botClients = new LocalClients('bot', this, () => sleep(0));
    this.#bots = new BotRunner(state, this.#botClients);
    this.#company = new CoopCompany(state);
    this.#alarm = new Alarm(clock, () => this.#wake());
    this.#emptySince = clock.now();

    for (const record of state.seats.all()) {
      const isDeleted = state.seats.playerOf(record).name === '';
      if (isDeleted) this.#erase(record.id);
    }
    this.#schedule();
  }

  join(id: ConnectionId, visitor: Visitor): void {
    this.#change(() => {
      const connections = this.#connections;
      const record = join(this.#state, visitor, connections.watchers);
      if (typeof record === 'string') {
        connections.turnAway(id, record);
        return;
      }
      // A client that comes back may find its old connection still open, with nobody behind it.
      const isStale = ({ visitor: other }: Connection): boolean =>
        other.session === visitor.session && other.player.id === visitor.player.id;
      connections.dismiss(isStale, 'replaced');
      const { seats, lifecycle, services } = this.#state;
      const connection = new Connection(id, visitor, record?.seat ?? null, services.clock.now());
      connections.add(connection);
      connection.missed = missedSince(record?.departure, lifecycle, services.clock.date());
      if (record) seats.update(record, { departure: undefined });
      if (!record?.house) this.#emptySince = null;
      if (record && !record.house) this.#state.autoStart.noteArrival();
    });
  }

  receive(id: ConnectionId, received: Received): void {
    const connection = this.#connections.get(id);
    if (connection?.bye === null) this.#change(() => dispatch(this.#parts, connection, received));
  }

  point(id: ConnectionId, { type, cell }: Pointer): void {
    const connection = this.#connections.get(id);
    if (connection?.bye !== null || connection.seat === null) return;
    const { seat, visitor } = connection;
    const { lifecycle, seats } = this.#state;
    if (cell !== null && !isOnGrid(lifecycle.round.settings, cell)) return;
    connection.focus = cell ?? connection.focus;
    if (this.#lookAhead.isBehind(connection)) this.#change();
    const audience = lifecycle.round.pointerAudienceOf(seat);
    if (!audience) return;

    if (cell === null) this.#presence.removeCursor(seat);
    else if (type === 'cursor') this.#presence.moveCursor(seat, cell, audience);
    else if (!seats.isMuted(visitor.player.id) && this.#parts.limiters.ping.take(seat))
      this.#presence.ping(seat, cell, audience);
  }

  disconnect(id: ConnectionId): void {
    const connection = this.#connections.get(id);
    if (!connection) return;
    this.#connections.remove(connection);
    this.#change(() => {
      const { seats, services } = this.#state;
      const { seat, visitor } = connection;
      const staying = this.#connections.all();
      // The room's own bots don't keep it in memory.
      if (staying.every((other) => other.seat !== null && seats.get(other.seat)?.house))
        this.#emptySince ??= services.clock.now();
      if (seat === null || staying.some((other) => other.seat === seat && !other.bye)) return;
      this.#presence.removeCursor(seat);
      const record = seats.get(seat);
      if (record?.id !== visitor.player.id) return;
      this.#state.noteDeparture(seat);
      seats.depart(record);
    });
  }

  /** Pauses or resumes a co-op round. It is no command: only a room on a player's device does this. */
  hold(isHeld: boolean): void {
    this.#change(() => this.#state.timekeeper.hold(isHeld));
  }

  /** Drops all that the room holds of a player who has deleted their data. */
  forget(playerId: string): void {
    const { seats, chat } = this.#state;
    const isKnown = [...seats.all(), ...seats.former()].some(({ id }) => id === playerId);
    if (chat.forget(playerId) || isKnown) this.#change(() => this.#erase(playerId));
  }

  /**
   * With `onlyAnswers`, those who await no answer hear nothing until a flush without it.
   * Throws if a change went wrong half-way. The room must then be loaded again.
   */
  flush(onlyAnswers = false): Flush {
    if (this.#failure) throw this.#failure.error;
    // Spreading these into a new object would cost as much as the move itself.
    const changes = Object.assign(this.#state.takeChanges(), this.#connections.takeChanges(), {
      presence: this.#presence.takeChanges(),
    });
    const commit = this.#commits.encode(changes);
    // Bots needn't wait for the store: if the commit fails, they are dropped with the room.
    const updates = this.#botClients.deliver(this.#updates.encode(changes, onlyAnswers));
    if (!this.#isClosed) {
      if (changes.seats) this.#bots.update();
      this.#alarm.ringBy(this.#state.seats.nextGraceEnd);
    }
    return { commit, updates, isLast: this.#isClosed };
  }

  /** Takes nothing more. The last flush answers what it has taken, and tells everybody to retry. */
  shutDown(): void {
    if (this.#isClosed) return;
    const { timekeeper, services } = this.#state;
    if (!this.#failure) {
      this.#attempt(() => {
        timekeeper.catchUp();
        timekeeper.pause(services.clock.now());
      });
    }
    this.close();
    this.#connections.dismiss(() => true, 'unavailable');
    this.runtime.changed();
  }

  /** Takes nothing more, and stops its timers and bots. */
  close(): void {
    this.#isClosed = true;
    for (const part of [this.#preparation, this.#bots, this.#alarm]) part.stop();
  }

  #erase(playerId: string): void {
    const { seats } = this.#state;
    const record = seats.ofPlayer(playerId);
    if (record) unseat(this.#state, record, 'left');
    seats.forget(playerId);
    this.#connections.dismiss(({ visitor }) => visitor.player.id === playerId, 'left');
  }

  /** Every change goes through here, after the deadlines that came before it. */
  #change(step?: () => void): void {
    if (this.#isClosed) return;
    const { lifecycle, timekeeper, seats } = this.#state;
    this.#attempt(() => {
      timekeeper.catchUp();
      step?.();
      this.#schedule();
    });
    const isOutgrown = lifecycle.cellsFor() > this.runtime.mostCells;
    if (isOutgrown) seats.markMoving();
    if (this.#failure || isOutgrown) this.shutDown();
    else this.runtime.changed();
  }

  #attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.#failure = { error };
    }
  }

  /** Starts whatever the room is now waiting for: a board, a round, a deadline, or its own end. */
  #schedule(): void {
    const { timekeeper, autoStart, matches } = this.#state;
    this.#state.settle();
    this.#startIfMatchIsDue();
    this.#startIfRoundIsDue();
    this.#company.update();
    this.#preparation.update();
    // The round may have started, or fallen back to its lobby, or a match may have ended.
    this.#state.settle();
    autoStart.update();
    timekeeper.update(this.#emptySince === null);
    const starts = [autoStart.startsAt, matches.dueAt, this.#company.dueAt];
    for (const time of [timekeeper.dueAt, ...starts, this.#shutsDownAt()]) this.#alarm.ringBy(time);
  }

  #startIfMatchIsDue(): void {
    const { matches, seats, services } = this.#state;
    if (services.clock.now() < (matches.startsAt ?? Infinity)) return;
    const seated = this.#connections.all().filter(({ seat }) => seat && !seats.get(seat)?.house);
    const payer = seated.find(({ seat }) => seat === seats.host()) ?? seated[0];
    // The host learns why a round can't start when they start it themselves.
    const refusal = payer ? start(this.#parts, payer.visitor.address) : 'too-few-players';
    if (refusal) matches.setPaused(true);
  }

  #startIfRoundIsDue(): void {
    this.#state.autoStart.startIfDue((players) => {
      const payer = this.#connections.all().find(({ seat }) => seat && players.includes(seat));
      return payer ? startUnasked(this.#parts, payer.visitor.address) : 'too-few-players';
    });
  }

  #wake(): void {
    if (this.#state.services.clock.now() >= (this.#shutsDownAt() ?? Infinity)) this.shutDown();
    else this.#change();
  }

  /** An empty room whose round has a deadline waits for that round's end first. */
  #shutsDownAt(): number | null {
    if (this.#emptySince === null || this.#state.lifecycle.round.deadline !== null) return null;
    return this.#emptySince + LINGER_MS;
  }
}
