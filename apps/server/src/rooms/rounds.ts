import {
  HIT,
  makeBoardText,
  makeCellName,
  cellCount,
  Round,
  type Action,
  type Change,
  type Layout,
  type Move,
  type RuleRefusal,
  type Seat,
  type Settings,
} from '@sappers/model';
import type { Origin } from '@sappers/protocol';
import { newId } from '../ids.ts';
import type { Verdict } from './refusals.ts';
import { settleRound } from './results.ts';
import { RoomRound } from './room-round.ts';
import type { RoomState } from './room-state.ts';
import type { PreviousRound, SeatRecord } from './stored.ts';

/** Among strangers, a player who has cost this many shared lives watches the rest of the round. */
const PUBLIC_HIT_LIMIT = 2;
const MOST_LOGGED_CELLS = 600;

export interface RoundPlan {
  readonly settings: Settings;
  readonly minesAsked: number | null;
  readonly origin?: Origin;
  /** For a known or a daily board. */
  readonly layout?: Layout;
}

export function plannedRound(id: number, replayId: string, plan: RoundPlan): RoomRound {
  const { settings, minesAsked, origin = { kind: 'random' }, layout } = plan;
  const header = { id, replayId, origin, minesAsked, waiting: null, cast: [] };
  const round = new RoomRound(header, new Round(settings));
  if (layout) round.game.lay(layout);
  return round;
}

/** Takes a room from round to round, and through each. */
export class Rounds {
  constructor(
    private readonly room: RoomState,
    public current: RoomRound,
    public previous: PreviousRound | null,
  ) {}

  /** Replaces the round. One that hasn't ended leaves no trace. */
  next(plan: RoundPlan): void {
    const { journal, services, seats } = this.room;
    const { header, game } = this.current;
    if (!game.result) journal.discarded.push(header.replayId);
    this.current = plannedRound(header.id + 1, newId(services.random), plan);
    for (const record of seats.all()) record.ready = false;
    this.open();
  }

  /** A new round's first step. Only a competitive one waits in the lobby. */
  open(): void {
    this.#changePhase();
    if (!this.current.game.mode.competitive) this.start([]);
  }

  /** Who would play if the round started now. */
  lineUp(): Seat[] {
    const { mode, settings } = this.current.game;
    const present = this.room.seats.present();
    const waiting = present.sort((a, b) => a.lastPlayed - b.lastPlayed).map(({ seat }) => seat);
    const previous = this.previous?.mode === settings.mode ? this.previous.result : null;
    return mode.lineUp?.(waiting, previous) ?? waiting;
  }

  /** Leaves the lobby: at once if the mines can wait or are there, else when they are ready. */
  start(lineUp: Seat[]): void {
    const { game, header } = this.current;
    const minesCanWait = game.mode.start === 'free' && !game.settings.noGuess;
    header.waiting = lineUp;
    if (game.layout || minesCanWait) this.#begin();
    else this.#changePhase();
  }

  /** The layout that the round was waiting for has come. */
  deliver(layout: Layout): void {
    this.current.game.lay(layout);
    this.#begin();
  }

  /** Lets somebody into a round that takes latecomers. */
  admit(record: SeatRecord): void {
    const { header, game } = this.current;
    const earlierSeats = header.cast.filter(({ id }) => id === record.id);
    const hits = earlierSeats.reduce((sum, { seat }) => sum + (game.player(seat)?.hits ?? 0), 0);
    if (this.room.details.public && hits >= PUBLIC_HIT_LIMIT) return;
    // Seats come and go during a long round, but its cast only grows.
    if (header.cast.length >= 2 * this.room.services.limits.players) return;
    const refusal = this.act({ type: 'join', at: this.room.now(), seat: record.seat });
    if (!refusal) this.#cast(record);
  }

  /** Takes a player out. If that would hand the round to absentees, it ends as it stands. */
  withdraw(seat: Seat): RuleRefusal | null {
    const { game, isLive } = this.current;
    const at = this.room.now();
    const playing = game.players.filter(({ status }) => status === 'playing');
    const others = playing.filter((player) => player.seat !== seat);
    const decidesRound = others.length < playing.length && others.length < game.mode.minPlayers;
    const allAway = others.every((other) => this.room.seats.get(other.seat)?.leftAt !== null);
    const crownsAbsentee = isLive && decidesRound && others.length > 0 && allAway;
    return this.act(crownsAbsentee ? { type: 'stop', at } : { type: 'resign', at, seat });
  }

  play(seat: Seat, move: Move): Verdict {
    const { game, mostMoves } = this.current;
    if (game.moves >= mostMoves) {
      return {
        code: 'too-large',
        message: `A round on this board can have ${mostMoves} moves at most.`,
      };
    }
    const { services, journal } = this.room;
    if (game.awaitsMines(seat, move)) {
      game.lay({ minefield: services.layouts.layAround(game.settings, move.cell), start: null });
      journal.needsCheckpoint = true;
    }
    const hitsBefore = game.player(seat)?.hits ?? 0;
    const told = this.current.changes.length;
    const refusal = this.act({ type: 'move', at: this.room.now(), seat, move });
    if (refusal) return refusal;
    services.meter?.moved();

    const hits = game.player(seat)?.hits ?? 0;
    if (hits > hitsBefore) this.#noteHit(seat, hits, this.current.changes.slice(told));
    if (services.log.level === 'debug' || services.log.level === 'trace')
      this.#logBoard(seat, move);
    return null;
  }

  /** Lets every deadline that has come take its effect, at its own time. */
  catchUp(): void {
    const now = this.room.now();
    for (;;) {
      const { deadline } = this.current.game;
      if (deadline === null || deadline > now) return;
      this.act({ type: 'deadline', at: deadline });
    }
  }

  act(action: Action): RuleRefusal | null {
    const round = this.current;
    const changes = round.apply(action);
    if (typeof changes === 'string') return changes;
    const { journal } = this.room;
    journal.row.actions.push(action);
    if (changes.some(({ type }) => type === 'phase')) journal.touched = true;

    const { result, settings } = round.game;
    if (result) {
      settleRound(this.room, round, result, action.at);
      this.previous = { mode: settings.mode, result };
    }
    return null;
  }

  #begin(): void {
    const { seats } = this.room;
    const { header, game } = this.current;
    const expected = (header.waiting ?? []).flatMap((seat) => seats.get(seat) ?? []);
    const players = game.mode.competitive ? expected : seats.present();
    header.waiting = null;
    this.#changePhase();
    if (players.length < game.mode.minPlayers) return;
    for (const record of players) this.#cast(record);
    for (const record of seats.all()) record.ready = false;
    this.act({ type: 'begin', at: this.room.now(), seats: players.map(({ seat }) => seat) });
  }

  #cast({ seat, id, bot, house }: SeatRecord): void {
    this.current.header.cast.push({ seat, id, bot, house });
  }

  #changePhase(): void {
    this.current.changes.push({ type: 'phase' });
    this.room.journal.touched = true;
    this.room.journal.needsCheckpoint = true;
  }

  #noteHit(seat: Seat, hits: number, changes: Change[]): void {
    const { room } = this;
    const { game } = this.current;
    const shown = changes.find((change) => change.type === 'cells');
    // Only what everyone was shown may be named: a racer's mine is their rivals' secret too.
    const isPublic = shown?.audience === 'everyone';
    const cell = isPublic
      ? shown.cells.findLast((_, index) => shown.faces[index] === HIT)
      : undefined;
    room.note(seat, 'hit', cell === undefined ? '' : makeCellName(game.settings, cell));

    const amongStrangers = room.details.public && room.seats.peoplePresent().length > 1;
    if (amongStrangers && !game.mode.competitive && hits >= PUBLIC_HIT_LIMIT) {
      this.act({ type: 'resign', at: room.now(), seat });
    }
  }

  #logBoard(seat: Seat, move: Move): void {
    const { game } = this.current;
    const [seen] = cellCount(game.settings) <= MOST_LOGGED_CELLS ? game.boardsSeenBy(seat) : [];
    if (!seen) return;
    const board = makeBoardText({ ...game.settings, cells: seen.cells });
    this.room.services.log.debug({ room: this.room.id, seat, move, board }, 'move');
  }
}
