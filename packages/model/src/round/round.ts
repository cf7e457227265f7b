import type { Cell } from '../grid.ts';
import type { Layout, Minefield } from '../minefield.ts';
import { rulesFor, type ModeState } from '../modes/index.ts';
import { MODES } from '../modes/traits.ts';
import type { Mode, Rules } from '../modes/mode.ts';
import { targetsOf } from '../modes/targets.ts';
import type { Action } from './actions.ts';
import type { Change } from './changes.ts';
import type { EndReason } from './ending.ts';
import type { Move, RuleRefusal } from './moves.ts';
import { NOBODY, type Seat } from './numbers.ts';
import { newPlayer, type Player, type Progress } from './player.ts';
import { Ranking } from './ranking.ts';
import { clicksOf } from './figures.ts';
import { makeResult, type Result } from './result.ts';
import type { Phase, SavedRound } from './saved-round.ts';
import type { Settings } from './settings.ts';
import { EVERYBODY, NO_SIDE, type Audience, type Side } from './sides.ts';
import { teamsOf } from './teams.ts';
import { boardsSeenBy } from './visibility.ts';
import { RoundContext, type OwnedCells, type RoundOptions } from './context.ts';

export const COUNTDOWN_MS = 3000;
/** A competitive round with no move for this long ends as it stands. */
export const IDLE_MS = 120_000;

const EFFORT_OF = { reveal: 'reveals', bomb: 'reveals', chord: 'chords', mark: 'marks' } as const;

/** One round of any mode. Given the same layout and actions it always plays out the same. */
export class Round {
  readonly mode: Mode<ModeState>;
  readonly #context: RoundContext;
  readonly #rules: Rules<ModeState>;
  #phase: Phase = 'lobby';
  #lastMoveAt = 0;
  #pausedAt: number | null = null;
  #wasPaused = false;
  #moves = 0;
  #result: Result | null = null;

  constructor(settings: Settings, state?: ModeState, options: RoundOptions = {}) {
    this.mode = MODES[settings.mode];
    this.#context = new RoundContext(settings, this.mode.competitive, options);
    this.#rules = rulesFor(this.#context, state);
  }

  /** Goes on from a saved round, which stays as it is. */
  static restore(saved: SavedRound, options: RoundOptions = {}): Round {
    const facts = structuredClone(saved.facts);
    const round = new Round(facts.settings, facts.state, options);
    const context = round.#context;
    round.#phase = facts.phase;
    context.startedAt = facts.startedAt;
    round.#lastMoveAt = facts.lastMoveAt;
    round.#pausedAt = facts.pausedAt;
    round.#wasPaused = facts.wasPaused;
    round.#result = facts.result;
    context.layout = saved.layout;
    context.seat(facts.players);
    for (const { effort } of facts.players) round.#moves += clicksOf(effort);
    for (const [side, notes] of facts.notes)
      context.notes.set(
        side,
        new Map(notes.map(([cell, face, by = side]) => [cell, { face, by }])),
      );
    for (const board of saved.boards) context.addBoard(board.id, copyOf(board));
    return round;
  }

  /** A copy, which later actions leave alone. */
  save(): SavedRound {
    const { layout, boards } = this;
    return { facts: structuredClone(this.facts()), layout, boards: boards.map(copyOf) };
  }

  /** With `layout` and `boards`, the whole round. It holds players' secrets, and is no copy. */
  facts(): SavedRound['facts'] {
    const context = this.#context;
    return {
      settings: context.settings,
      phase: this.#phase,
      startedAt: context.startedAt,
      lastMoveAt: this.#lastMoveAt,
      pausedAt: this.#pausedAt,
      wasPaused: this.#wasPaused,
      state: this.state,
      players: [...context.players.values()],
      notes: Array.from(context.notes, ([side, notes]) => [
        side,
        Array.from(notes, ([cell, { face, by }]) => [cell, face, by]),
      ]),
      result: this.#result,
    };
  }

  /** Every board in play. A viewer gets only `boardsSeenBy` them. */
  get boards(): OwnedCells[] {
    return [...this.#context.boards.values()];
  }

  get settings(): Settings {
    return this.#context.settings;
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** Whether the clock has started, and the round has not ended. It may be paused. */
  get isLive(): boolean {
    return this.#phase === 'running' && this.#context.startedAt !== null;
  }

  /** When the clock started, or will at the end of the countdown. */
  get startedAt(): number | null {
    return this.#context.startedAt;
  }

  /** When the clock stopped, if the round is paused. */
  get pausedAt(): number | null {
    return this.#pausedAt;
  }

  /** The time of the last move, or of the start. */
  get lastMoveAt(): number {
    return this.#lastMoveAt;
  }

  /** What the round's clock shows at a time that is no earlier than its last action. */
  elapsedAt(time: number): number {
    return this.#result?.timeMs ?? Math.max((this.#pausedAt ?? time) - (this.startedAt ?? time), 0);
  }

  /** The mode's own state, all of it public. */
  get state(): ModeState {
    return this.#rules.state;
  }

  /** How many moves have been accepted. */
  get moves(): number {
    return this.#moves;
  }

  get result(): Result | null {
    return this.#result;
  }

  /** Secret until the round has ended. */
  get layout(): Layout | null {
    return this.#context.layout;
  }

  /** Secret too. Throws until the mines are laid. */
  get minefield(): Minefield {
    return this.#context.minefield;
  }

  /** The fixed start, once the players may know it. */
  get start(): Cell | null {
    const known = this.#phase === 'running' || this.#phase === 'ended';
    return known ? (this.layout?.start ?? null) : null;
  }

  get players(): Progress[] {
    return this.#context.everyone();
  }

  /** As the round stands now. */
  get ranking(): Ranking {
    return new Ranking(this.#rules, this.mode.competitive, this.players, teamsOf(this));
  }

  /** How many safe cells are open, on the board that has come furthest. */
  get opened(): number {
    return Math.max(0, ...Array.from(this.#context.boards.values(), ({ board }) => board.opened));
  }

  /** When a `deadline` action is next due, if ever. */
  get deadline(): number | null {
    if (this.#pausedAt !== null) return null;
    if (this.#phase === 'countdown') return this.#context.startedAt;
    if (this.#phase !== 'running' || !this.mode.competitive) return null;
    return Math.min(this.#lastMoveAt + IDLE_MS, this.#rules.deadline?.() ?? Infinity);
  }

  player(seat: Seat): Progress | undefined {
    return this.#context.players.get(seat)?.progress;
  }

  /** How many moves of this seat have been accepted. */
  movesOf(seat: Seat): number {
    const player = this.#context.players.get(seat);
    return player ? clicksOf(player.effort) : 0;
  }

  /**
   * Null for a spectator: a watcher, or a seat that isn't in the round. `NOBODY` stands for a player
   * of the round who is looking from outside their seat. Viewers of one side see the same.
   */
  sideOf(viewer: Seat | null): Side | null {
    if (viewer === NOBODY) return this.#result ? null : NO_SIDE;
    return viewer !== null && this.player(viewer) ? this.#context.sideOf(viewer) : null;
  }

  /** `viewer` is null for a watcher. */
  boardsSeenBy(viewer: Seat | null): OwnedCells[] {
    return boardsSeenBy(this.#context, this.sideOf(viewer), this.#result);
  }

  /** Who may see where this seat points. Null if nobody else may. */
  pointerAudienceOf(seat: Seat): Audience | null {
    if (this.#phase === 'ended') return 'everyone';
    if (this.player(seat)?.team) return { side: this.#context.sideOf(seat), spectators: false };
    // On a board of their own, where a player points gives away what they have opened.
    return this.mode.sharedBoard ? 'everyone' : null;
  }

  /** Must come before `begin`, or, where the start is free, before the first reveal. */
  lay(layout: Layout): void {
    this.#context.layout = layout;
  }

  /** Whether this move is the first reveal, so that the mines must now be laid around it. */
  awaitsMines(seat: Seat, move: Move): boolean {
    if (this.layout || move.type !== 'reveal' || this.#phase !== 'running') return false;
    return this.player(seat)?.status === 'playing' && this.#revealsAnything(seat, move);
  }

  /** A refused action changes nothing. */
  apply(action: Action): Change[] | RuleRefusal {
    this.#context.changes = [];
    const at = action.type === 'resume' ? action.at : (this.#pausedAt ?? action.at);
    const refusal = this.#perform(at === action.at ? action : { ...action, at });
    if (refusal) return refusal;
    const reason = this.isLive ? this.#rules.endReason(at) : null;
    if (reason) this.#end(reason, at);
    return this.#context.changes;
  }

  #perform(action: Action): RuleRefusal | null {
    switch (action.type) {
      case 'begin':
        return this.#begin(action);
      case 'join':
        return this.#join(action.seat, action.fresh === true);
      case 'deadline':
        return this.#expire(action.at);
      case 'pause':
        return this.#pause(action.at);
      case 'resume':
        return this.#resume(action.at);
      case 'stop': {
        if (!this.isLive) return 'not-running';
        const { at, reason } = action;
        if (this.#rules.isOutOfLives?.()) this.#end('mines', at);
        else this.#end(reason ?? 'host', at, reason !== undefined);
        return null;
      }
      default:
        return this.#performForSeat(action);
    }
  }

  #performForSeat(
    action: Exclude<Extract<Action, { seat: Seat }>, { type: 'join' }>,
  ): RuleRefusal | null {
    const leavesEarly = action.type === 'resign' && this.#phase === 'countdown';
    if (this.#phase !== 'running' && !leavesEarly) return 'not-running';
    const player = this.#context.players.get(action.seat);
    if (!player) return 'not-playing';
    if (action.type === 'clearFlags') {
      // A host who could clear a rival's flags would gain by it.
      if (this.mode.competitive) return 'not-in-this-mode';
      this.#rules.clearFlags?.(action.seat);
      return null;
    }
    if (player.progress.status !== 'playing') return 'not-playing';
    switch (action.type) {
      case 'move':
        return this.#move(player, action.move, action.at);
      case 'hint':
        if (!this.settings.hints) return 'hints-off';
        player.effort.hints++;
        return null;
      case 'carryOn':
        return this.#rules.carryOn ? this.#rules.carryOn() : 'not-in-this-mode';
      case 'resign':
        if (action.removed && player.progress.team) this.#rules.clearFlags?.(action.seat);
        this.#context.update(player.progress, {
          status: 'out',
          ...(action.removed && { removed: true }),
        });
        return null;
    }
  }

  #begin({ seats, teams = [], at }: Extract<Action, { type: 'begin' }>): RuleRefusal | null {
    if (this.#phase !== 'lobby') return 'not-running';
    if (teams.length > 0 && !this.mode.teamScore) return 'not-in-this-mode';
    this.#context.seat(seats.map((seat, nth) => newPlayer(seat, teams[nth])));
    const sides = new Set(seats.map((seat) => this.#context.sideOf(seat)));
    for (const side of this.mode.sharedBoard ? [EVERYBODY] : sides) this.#context.addBoard(side);
    if (this.mode.competitive) this.#context.startedAt = at + COUNTDOWN_MS;
    this.#enter(this.mode.competitive ? 'countdown' : 'running');
    return null;
  }

  #join(seat: Seat, isFresh: boolean): RuleRefusal | null {
    if (this.#phase !== 'running') return 'not-running';
    const before = this.#context.players.get(seat);
    if (this.mode.competitive || before?.progress.status === 'playing') return 'not-playing';
    const player = newPlayer(seat);
    if (before && isFresh) this.#context.disown(seat);
    else if (before) {
      const { score, hits } = before.progress;
      Object.assign(player, {
        progress: { ...player.progress, score, hits },
        effort: before.effort,
      });
    }
    this.#context.players.set(seat, player);
    this.#context.changes.push({ type: 'progress', seat });
    return null;
  }

  #pause(at: number): RuleRefusal | null {
    const hasClock = this.isLive || this.#phase === 'countdown';
    if (!hasClock || this.#pausedAt !== null) return 'not-running';
    this.#pausedAt = at;
    this.#wasPaused ||= this.isLive;
    this.#context.publishStatus();
    return null;
  }

  #resume(at: number): RuleRefusal | null {
    if (this.#pausedAt === null) return 'not-running';
    const length = at - this.#pausedAt;
    this.#pausedAt = null;
    if (this.isLive) this.#lastMoveAt += length;
    this.#context.shift(length);
    this.#rules.shift?.(length);
    return null;
  }

  #expire(at: number): RuleRefusal | null {
    if (at < (this.deadline ?? Infinity)) return 'not-running';
    if (this.#phase === 'countdown') {
      this.#lastMoveAt = at;
      this.#enter('running');
      this.#rules.start?.(at);
    } else if (at >= this.#lastMoveAt + IDLE_MS) {
      this.#end('idle', at);
    } else {
      this.#rules.expire?.(at);
    }
    return null;
  }

  #move({ progress, effort }: Player, move: Move, at: number): RuleRefusal | null {
    if (at < (progress.frozenUntil ?? 0)) return 'frozen';
    const startsClock =
      this.#context.startedAt === null && this.#revealsAnything(progress.seat, move);
    const refusal = this.#rules.play(progress, move, at);
    if (refusal) return refusal;
    if (startsClock) {
      this.#context.startedAt = at;
      this.#context.publishStatus();
    }
    this.#lastMoveAt = at;
    this.#moves++;
    effort[EFFORT_OF[move.type]]++;
    return null;
  }

  #revealsAnything(seat: Seat, move: Move): boolean {
    const { board } = this.#context.boardOf(seat);
    return move.type === 'reveal' && targetsOf(board, board.faceOf, move).length > 0;
  }

  #end(reason: EndReason, endedAt: number, isCutShort = false): void {
    const carriedOn = 'carriedOn' in this.state;
    const ending = { reason, endedAt, isCutShort, wasPaused: this.#wasPaused, carriedOn };
    this.#result = makeResult(this.#context, this.mode, this.ranking, ending);
    this.#pausedAt = null;
    for (const { board } of this.#context.boards.values()) board.showMines();
    this.#enter('ended');
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#context.changes.push({ type: 'phase' });
  }
}

function copyOf({ id, cells, owners }: OwnedCells): OwnedCells {
  return { id, cells: cells.slice(), owners: owners.slice() };
}
