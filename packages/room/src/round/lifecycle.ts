import {
  cellCount,
  hasReachedHitLimit,
  MODES,
  removalOf,
  Round,
  withdrawalOf,
} from '@sappers/model';
import type { Action, Cell, Change, OwnedCells, RuleRefusal, Seat, Settings } from '@sappers/model';
import { isTry } from '@sappers/protocol';
import type { Origin, PackedBoard, Pause, RoundSnapshot } from '@sappers/protocol';
import type { Details } from '../details.ts';
import { newId } from '../members/names.ts';
import type { Seats } from '../members/seats.ts';
import type { RoomServices } from '../services.ts';
import type { Checkpoint, FinishedRound, PackedLayout, PreviousRound } from '../stored.ts';
import type { RoundHeader, SeatRecord } from '../stored.ts';
import { candidatesOf, hasEnoughSides, lineUpOf } from './line-up.ts';
import { BoardPacker, packLayout, unpackLayout, unpackRound } from './pack.ts';
import { enterResult } from './result.ts';

export interface RoundPlan {
  readonly settings: Settings;
  readonly minesAsked: number | null;
  readonly origin?: Origin;
  /** For a known board or a try. */
  readonly layout?: PackedLayout | null;
  readonly onlyFor?: RoundHeader['onlyFor'];
  readonly dayEndsAt?: RoundHeader['dayEndsAt'];
}

type SavedGame = Pick<Checkpoint, 'game' | 'previous'>;

export interface StoredRound extends SavedGame {
  readonly header: RoundHeader;
  /** Those after the checkpoint. */
  readonly actions: readonly Action[];
}

export class RoundChanges {
  /** There are boards that no viewer has yet: a round has begun, or taken the last one's place. */
  hasNewBoards = false;
  /** The phase or the layout is new. Only a checkpoint can store that, since the log holds actions. */
  needsCheckpoint = false;
  /** A latecomer has been added to the header. */
  hasNewPlayer = false;
  /** What viewers have to hear of the round that is on now. */
  events: Change[] = [];
  readonly actions: { readonly replayId: string; readonly action: Action }[] = [];
  readonly finished: FinishedRound[] = [];
  /** Replay ids of rounds that were replaced before they ended. */
  readonly discarded: string[] = [];
}

/** Takes a room from round to round, and each round from its lobby to its result. */
export class RoundLifecycle {
  #header: RoundHeader;
  #round: Round;
  #layout: PackedLayout | null;
  #previous: PreviousRound | null = null;
  /** While the board is being made: how far that has come. */
  #prepared = 0;
  /** In a pause: when play goes on, once that is settled. */
  #resumesAt: number | null = null;
  #changes = new RoundChanges();
  readonly #packer: BoardPacker;

  constructor(
    from: RoundPlan | StoredRound,
    private readonly seats: Seats,
    private readonly details: Details,
    private readonly services: RoomServices,
  ) {
    this.#packer = new BoardPacker(services.compress);
    if ('header' in from) {
      this.#header = from.header;
      this.#round = unpackRound(from.game);
      this.#layout = from.game.layout;
      this.#previous = from.previous;
      for (const action of from.actions) this.#round.apply(action);
    } else {
      this.#header = this.#headerFor(1, from);
      this.#round = new Round(from.settings);
      this.#layout = null;
      this.#open(from);
    }
  }

  get header(): Readonly<RoundHeader> {
    return this.#header;
  }

  /** The model's round. Change it only through this class, which records what happens. */
  get round(): Round {
    return this.#round;
  }

  get layout(): PackedLayout | null {
    return this.#layout;
  }

  get phase(): RoundSnapshot['phase'] {
    return this.#header.waiting ? 'preparing' : this.#round.phase;
  }

  get isBetweenRounds(): boolean {
    return this.phase === 'lobby' || this.phase === 'ended';
  }

  get prepared(): number {
    return this.#prepared;
  }

  /** Whether a round like this needs its mines before it begins, or lays them at its first reveal. */
  get needsLayout(): boolean {
    const { mode, settings } = this.#round;
    return mode.start !== 'free' || settings.noGuess;
  }

  get pause(): Pause | null {
    const since = this.#round.pausedAt;
    return since === null ? null : { since, until: this.#resumesAt };
  }

  /** The cells that the round needs in memory, if it has this many players. */
  cellsFor(
    players = this.#header.waiting?.length ?? this.#header.cast.length,
    settings = this.#round.settings,
  ): number {
    const sides = Math.min(players, this.details.current.teams ?? Infinity);
    return (MODES[settings.mode].sharedBoard ? 1 : Math.max(sides, 1)) * cellCount(settings);
  }

  /** Who would play if a round started now. */
  lineUp(settings = this.#round.settings): Seat[] {
    return lineUpOf(settings, candidatesOf(this.seats, this.details.current), this.#previous);
  }

  /** Between rounds, if not all can play the next: everybody, in the order of their turns. */
  queue(): Seat[] {
    if (!this.#round.mode.lineUp || !this.isBetweenRounds) return [];
    const lineUp = this.lineUp();
    const queue = new Set([...lineUp, ...candidatesOf(this.seats, this.details.current)]);
    return queue.size > lineUp.length ? [...queue] : [];
  }

  canStartWith(lineUp: readonly Seat[], settings = this.#round.settings): boolean {
    return hasEnoughSides(lineUp, settings, this.seats, this.details.current);
  }

  /** A winner's right to stay on must not pass to the next who gets their seat. */
  vacate(seat: Seat): void {
    if (this.#previous?.result.standings[0]?.seat !== seat) return;
    this.#previous = null;
    this.#changes.needsCheckpoint = true;
  }

  /** Whether the room is public, and this player has hit as many mines as that allows. */
  isAtHitLimit(playerId: string): boolean {
    const theirSeats = this.#header.cast
      .filter(({ id }) => id === playerId)
      .map(({ seat }) => seat);
    return this.details.current.public && hasReachedHitLimit(this.#round, theirSeats);
  }

  /** The ids of those who are out of a round that is still going on. */
  dropOuts(): string[] {
    const { header, round } = this;
    const isOut = (seat: Seat): boolean => !round.result && round.player(seat)?.status === 'out';
    return header.cast.flatMap(({ seat, id }) => (isOut(seat) ? id : []));
  }

  /** Replaces the round. One that hasn't ended leaves no trace. */
  next(plan: RoundPlan): void {
    if (!this.#round.result) this.#changes.discarded.push(this.#header.replayId);
    // The lock was the try's, and friends may come now.
    if (isTry(this.#header.origin)) this.details.update({ locked: false });
    this.#header = this.#headerFor(this.#header.id + 1, plan);
    this.#round = new Round(plan.settings);
    this.#layout = null;
    this.#prepared = 0;
    this.#changes.hasNewBoards = true;
    this.#changes.events = [];
    this.seats.clearReady();
    this.#open(plan);
  }

  /** Leaves the lobby: at once if the mines can wait or are there, else when they are ready. */
  start(lineUp: Seat[]): void {
    this.#header.waiting = lineUp;
    if (this.#round.layout || !this.needsLayout) this.#begin();
    else this.#record([{ type: 'phase' }]);
  }

  reportProgress(share: number): void {
    this.#prepared = share;
    this.#record([{ type: 'status' }]);
  }

  /** The layout that the round was waiting for has come. */
  beginWith(layout: PackedLayout): void {
    this.#lay(layout);
    this.#begin();
  }

  /** Lays the mines around a round's first reveal. */
  layAround(first: Cell): void {
    const { boards, compress } = this.services;
    const layout = { minefield: boards.layAround(this.#round.settings, first), start: null };
    this.#lay(packLayout(layout, compress), layout);
  }

  /** Whether they are in the round, if only as one who has resigned. An undone removal doesn't count. */
  hasEntered({ seat, id }: SeatRecord): boolean {
    const isInCast = this.#header.cast.some((other) => other.seat === seat && other.id === id);
    return isInCast && !this.#round.player(seat)?.removed;
  }

  /** Lets somebody into a round that takes latecomers, or back into it. */
  admit(record: SeatRecord): void {
    if (this.isAtHitLimit(record.id)) return;
    const { seat } = record;
    const before = this.#header.cast.find((occupant) => occupant.seat === seat);
    const fresh = before && before.id !== record.id ? true : undefined;
    const refusal = this.apply({ type: 'join', at: this.services.clock.now(), seat, fresh });
    if (refusal || before?.id === record.id) return;
    this.#addPlayer(record);
    // The leaver's cells are nobody's now, and only a whole board can say so.
    if (fresh) this.#record([{ type: 'phase' }]);
  }

  withdraw(seat: Seat): RuleRefusal | null {
    // In a pause the rivals are still on their way back.
    const isPresent = (other: Seat): boolean => this.pause !== null || this.seats.isPresent(other);
    return this.#dropOut(withdrawalOf(this.#round, seat, this.services.clock.now(), isPresent));
  }

  /** The host removes a player, whose flags go with them. */
  remove(seat: Seat, host: Seat): void {
    const at = this.services.clock.now();
    this.apply({ type: 'clearFlags', at, seat });
    this.#dropOut(removalOf(this.#round, seat, at, host));
  }

  /** Settles when a pause ends, or with null leaves that open. */
  resumeAt(time: number | null): void {
    this.#resumesAt = time;
    this.#record([{ type: 'status' }]);
  }

  /** Lets every deadline that has come take its effect, at its own time. */
  catchUp(): void {
    const now = this.services.clock.now();
    for (;;) {
      const { deadline } = this.#round;
      if (deadline === null || deadline > now) return;
      this.apply({ type: 'deadline', at: deadline });
    }
  }

  /** Every action goes to the model through here. `onChanges` sees what an accepted one did. */
  apply(action: Action, onChanges?: (changes: Change[]) => void): RuleRefusal | null {
    const changes = this.#round.apply(action);
    if (typeof changes === 'string') return changes;
    this.#changes.actions.push({ replayId: this.#header.replayId, action });
    this.#record(changes);
    this.#finishIfEnded();
    onChanges?.(changes);
    return null;
  }

  /** What has changed since the last call. */
  takeChanges(): RoundChanges {
    const changes = this.#changes;
    this.#changes = new RoundChanges();
    return changes;
  }

  save(): SavedGame {
    const boards = this.#round.boards.map((board) => this.pack(board));
    const game = { facts: this.#round.facts(), layout: this.#layout, boards };
    return { game, previous: this.#previous };
  }

  /** One of the round's boards, as it is stored and sent. */
  pack(board: OwnedCells): PackedBoard {
    return this.#packer.pack(board);
  }

  #headerFor(
    id: number,
    { minesAsked, origin = { kind: 'random' }, onlyFor, dayEndsAt }: RoundPlan,
  ): RoundHeader {
    const replayId = newId(this.services.random);
    return { id, replayId, origin, onlyFor, dayEndsAt, minesAsked, waiting: null, cast: [] };
  }

  /** A new round's first step. Only a competitive one waits in the lobby. */
  #open({ layout }: RoundPlan): void {
    if (layout) this.#lay(layout);
    this.#record([{ type: 'phase' }]);
    if (!this.#round.mode.competitive) this.start([]);
  }

  #lay(packed: PackedLayout, layout = unpackLayout(this.#round.settings, packed)): void {
    this.#round.lay(layout);
    this.#layout = packed;
    this.#changes.needsCheckpoint = true;
  }

  #begin(): void {
    const { seats, round } = this;
    const expected = (this.#header.waiting ?? []).flatMap((seat) => seats.get(seat) ?? []);
    const players = round.mode.competitive ? expected : seats.present();
    this.#header.waiting = null;
    this.#record([{ type: 'phase' }]);
    const lineUp = players.map(({ seat }) => seat);
    const teams = this.details.current.teams
      ? players.flatMap(({ team }) => team ?? [])
      : undefined;
    if (!this.canStartWith(lineUp)) return;
    for (const record of players) this.#addPlayer(record);
    seats.clearReady();
    this.#changes.hasNewBoards = true;
    const at = this.services.clock.now();
    this.apply({ type: 'begin', at, seats: lineUp, ...(teams && { teams }) });
  }

  /** A round that would be void before its clock has started goes back to the lobby. */
  #dropOut(action: Action): RuleRefusal | null {
    const { header, round, layout } = this;
    if (action.type !== 'stop' || round.phase !== 'countdown') return this.apply(action);
    const known = header.origin.kind === 'known' && { origin: header.origin, layout };
    this.next({ settings: round.settings, minesAsked: null, ...known });
    return null;
  }

  #addPlayer({ seat, id, bot, house }: SeatRecord): void {
    const others = this.#header.cast.filter((occupant) => occupant.seat !== seat);
    this.#header.cast = [...others, { seat, id, bot, house }];
    this.#changes.hasNewPlayer = true;
  }

  #record(changes: Change[]): void {
    this.#changes.events.push(...changes);
    if (changes.some(({ type }) => type === 'phase')) this.#changes.needsCheckpoint = true;
    this.#packer.invalidate(changes);
  }

  #finishIfEnded(): void {
    const { header, round, layout } = this;
    const { result, settings } = round;
    if (!result) return;
    if (!layout) throw new Error('A round has ended without a layout.');
    const endedAt = this.services.clock.date();
    const replay = { endedAt, settings, origin: header.origin, layout, cast: header.cast, result };
    this.#changes.finished.push(enterResult(header, replay, this.seats, this.details));
    if (!result.void) this.#previous = { mode: settings.mode, result };
  }
}
