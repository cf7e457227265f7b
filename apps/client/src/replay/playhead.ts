import type { Playback } from '@sappers/formats';
import { isShut, MODES, type Action, type Seat } from '@sappers/model';
import { boardSeenBy } from './position.ts';

/** A co-op round may rest overnight. A pause longer than any freeze or turn is skipped. */
const LONGEST_PAUSE_MS = 30_000;
const LEAD_IN_MS = 1000;

type MoveAction = Extract<Action, { type: 'move' }>;

/** The position in a replay. It has no clock: `pass` tells it how much time has gone by. */
export class Playhead {
  step: number;
  timeMs = 0;
  isPlaying = false;
  speed = 1;
  /** Steps go through the moves on this seat's board alone, or through everyone's if null. */
  seat: Seat | null = null;
  /** The first step with a board to play on. */
  readonly #firstStep: number;
  /** The seat that names each player's board: their own, or their team's first. */
  readonly #sides: ReadonlyMap<Seat, Seat>;

  constructor(readonly playback: Playback) {
    const { settings, actions } = playback.replay;
    const opener = MODES[settings.mode].competitive ? 'deadline' : 'begin';
    this.step = this.#firstStep = actions.findIndex(({ type }) => type === opener) + 1;
    const round = playback.seek(this.step);
    this.#sides = new Map(round.players.map(({ seat }) => [seat, round.sideOf(seat) ?? seat]));
  }

  get atEnd(): boolean {
    return this.step === this.playback.lastStep;
  }

  /** The move that a step forward would make. */
  get nextMove(): MoveAction | null {
    const index = this.#findMove(this.step, 1);
    const action = index === null ? null : this.playback.replay.actions[index];
    return action?.type === 'move' ? action : null;
  }

  /** Whether this player is on the board that is followed, if one is. */
  follows(seat: Seat): boolean {
    return this.seat === null || (this.#sides.get(seat) ?? seat) === this.seat;
  }

  /** Pauses at the first step with something open, which is not the first in every mode. */
  skipBlank(): void {
    const isBlank = (): boolean =>
      boardSeenBy(this.playback.seek(this.step), this.nextMove?.seat ?? null).cells.every(isShut);
    while (!this.atEnd && isBlank()) this.forward();
  }

  toggle(): void {
    if (this.atEnd) this.goTo(this.#firstStep);
    this.isPlaying = !this.isPlaying && !this.atEnd;
  }

  pass(realMs: number): void {
    const { playback, step } = this;
    const next = playback.timeOf(Math.min(step + 1, playback.lastStep));
    const isResting = next - playback.timeOf(step) > LONGEST_PAUSE_MS;
    const hasRested = isResting && this.timeMs > playback.timeOf(step) + LEAD_IN_MS;
    const from = hasRested ? Math.max(this.timeMs, next - LEAD_IN_MS) : this.timeMs;
    this.scrubTo(from + realMs * this.speed);
  }

  scrubTo(timeMs: number): void {
    this.timeMs = Math.min(timeMs, this.playback.durationMs);
    this.step = timeMs > 0 ? this.playback.stepAt(this.timeMs) : this.#firstStep;
    if (this.atEnd) this.isPlaying = false;
  }

  /** Pauses at this step. */
  goTo(step: number): void {
    this.isPlaying = false;
    this.step = Math.max(step, this.#firstStep);
    this.timeMs = this.playback.timeOf(this.step);
  }

  forward(): void {
    const index = this.#findMove(this.step, 1);
    this.goTo(index === null ? this.playback.lastStep : index + 1);
  }

  back(): void {
    this.goTo(this.#findMove(this.step - 1, -1) ?? this.#firstStep);
  }

  #findMove(from: number, direction: 1 | -1): number | null {
    const { actions } = this.playback.replay;
    for (let index = from; index >= 0 && index < actions.length; index += direction) {
      const action = actions[index];
      if (action?.type === 'move' && this.follows(action.seat)) return index;
    }
    return null;
  }
}
