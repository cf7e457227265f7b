import { Minefield, type Cell, type VisibleBoard } from '@sappers/model';
import type { Replay } from '@sappers/protocol';
import { findHint, reviewRound, type Hint, type Review } from '@sappers/solver';

interface Jobs {
  hint: { input: { board: VisibleBoard; near: Cell | null }; output: Hint | null };
  review: { input: Pick<Replay, 'settings' | 'layout' | 'actions'>; output: Review };
}

export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Jobs[Name]['input'];
export type Output<Name extends JobName> = Jobs[Name]['output'];
export type Reply<Name extends JobName> = { output: Output<Name> } | { failure: string };

export interface Job<Name extends JobName> {
  readonly name: Name;
  readonly input: Input<Name>;
}

const JOBS: { [Name in JobName]: (input: Input<Name>) => Output<Name> } = {
  hint: ({ board, near }) => findHint(board, near ?? undefined),
  review: ({ settings, layout: { rows, start }, actions }) =>
    reviewRound({ settings, actions, layout: { minefield: Minefield.fromRows(rows), start } }),
};

export function perform<Name extends JobName>({ name, input }: Job<Name>): Reply<Name> {
  try {
    return { output: JOBS[name](input) };
  } catch (error) {
    return { failure: String(error) };
  }
}
