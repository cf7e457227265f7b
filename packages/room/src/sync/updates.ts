import type { Seat } from '@sappers/model';
import type { RoomEvent, ServerMessage, ServerMessageName } from '@sappers/protocol';
import { refusalOf } from '../commands/refusals.ts';
import { isHeardBy, isShown, type LineChanges } from '../members/chat.ts';
import type { RoomState, StateChanges } from '../state.ts';
import type { SeatRecord } from '../stored.ts';
import { byeOf, mayComeBack, type Connection, type ConnectionChanges } from './connections.ts';
import type { Connections, Update } from './connections.ts';
import type { LookAhead } from './look-ahead.ts';
import { encodePointers, type PresenceChanges } from './presence.ts';
import type { RivalScores } from './rival-scores.ts';
import { encodeEvent, encodeRoundEvents, joinEvents, oncePerSide } from './round-events.ts';
import { snapshotOf, viewerOf } from './round-view.ts';

export interface RoomChanges extends StateChanges, ConnectionChanges {
  readonly presence: PresenceChanges | null;
}

/** Turns a room's changes into a message for each connection. An event is encoded only once. */
export class UpdateEncoder {
  /** The last event on each member and each other subject, as JSON. It isn't sent again. */
  readonly #lastEvents = new Map<string | Seat, string>();

  constructor(
    private readonly state: RoomState,
    private readonly connections: Connections,
    private readonly lookAhead: LookAhead,
    private readonly scores: RivalScores,
  ) {
    this.#ifNew({ type: 'match', match: null });
    this.#ifNew({ type: 'former', former: [] });
    this.#ifNew({ type: 'lobby', lobby: { queue: [], startsAt: null } });
  }

  /** With `onlyAnswers`, the events of connections that await no answer are held for a later call. */
  encode(changes: RoomChanges, onlyAnswers: boolean): Update[] {
    const { presence, turnedAway } = changes;
    const { round } = this.state.lifecycle;
    this.lookAhead.follow(changes.round);
    const eventsFor = this.#encodeEvents(changes);
    const pointersFor = presence && oncePerSide(round, (side) => encodePointers(presence, side));

    const updates: Update[] = [];
    for (const { id, code } of turnedAway)
      updates.push({ to: id, name: 'bye', json: JSON.stringify(byeOf(code)) });
    for (const connection of this.connections.all()) {
      const { id, seat, bye } = connection;
      const send = (name: ServerMessageName, json?: string): void => {
        if (json) updates.push({ to: id, name, json });
      };
      for (const problem of connection.problems.splice(0)) send('problem', JSON.stringify(problem));
      if (connection.seq !== null) {
        // Whoever may not come back hears their answers, but nothing more of the room.
        if (mayComeBack(connection))
          connection.heldEvents = joinEvents(connection.heldEvents, eventsFor(connection));
        if (!onlyAnswers || connection.ack !== null || bye) send('update', takeUpdate(connection));
        if (!bye) send('pointers', pointersFor?.(seat));
      } else if (!bye) {
        send('welcome', JSON.stringify(this.#takeWelcome(connection)));
      }
      if (bye) send('bye', JSON.stringify(byeOf(bye)));
    }
    return updates;
  }

  #encodeEvents(changes: RoomChanges): (connection: Connection) => string {
    const { details, seats, lines, round, hasNewWatcherCount, hasNewStartTime } = changes;
    const { state } = this;
    const { keys, history } = state.details.current;
    const hasNewInfo = details ?? seats ?? hasNewWatcherCount;
    const mayHaveNewLobby = details ?? seats ?? (round.needsCheckpoint || hasNewStartTime);
    const forAll = joinEvents(
      ...(seats ? this.#memberEvents() : []),
      seats ? this.#ifNew({ type: 'former', former: state.seats.formerMembers() }) : '',
      mayHaveNewLobby ? this.#ifNew({ type: 'lobby', lobby: state.lobby() }) : '',
      hasNewInfo ? this.#ifNew({ type: 'room', room: state.info(this.connections.watchers) }) : '',
      details ? this.#ifNew({ type: 'history', history }) : '',
      (details ?? seats) ? this.#ifNew({ type: 'match', match: state.matches.view() }) : '',
    );
    const linesFor = this.#encodeLines(lines);
    const scoresFor = this.scores.encode(state.lifecycle.round, round);
    // Watchers don't follow a new link: the point of replacing it is to lose them.
    const forSeated = details?.hasNewKeys ? encodeEvent({ type: 'keys', keys }) : '';
    const roundEventsFor = encodeRoundEvents(state.lifecycle, round, state.services.compress);
    return (connection) => {
      const { seat } = connection;
      const ahead = this.lookAhead.takeFor(connection);
      const seen = roundEventsFor(viewerOf(state, connection));
      return joinEvents(
        forAll,
        linesFor(seat),
        seat === null ? '' : forSeated,
        seen,
        scoresFor(seat),
        ahead ? encodeEvent({ type: 'ahead', ...ahead }) : '',
      );
    };
  }

  #encodeLines(changes: LineChanges | null): (seat: Seat | null) => string {
    if (!changes) return () => '';
    const forAll = encodeLines(changes, undefined);
    if (!changes.added.some(({ team }) => team)) return () => forAll;
    return (seat) => (seat === null ? forAll : encodeLines(changes, this.state.seats.get(seat)));
  }

  #memberEvents(): string[] {
    const { seats } = this.state;
    const events: string[] = [];
    for (const seat of this.#lastEvents.keys()) {
      if (typeof seat === 'string' || seats.get(seat)) continue;
      this.#lastEvents.delete(seat);
      events.push(encodeEvent({ type: 'left', seat }));
    }
    for (const member of seats.members())
      events.push(this.#ifNew({ type: 'member', member }, member.seat));
    return events;
  }

  #ifNew(event: RoomEvent, subject: string | Seat = event.type): string {
    const json = encodeEvent(event);
    if (this.#lastEvents.get(subject) === json) return '';
    this.#lastEvents.set(subject, json);
    return json;
  }

  #takeWelcome(connection: Connection): ServerMessage<'welcome'> {
    const { sessions, seats, chat, details, lifecycle, services } = this.state;
    const { seat, visitor } = connection;
    const { keys, history } = details.current;
    const session = seat === null ? null : sessions.find(seat, visitor.session);
    connection.seq = 0;
    connection.ack = null;
    connection.refused.length = 0;
    return {
      ack: session?.ack ?? connection.watcherCount,
      refused: session?.refused.map(({ n, code }) => refusalOf(n, code)),
      now: services.clock.now(),
      snapshot: {
        seat,
        limits: services.limits,
        room: this.state.info(this.connections.watchers),
        keys: { play: seat === null ? null : keys.play, watch: keys.watch },
        members: seats.members(),
        former: seats.formerMembers(),
        lobby: this.state.lobby(),
        round: snapshotOf(lifecycle, viewerOf(this.state, connection)),
        lines: chat.linesFor(seat === null ? undefined : seats.get(seat)),
        history,
        match: this.state.matches.view(),
        missed: connection.missed,
      },
      ahead: this.lookAhead.takeFor(connection),
    };
  }
}

function encodeLines(changes: LineChanges, record: SeatRecord | undefined): string {
  const added = changes.added.filter((line) => isHeardBy(line, record));
  const dropped = changes.dropped.filter(isShown).map(({ id }) => id);
  return added.length + dropped.length > 0 ? encodeEvent({ type: 'lines', added, dropped }) : '';
}

/** A connection's next update, around events that are already JSON. Empty if it has none. */
function takeUpdate(connection: Connection): string {
  const { ack, refused, heldEvents: events } = connection;
  if (events === '' && ack === null) return '';
  connection.seq = (connection.seq ?? 0) + 1;
  connection.ack = null;
  connection.heldEvents = '';
  const ackField = ack === null ? '' : `"ack":${ack},`;
  const refusedField = refused.length > 0 ? `"refused":${JSON.stringify(refused.splice(0))},` : '';
  return `{"seq":${connection.seq},${ackField}${refusedField}"events":[${events}]}`;
}
