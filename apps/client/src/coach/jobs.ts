import type { Cell, VisibleBoard } from '@sappers/model';
import { findHintFor, reviewRound, solve, type Hint, type Review } from '@sappers/solver';
import type { Asker, Solution } from '@sappers/solver';
import { findGuesses, judgeMove, type Guesses, type MoveJudgement } from '../replay/analysis.ts';
import { replayOf, type SentReplay } from '../replay/sent-replay.ts';

interface Jobs {
  hint: { input: { board: VisibleBoard; asker: Asker }; output: Hint | null };
  review: { input: SentReplay; output: Review };
  guesses: { input: SentReplay; output: Guesses };
  move: { input: { board: VisibleBoard; cells: readonly Cell[] }; output: MoveJudgement | null };
  odds: { input: VisibleBoard; output: Omit<Solution, 'proofs'> };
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
  hint: ({ board, asker }) => findHintFor(board, asker),
  review: (sent) => reviewRound(replayOf(sent)),
  guesses: (sent) => findGuesses(replayOf(sent)),
  move: ({ board, cells }) => judgeMove(board, cells),
  odds: (board) => {
    const { probabilities, exact } = solve(board);
    return { probabilities, exact };
  },
};

export function perform<Name extends JobName>({ name, input }: Job<Name>): Reply<Name> {
  try {
    return { output: JOBS[name](input) };
  } catch (error) {
    return { failure: String(error) };
  }
}
