// No-guess boards
export { noGuessLimit } from './generate/limit.ts';
export { generateNoGuess, type GenerateOptions } from './generate/generate.ts';
