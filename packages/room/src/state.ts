import type { Seat } from '@sappers/model';
import { hideRoomKey, type Lobby, type MatchPlan, type RoomInfo } from '@sappers/protocol';
import { Details, type DetailChanges } from './details.ts';
import { Matches } from './match/matches.ts';
import { departureFrom } from './members/absence.ts';
import { Chat, type LineChanges } from './members/chat.ts';
import { Seats, type SeatChanges } from './members/seats.ts';
import { Sessions } from './members/sessions.ts';
import { assignTeams } from './members/teams.ts';
import { AutoStart } from './round/auto-start.ts';
import { RoundLifecycle, type RoundChanges, type RoundPlan } from './round/lifecycle.ts';
import type { StoredRound } from './round/lifecycle.ts';
import { Timekeeper } from './round/timekeeper.ts';
import type { RoomServices } from './services.ts';
import { checkpointSchema, logRowSchema } from './stored.ts';
import type {
  CountEntry,
  LogRow,
  Player,
  StoredDetails,
  StoredLine,
  StoredMatch,
  StoredState,
} from './stored.ts';

export interface RoomPlan extends RoundPlan {
  readonly public?: boolean;
  readonly locked?: boolean;
  /** Quick play opened the room. */
  readonly quickPlay?: boolean;
  readonly teams?: number;
  readonly match?: MatchPlan;
}

export interface NewRoom {
  readonly id: string;
  readonly keys: StoredDetails['keys'];
  readonly plan: RoomPlan;
}

/** A room as the store has it. The checkpoint and the rows of the log are JSON. */
export interface LoadedRoom {
  readonly id: string;
  /** The number of its last commit. */
  readonly seq: number;
  readonly state: StoredState;
  readonly checkpoint: string;
  readonly log: readonly string[];
  readonly lines: readonly StoredLine[];
  /** Those of `playerIdsIn` its state who still exist. */
  readonly players: readonly Player[];
}

/** The players whose names a room needs. */
export const playerIdsIn = ({ seating }: StoredState): string[] =>
  [...seating.seats, ...seating.former].map(({ id }) => id);

/** What each part has done since the last flush. Null stands for nothing. */
export interface StateChanges {
  readonly details: DetailChanges | null;
  readonly seats: SeatChanges | null;
  readonly lines: LineChanges | null;
  readonly counts: CountEntry[];
  readonly round: RoundChanges;
  readonly hasHeartbeat: boolean;
  readonly hasNewStartTime: boolean;
  readonly endedMatches: StoredMatch[];
}

/** Everything about a room that lasts. It knows no connections. */
export class RoomState {
  readonly id: string;
  readonly details: Details;
  readonly seats: Seats;
  readonly chat: Chat;
  readonly sessions: Sessions;
  readonly lifecycle: RoundLifecycle;
  readonly timekeeper: Timekeeper;
  readonly autoStart: AutoStart;
  readonly matches: Matches;

  /** `log` is the source's, parsed. Throws if a loaded room is damaged. */
  constructor(
    source: NewRoom | LoadedRoom,
    log: LogRow,
    readonly services: RoomServices,
  ) {
    const { clock } = services;
    let round: RoundPlan | StoredRound;
    let stoppedAt: number | null = null;
    if ('plan' in source) {
      this.details = new Details(firstDetails(source), true);
      this.seats = new Seats(
        { seats: [], former: [], owner: null, banned: [], muted: [] },
        [],
        clock,
      );
      this.chat = new Chat([], clock);
      this.sessions = new Sessions([]);
      round = source.plan;
    } else {
      const { counts, aliveAt, ...checkpoint } = checkpointSchema.parse(
        JSON.parse(source.checkpoint),
      );
      const { details, seating } = source.state;
      // The first release stored a play key that was pasted into the chat.
      const lines = source.lines.map((line) => {
        return { ...line, text: hideRoomKey(line.text, details.keys.play) };
      });
      this.details = new Details(details, false);
      const usedId = Math.max(0, ...seating.seats.map(({ teamSince = 0 }) => teamSince));
      this.chat = new Chat(lines, clock, usedId);
      const players = source.players.map((player) => {
        return { ...player, name: this.#nameOf(player, seating.muted.includes(player.id)) };
      });
      this.seats = new Seats(seating, players, clock);
      this.sessions = new Sessions([...counts, ...log.counts]);
      round = { ...checkpoint, header: source.state.round, actions: log.actions };
      stoppedAt = log.aliveAt ?? aliveAt ?? log.actions.at(-1)?.at ?? 0;
    }
    this.id = source.id;
    this.lifecycle = new RoundLifecycle(round, this.seats, this.details, services);
    this.timekeeper = new Timekeeper(this.lifecycle, this.seats, clock);
    this.autoStart = new AutoStart(this.lifecycle, this.seats, this.details, clock);
    this.matches = new Matches(this.lifecycle, this.seats, this.details, clock);
    if (stoppedAt !== null) this.timekeeper.pause(stoppedAt);
    // Those who were here when the room stopped have seen the board as it is now.
    for (const { seat, leftAt } of 'plan' in source ? [] : source.state.seating.seats)
      if (leftAt === null) this.noteDeparture(seat);
  }

  get capacity(): number {
    return Math.min(this.details.current.capacity ?? Infinity, this.services.limits.players);
  }

  /** The room's own bots don't count, since they give way to people. */
  get isFull(): boolean {
    return this.seats.occupied().filter(({ house }) => !house).length >= this.capacity;
  }

  nameHere(player: Player): string {
    return this.#nameOf(player, this.seats.isMuted(player.id));
  }

  /** Brings the teams and the match up to date with the seats and the round. */
  settle(): void {
    assignTeams(this);
    this.matches.update();
  }

  noteDeparture(seat: Seat): void {
    const record = this.seats.get(seat);
    const departure = departureFrom(this.lifecycle, this.services.clock.date());
    if (record) this.seats.update(record, { departure });
  }

  lobby(): Lobby {
    const startsAt = this.matches.startsAt ?? this.autoStart.startsAt;
    return { queue: this.lifecycle.queue(), startsAt };
  }

  info(watchers: number): RoomInfo {
    const { title, public: isPublic, locked, noLookAhead, wins, losses } = this.details.current;
    const { teams, matchPlan: match } = this.details.current;
    const { capacity, seats } = this;
    const [owner, host] = [seats.owner, seats.host()];
    const info = { title, public: isPublic, locked, capacity, owner, host, watchers, wins, losses };
    return { ...info, teams, match, ...(noLookAhead && { lookahead: false }) };
  }

  takeChanges(): StateChanges {
    const { hasNewStartTime, ended } = this.matches.takeChanges();
    return {
      details: this.details.takeChanges(),
      seats: this.seats.takeChanges(),
      lines: this.chat.takeChanges(),
      counts: this.sessions.takeChanges(),
      round: this.lifecycle.takeChanges(),
      hasHeartbeat: this.timekeeper.takeChanges(),
      hasNewStartTime: this.autoStart.takeChanges() || hasNewStartTime,
      endedMatches: ended,
    };
  }

  /** A muted player keeps their name, or renaming themselves elsewhere would be a way to talk. */
  #nameOf({ id, name }: Player, isMuted: boolean): string {
    return (isMuted ? this.chat.nameWhenMuted(id) : undefined) ?? name;
  }
}

function firstDetails({ keys, plan }: NewRoom): StoredDetails {
  const access = { public: plan.public ?? false, locked: plan.locked ?? false, capacity: null };
  return {
    keys,
    title: '',
    ...access,
    quickPlay: plan.quickPlay,
    teams: plan.teams,
    matchPlan: plan.match,
    wins: 0,
    losses: 0,
    history: [],
  };
}

/** Joins the rows of a log into one. Throws if any is damaged. */
export function parseLog(log: readonly string[]): LogRow {
  const rows = log.map((row) => logRowSchema.parse(JSON.parse(row)));
  return {
    aliveAt: rows.findLast((row) => row.aliveAt !== undefined)?.aliveAt,
    actions: rows.flatMap((row) => row.actions),
    counts: rows.flatMap((row) => row.counts),
  };
}
