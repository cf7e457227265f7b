import type { Line, RoomInfo } from '@sappers/protocol';
import { Details, type DetailChanges } from './details.ts';
import { Chat, type LineChanges } from './members/chat.ts';
import { Seats, type SeatChanges } from './members/seats.ts';
import { Sessions } from './members/sessions.ts';
import { RoundLifecycle, type RoundChanges, type RoundPlan } from './round/lifecycle.ts';
import type { StoredRound } from './round/lifecycle.ts';
import type { RoomServices } from './services.ts';
import { checkpointSchema, logRowSchema } from './stored.ts';
import type { CountEntry, LogRow, Player, StoredDetails, StoredState } from './stored.ts';

export interface RoomPlan extends RoundPlan {
  readonly public?: boolean;
  readonly locked?: boolean;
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
  readonly lines: readonly Line[];
  /** Those of its seats' players who still exist. */
  readonly players: readonly Player[];
}

/** What each part has done since the last flush. Null stands for nothing. */
export interface StateChanges {
  readonly details: DetailChanges | null;
  readonly seats: SeatChanges | null;
  readonly lines: LineChanges | null;
  readonly counts: CountEntry[];
  readonly round: RoundChanges;
}

/** Everything about a room that lasts. It knows no connections. */
export class RoomState {
  readonly id: string;
  readonly details: Details;
  readonly seats: Seats;
  readonly chat: Chat;
  readonly sessions: Sessions;
  readonly lifecycle: RoundLifecycle;

  /** `log` is the source's, parsed. Throws if a loaded room is damaged. */
  constructor(
    source: NewRoom | LoadedRoom,
    log: LogRow,
    readonly services: RoomServices,
  ) {
    const { clock } = services;
    let round: RoundPlan | StoredRound;
    if ('plan' in source) {
      this.details = new Details(firstDetails(source), true);
      this.seats = new Seats({ seats: [], owner: null, banned: [], muted: [] }, [], clock);
      this.chat = new Chat([], clock);
      this.sessions = new Sessions([]);
      round = source.plan;
    } else {
      const { counts, ...checkpoint } = checkpointSchema.parse(JSON.parse(source.checkpoint));
      this.details = new Details(source.state.details, false);
      this.seats = new Seats(source.state.seating, source.players, clock);
      this.chat = new Chat(source.lines, clock);
      this.sessions = new Sessions([...counts, ...log.counts]);
      round = { ...checkpoint, header: source.state.round, actions: log.actions };
    }
    this.id = source.id;
    this.lifecycle = new RoundLifecycle(round, this.seats, this.details, services);
  }

  get capacity(): number {
    return Math.min(this.details.current.capacity ?? Infinity, this.services.limits.players);
  }

  get isFull(): boolean {
    return this.seats.occupied().length >= this.capacity;
  }

  info(watchers: number): RoomInfo {
    const { title, public: isPublic, locked, wins, losses } = this.details.current;
    const { capacity, seats } = this;
    const [owner, host] = [seats.owner, seats.host()];
    return { title, public: isPublic, locked, capacity, owner, host, watchers, wins, losses };
  }

  takeChanges(): StateChanges {
    return {
      details: this.details.takeChanges(),
      seats: this.seats.takeChanges(),
      lines: this.chat.takeChanges(),
      counts: this.sessions.takeChanges(),
      round: this.lifecycle.takeChanges(),
    };
  }
}

function firstDetails({ keys, plan }: NewRoom): StoredDetails {
  const access = { public: plan.public ?? false, locked: plan.locked ?? false, capacity: null };
  return { keys, title: '', ...access, wins: 0, losses: 0, history: [] };
}

/** Joins the rows of a log into one. Throws if any is damaged. */
export function parseLog(log: readonly string[]): LogRow {
  const rows = log.map((row) => logRowSchema.parse(JSON.parse(row)));
  return { actions: rows.flatMap((row) => row.actions), counts: rows.flatMap((row) => row.counts) };
}
