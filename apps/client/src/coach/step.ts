import type { Cell, VisibleBoard } from '@sappers/model';
import type { BoardView, Highlight } from '../board/scene.ts';

/** One thing that a hint or a review says, and what it draws on the board meanwhile. */
export interface Step {
  readonly title: string;
  readonly text: string;
  readonly highlights: ReadonlyMap<Cell, Highlight>;
  /** The cell to bring into view. */
  readonly focus: Cell | null;
  /** The board as it stood then, if that isn't now. */
  readonly board?: BoardView;
}

export interface Lesson {
  readonly kind: 'hint' | 'review';
  /** In the language that is shown. */
  readonly steps: () => readonly Step[];
  /** For a hint: the move that it leads to. */
  readonly move?: { readonly cell: Cell; readonly isMine: boolean };
  /** For a hint: whether play has overtaken it. */
  readonly isStale?: (board: VisibleBoard) => boolean;
}

/** A step that draws nothing. */
export function remark({ title, text }: Pick<Step, 'title' | 'text'>): Step {
  return { title, text, highlights: new Map(), focus: null };
}
