import { centreOf, FLAG, type Cell } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { mainBoardOf } from '@sappers/sdk';
import { distance } from '@sappers/solver';
import { html, nothing } from 'lit';
import type { Lesson, Step } from '../../coach/step.ts';
import { room } from '../../strings/room.ts';
import { site } from '../../strings/site.ts';
import { fetched } from '../../ui/fetched.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { nameAt } from '../people.ts';
import type { Prompt } from './prompt.ts';

/** What is within this many cells of where a player is looking counts as in their view. */
const IN_VIEW = 12;

export interface CoachHost {
  /** Tells the server that a hint was taken. */
  countHint(): void;
  /** What is showing has changed. `focus` is a cell to bring into view. */
  changed(focus: Cell | null): void;
}

/** Which hint or review is showing. */
export class Coach {
  lesson: Lesson | null = null;
  #index = 0;
  #pending: Promise<Lesson | null> | null = null;
  #isPrepared = false;
  #round = 0;
  /** The cell of this round's last hint, which is not counted twice. */
  #counted: Cell | null = null;
  /** The last mine that a hint named. A player who leaves it unflagged is given safe cells. */
  #namedMine: Cell | null = null;

  constructor(private readonly host: CoachHost) {}

  get step(): Step | undefined {
    return this.lesson?.steps()[this.#index];
  }

  get prompt(): Prompt | null {
    return coachPrompt(this);
  }

  get thinking(): boolean {
    return this.#pending !== null;
  }

  get hintHasMore(): boolean {
    return this.lesson?.kind === 'hint' && this.#index < this.lesson.steps().length - 1;
  }

  /** Fetches the solver before it is needed, so that a hint works while the page is offline. */
  prepare(view: RoomView): void {
    if (this.#isPrepared || !view.round.settings.hints) return;
    this.#isPrepared = true;
    // If this fails, the player is told when they ask for a hint.
    import('../../coach/ask.ts').then(({ prepareHints }) => prepareHints()).catch(() => undefined);
  }

  /** The first press points at where to look, and the second shows the move. They count as one. */
  hint(view: RoomView, lookingAt: Cell | null): void {
    const board = mainBoardOf(view);
    if (this.thinking || !board) return;
    const near = lookingAt ?? centreOf(board);
    if (this.hintHasMore && distance(board, near, this.step?.focus ?? near) <= IN_VIEW) {
      this.turn(1);
      return;
    }
    const leftMine = this.#namedMine !== null && board.cells[this.#namedMine] !== FLAG;
    const asker = { near, reach: IN_VIEW, usesFlags: board.flagsUsed < board.mines && !leftMine };
    void this.#load(async () => (await import('../../coach/ask.ts')).askForHint(board, asker));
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
    const count = this.lesson?.steps().length ?? 1;
    this.#index = (this.#index + by + count) % count;
    const move = this.lesson?.move;
    if (move?.isMine && !this.hintHasMore) this.#namedMine = move.cell;
    this.host.changed(this.step?.focus ?? null);
  }

  /** Drops a hint that play has overtaken, also while the page was cut off. */
  follow(view: RoomView): void {
    if (view.round.id !== this.#round) this.#counted = this.#namedMine = null;
    this.#round = view.round.id;
    const board = mainBoardOf(view);
    if (board && this.lesson?.isStale?.(board)) this.dismiss();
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
    const cell = lesson?.move?.cell;
    const isRepeat = cell === this.#counted;
    if (cell !== undefined && !isRepeat) {
      this.#counted = cell;
      // Offline, this waits in the outbox. The hint doesn't.
      this.host.countHint();
    }
    this.#index = 0;
    // Somebody who asks for the same hint again has been told where to look, and wants the move.
    this.turn(isRepeat ? -1 : 0);
  }
}

function coachPrompt(coach: Coach): Prompt | null {
  const { step, lesson } = coach;
  const key = (shape: IconName, label: string, press: () => void): unknown =>
    html`<button
      class="button icon-only"
      aria-label=${label}
      ?data-repeats=${shape !== 'close'}
      @click=${press}
    >
      ${icon(shape)}
    </button>`;
  const close = key('close', site.close, () => coach.dismiss());
  if (coach.thinking) return { mood: 'coach', text: room.prompt.thinking, actions: close };
  if (!step || !lesson) return null;
  const pages = [
    key('back', room.prompt.previous, () => coach.turn(-1)),
    key('forward', room.prompt.next, () => coach.turn(1)),
  ];
  const more = html`<button class="button" @click=${() => coach.turn(1)}>
    ${room.prompt.showMove}
  </button>`;
  const actions = [
    lesson.kind === 'review' && lesson.steps().length > 1 ? pages : nothing,
    coach.hintHasMore ? more : close,
  ];
  return { mood: 'coach', title: step.title, text: step.text, actions };
}
