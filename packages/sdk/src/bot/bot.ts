import {
  cellCount,
  centreOf,
  HIDDEN,
  isShut,
  targetsOf,
  type Cell,
  type Move,
  type Random,
} from '@sappers/model';
import type { BoardView, BotStrength } from '@sappers/protocol';
import { planNearby, playOut, think, type Plan, type Question } from '@sappers/solver';
import type { RoomClient } from '../room-client.ts';
import { awayFrom, partWay } from './cursor.ts';
import { situationIn, type Situation } from './situation.ts';

export interface BotOptions {
  readonly strength: BotStrength;
  readonly random: Random;
  /** How many times faster than a person it plays. By default, 1. */
  readonly speed?: number;
  /**
   * Answers as the solver's `think` does, which is the default. Give it to move that work to
   * another thread. If it rejects, the bot waits and asks again.
   */
  readonly think?: (question: Question) => Promise<Plan | null>;
}

/** The wait after a refusal, or when there is nothing to do. */
const RETRY_MS = 1000;
/** In co-op, a bot pings the safest guess, and takes it if the board then stays still this long. */
const GUESS_DELAY_MS = 20_000;
const CURSOR_STEP_MS = 100;
/** Leaves time to spare in a Hunt turn, even on a vast board. */
const LONGEST_TRAVEL_MS = 5000;

/** Plays for this client in every round, until it closes or the returned function is called. */
export function playAsBot(client: RoomClient, options: BotOptions): () => void {
  const bot = new Bot(client, options);
  void bot.run();
  return () => bot.stop();
}

class Bot {
  readonly #client: RoomClient;
  readonly #options: BotOptions;
  readonly #stopListening: (() => void)[];
  #stopped = false;
  #cursor: { round: number; cell: Cell } | null = null;
  #readyFor: number | null = null;
  #boardChanges = 0;
  /** The wait that is under way, and what ends it early. */
  #waiting: { until: () => boolean; end: () => void } | null = null;

  constructor(client: RoomClient, options: BotOptions) {
    this.#client = client;
    this.#options = options;
    this.#stopListening = [
      client.on('change', () => this.#onChange()),
      client.on('cells', () => this.#boardChanges++),
    ];
  }

  async run(): Promise<void> {
    this.#onChange();
    while (!this.#stopped) {
      const situation = this.#situation();
      const frozenMs = (situation?.frozenUntil ?? 0) - this.#client.now();
      if (!situation) await this.#wait(null, () => this.#situation() !== null);
      else if (frozenMs > 0) await this.#wait(frozenMs, () => !this.#stillIn(situation));
      else await this.#takeTurn(situation);
    }
  }

  stop(): void {
    this.#stopped = true;
    for (const stop of this.#stopListening) stop();
    this.#waiting?.end();
  }

  #onChange(): void {
    const { view, status } = this.#client;
    if (status.state === 'closed') this.stop();
    if (this.#waiting?.until()) this.#waiting.end();
    if (view?.round.phase === 'lobby' && view.seat !== null && this.#readyFor !== view.round.id) {
      this.#readyFor = view.round.id;
      void this.#client.send({ type: 'ready', ready: true });
    }
  }

  #situation(): Situation | null {
    const { view, status } = this.#client;
    return view && status.state === 'online' && !this.#stopped ? situationIn(view) : null;
  }

  /** Whether a move that was chosen in this situation may still be made. */
  #stillIn({ board, hunt }: Situation): boolean {
    const now = this.#situation();
    return now?.board === board && now.hunt?.number === hunt?.number;
  }

  async #takeTurn(situation: Situation): Promise<void> {
    const { round, board, isRival } = situation;
    const { strength, random } = this.#options;
    const cursor = this.#cursor?.round === round ? this.#cursor.cell : this.#firstCursor(board);
    this.#cursor = { round, cell: cursor };
    const changesBefore = this.#boardChanges;
    const plan = await this.#plan(situation, cursor);
    if (!plan) return this.#waitIn(situation, RETRY_MS);

    const { move, lookMs, travelMs } = playOut(plan, board, { strength, random, cursor, isRival });
    await this.#waitIn(situation, lookMs);
    if (!hasEffect(board, move)) return;
    await this.#travel(situation, cursor, move.cell, Math.min(travelMs, LONGEST_TRAVEL_MS));
    if (plan.basis === 'guess' && !isRival) {
      const isOutdated = (): boolean =>
        this.#boardChanges !== changesBefore || !this.#stillIn(situation);
      if (isOutdated()) return;
      this.#client.ping(move.cell);
      await this.#wait(this.#paced(GUESS_DELAY_MS), isOutdated);
      if (isOutdated()) return;
    }
    if (!this.#stillIn(situation) || !hasEffect(board, move)) return;
    const answer = await this.#client.send(move);
    if (!answer.ok) await this.#waitIn(situation, RETRY_MS);
  }

  /** Somewhere near the start, so that several bots don't work on the same cells. */
  #firstCursor(board: BoardView): Cell {
    const start = this.#client.view?.round.start ?? centreOf(board);
    const share = Math.min(10 / Math.max(board.width, board.height), 1);
    return partWay(board, start, this.#options.random(cellCount(board)), share);
  }

  async #plan({ board, hasMates, hunt }: Situation, cursor: Cell): Promise<Plan | null> {
    const near = hasMates ? awayFrom(board, cursor, this.#client.cursors.values()) : cursor;
    const mayFlag = board.flagsUsed < board.mines;
    const nearby = hunt ? null : planNearby(board, near, mayFlag);
    if (nearby) return nearby;
    const { width, height, mines, cells } = board;
    const question = { board: { width, height, mines, cells }, near, mayFlag, hunt };
    return this.#options.think ? this.#options.think(question).catch(() => null) : think(question);
  }

  async #travel(situation: Situation, from: Cell, to: Cell, ms: number): Promise<void> {
    const steps = Math.ceil(ms / CURSOR_STEP_MS);
    for (let step = 1; step <= steps && this.#stillIn(situation); step++) {
      this.#cursor = {
        round: situation.round,
        cell: partWay(situation.board, from, to, step / steps),
      };
      this.#client.point(this.#cursor.cell);
      await this.#waitIn(situation, ms / steps);
    }
  }

  #waitIn(situation: Situation, ms: number): Promise<void> {
    return this.#wait(this.#paced(ms), () => !this.#stillIn(situation));
  }

  #paced(ms: number): number {
    return ms / (this.#options.speed ?? 1);
  }

  /** Waits for this long, if given, or until a change makes `until` true. */
  async #wait(ms: number | null, until: () => boolean): Promise<void> {
    if (this.#stopped || until()) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((end) => {
      this.#waiting = { until, end };
      if (ms !== null) timer = setTimeout(end, ms);
    });
    clearTimeout(timer);
    this.#waiting = null;
  }
}

/** False if the move would change nothing, as when another player has already made it. */
function hasEffect(board: BoardView, move: Move): boolean {
  const faceOf = (cell: Cell): number => board.cells[cell] ?? HIDDEN;
  if (move.type === 'reveal' || move.type === 'chord')
    return targetsOf(board, faceOf, move).length > 0;
  return isShut(faceOf(move.cell));
}
