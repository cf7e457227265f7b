// sappers/solver: what follows from a visible board, and boards that need no guess.
export {
  findHint,
  generateNoGuess,
  ImpossiblePosition,
  noGuessLimit,
  solve,
} from '@sappers/solver';
export type { GenerateOptions, Hint, Proof, Reason, Solution } from '@sappers/solver';
