import type { Cell } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { mainBoardOf, type Answer } from '@sappers/sdk';
import type { Lesson, Step } from '../../coach/step.ts';
import { fetched } from '../../ui/fetched.ts';
import { nameAt } from '../people.ts';

export interface CoachHost {
  /** Tells the server that a hint was taken. */
  countHint(): Promise<Answer>;
  /** What is showing has changed. `focus` is a cell to bring into view. */
  changed(focus: Cell | null): void;
}

/** Which hint or review is showing. The solver behind them is loaded on first use. */
export class Coach {
  lesson: Lesson | null = null;
  #index = 0;
  #pending: Promise<Lesson | null> | null = null;

  constructor(private readonly host: CoachHost) {}

  get step(): Step | undefined {
    return this.lesson?.steps[this.#index];
  }

  get thinking(): boolean {
    return this.#pending !== null;
  }

  get hintHasMore(): boolean {
    return this.lesson?.kind === 'hint' && this.#index < this.lesson.steps.length - 1;
  }

  /** The first press points at where to look, and the second shows the move. They count as one. */
  hint(view: RoomView, near: Cell | null): void {
    const board = mainBoardOf(view);
    if (this.lesson) this.turn(Number(this.hintHasMore));
    if (this.lesson || this.thinking || !board) return;
    void this.#load(async () => {
      const { hintLesson } = await import('../../coach/hint.ts');
      const answer = await this.host.countHint();
      return answer.ok ? hintLesson(board, near) : null;
    });
  }

  review(view: RoomView): void {
    const { replay } = view.round;
    if (replay === null) return;
    void this.#load(async () => {
      const { reviewLesson } = await import('../../coach/review.ts');
      return reviewLesson(replay, view.seat, (seat) => nameAt(view, seat));
    });
  }

  turn(by: number): void {
    const count = this.lesson?.steps.length ?? 1;
    this.#index = (this.#index + by + count) % count;
    this.host.changed(this.step?.focus ?? null);
  }

  cellsChanged(cells: readonly Cell[]): void {
    const target = this.lesson?.target ?? null;
    if (target !== null && cells.includes(target)) this.dismiss();
  }

  dismiss(): void {
    this.lesson = null;
    this.#pending = null;
    this.host.changed(null);
  }

  async #load(find: () => Promise<Lesson | null>): Promise<void> {
    const pending = fetched(find());
    this.#pending = pending;
    this.host.changed(null);
    const lesson = await pending;
    if (this.#pending !== pending) return;
    this.#pending = null;
    this.lesson = lesson;
    this.#index = 0;
    this.turn(0);
  }
}
