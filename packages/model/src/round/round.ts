import * as z from 'zod/mini';
import type { Cell } from '../grid.ts';
import type { Layout } from '../minefield.ts';
import { MODES, modeStateSchema, type ModeState } from '../modes/index.ts';
import type { Mode, Rules } from '../modes/mode.ts';
import { targetsOf } from '../modes/classic-moves.ts';
import type { Action } from './actions.ts';
import type { Change } from './changes.ts';
import type { Move, RuleRefusal } from './moves.ts';
import { cellSchema, countSchema, seatSchema, timeSchema, type Seat } from './numbers.ts';
import { newPlayer, playerSchema, type Player, type Progress } from './player.ts';
import { clicksOf, makeResult, resultSchema, type Outcome, type Result } from './result.ts';
import { settingsSchema, type Settings } from './settings.ts';
import { EVERYBODY, type Audience, type Side } from './sides.ts';
import { boardsSeenBy } from './visibility.ts';
import { RoundContext, type OwnedCells, type RoundOptions } from './context.ts';

export const COUNTDOWN_MS = 3000;
/** A competitive round with no move for this long ends as it stands. */
export const IDLE_MS = 120_000;

export const phaseSchema = z.enum(['lobby', 'countdown', 'running', 'ended']);
export type Phase = z.infer<typeof phaseSchema>;

/** A round without its cells: the part that is plain JSON. */
export const roundFactsSchema = z.object({
  settings: settingsSchema,
  phase: phaseSchema,
  startedAt: z.nullable(timeSchema),
  lastMoveAt: timeSchema,
  state: modeStateSchema,
  players: z.array(playerSchema),
  notes: z.array(z.tuple([seatSchema, z.array(z.tuple([cellSchema, countSchema]))])),
  result: z.nullable(resultSchema),
});

export interface SavedRound {
  readonly facts: z.infer<typeof roundFactsSchema>;
  readonly layout: Layout | null;
  readonly boards: readonly OwnedCells[];
}

const EFFORT_OF = { reveal: 'reveals', bomb: 'reveals', chord: 'chords', mark: 'marks' } as const;

/** One round of any mode. Given the same layout and actions it always plays out the same. */
export class Round {
  readonly mode: Mode<ModeState>;
  readonly #context: RoundContext;
  readonly #rules: Rules<ModeState>;
  #phase: Phase = 'lobby';
  #lastMoveAt = 0;
  #moves = 0;
  #result: Result | null = null;

  constructor(settings: Settings, state?: ModeState, options: RoundOptions = {}) {
    this.mode = MODES[settings.mode];
    this.#context = new RoundContext(settings, this.mode.competitive, options);
    this.#rules = this.mode.rules(this.#context, state);
  }

  /** Goes on from a saved round, which stays as it is. */
  static restore(saved: SavedRound, options: RoundOptions = {}): Round {
    const facts = structuredClone(saved.facts);
    const round = new Round(facts.settings, facts.state, options);
    const context = round.#context;
    round.#phase = facts.phase;
    context.startedAt = facts.startedAt;
    round.#lastMoveAt = facts.lastMoveAt;
    round.#result = facts.result;
    context.layout = saved.layout;
    for (const player of facts.players) context.players.set(player.progress.seat, player);
    for (const { effort } of facts.players) round.#moves += clicksOf(effort);
    for (const [side, notes] of facts.notes) context.notes.set(side, new Map(notes));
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
      state: this.state,
      players: [...context.players.values()],
      notes: Array.from(context.notes, ([side, notes]) => [side, [...notes]]),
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

  /** Whether the clock is running. */
  get isLive(): boolean {
    return this.#phase === 'running' && this.#context.startedAt !== null;
  }

  /** When the clock started, or will at the end of the countdown. */
  get startedAt(): number | null {
    return this.#context.startedAt;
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

  /** The fixed start, once the players may know it. */
  get start(): Cell | null {
    const known = this.#phase === 'running' || this.#phase === 'ended';
    return known ? (this.layout?.start ?? null) : null;
  }

  get players(): Progress[] {
    return this.#context.everyone();
  }

  /** When a `deadline` action is next due, if ever. */
  get deadline(): number | null {
    if (this.#phase === 'countdown') return this.#context.startedAt;
    if (this.#phase !== 'running' || !this.mode.competitive) return null;
    return Math.min(this.#lastMoveAt + IDLE_MS, this.#rules.deadline?.() ?? Infinity);
  }

  player(seat: Seat): Progress | undefined {
    return this.#context.players.get(seat)?.progress;
  }

  /** Null for a watcher, or a seat that isn't in the round. Viewers of one side see the same. */
  sideOf(viewer: Seat | null): Side | null {
    return viewer !== null && this.player(viewer) ? this.#context.sideOf(viewer) : null;
  }

  /** `viewer` is null for a watcher. */
  boardsSeenBy(viewer: Seat | null): OwnedCells[] {
    return boardsSeenBy(this.#context, this.sideOf(viewer), this.#result);
  }

  /** Who may see where this seat points. Null if nobody else may. */
  pointerAudienceOf(seat: Seat): Audience | null {
    if (this.mode.sharedBoard || this.#phase === 'ended') return 'everyone';
    // On a side's own board, where it points gives away what it has opened.
    const side = this.sideOf(seat);
    const mates = this.players.filter((player) => this.sideOf(player.seat) === side);
    return side !== null && mates.length > 1 ? { side, spectators: false } : null;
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
    const refusal = this.#perform(action);
    if (refusal) return refusal;
    const outcome = this.isLive ? this.#rules.outcome(action.at) : null;
    if (outcome) this.#end(outcome, action.at);
    return this.#context.changes;
  }

  #perform(action: Action): RuleRefusal | null {
    switch (action.type) {
      case 'begin':
        return this.#begin(action.seats, action.at);
      case 'join':
        return this.#join(action.seat);
      case 'deadline':
        return this.#expire(action.at);
      case 'stop':
        if (!this.isLive) return 'not-running';
        this.#end('stopped', action.at);
        return null;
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
      if (!this.#rules.clearFlags) return 'not-in-this-mode';
      this.#rules.clearFlags(action.seat);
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
      case 'resign':
        this.#context.update(player.progress, { status: 'out' });
        return null;
    }
  }

  #begin(seats: Seat[], at: number): RuleRefusal | null {
    if (this.#phase !== 'lobby') return 'not-running';
    for (const seat of seats) this.#context.players.set(seat, newPlayer(seat));
    const sides = new Set(seats.map((seat) => this.#context.sideOf(seat)));
    for (const side of this.mode.sharedBoard ? [EVERYBODY] : sides) this.#context.addBoard(side);
    if (this.mode.competitive) this.#context.startedAt = at + COUNTDOWN_MS;
    this.#enter(this.mode.competitive ? 'countdown' : 'running');
    return null;
  }

  #join(seat: Seat): RuleRefusal | null {
    if (this.#phase !== 'running') return 'not-running';
    if (this.mode.competitive || this.player(seat)) return 'not-playing';
    this.#context.players.set(seat, newPlayer(seat));
    this.#context.changes.push({ type: 'progress', seat });
    return null;
  }

  #expire(at: number): RuleRefusal | null {
    if (at < (this.deadline ?? Infinity)) return 'not-running';
    if (this.#phase === 'countdown') {
      this.#lastMoveAt = at;
      this.#enter('running');
      this.#rules.start?.(at);
    } else if (at >= this.#lastMoveAt + IDLE_MS) {
      this.#end('stopped', at);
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

  #end(outcome: Outcome, endedAt: number): void {
    const startedAt = this.#context.startedAt ?? endedAt;
    const compare = (a: Progress, b: Progress): number => this.#rules.compare(a, b);
    this.#result = makeResult(this.#context, { outcome, startedAt, endedAt, compare });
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
