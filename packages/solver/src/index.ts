// What follows from a visible board
export { solve, type Solution } from './solve.ts';
export { ImpossiblePosition } from './logic/impossible.ts';
export type { Proof, Reason } from './logic/proof.ts';
export { Foresight } from './foresight.ts';
export { percentOf } from './odds/percent.ts';

// Hints and reviews
export { distance } from './distance.ts';
export { findHint, findHintFor, type Asker, type Hint } from './advice/hint.ts';
export { judgeReveal, type Judgement } from './advice/judge.ts';
export { reviewRound, type Review, type HitVerdict } from './advice/review.ts';
export type { Explanation } from './advice/explain.ts';

// Bots
export { planNearby } from './bot/nearby.ts';
export { think, type Question } from './bot/think.ts';
export { playOut, type Play } from './bot/skill.ts';
export type { Plan } from './bot/plan.ts';

// No-guess boards
export { canBeNoGuess, noGuessLimit } from './generate/limit.ts';
export { generateNoGuess, type GenerateOptions } from './generate/generate.ts';
