import { Command, InvalidArgumentError } from 'commander';
import type { GenerateFlags } from '../solver/generate.ts';
import { reportingFailure } from '../terminal/failure.ts';
import { withProgress } from '../terminal/progress.ts';

export const generateCommand = new Command('generate')
  .description('lay boards that open in the centre')
  .option('--board <size>', 'a size such as 30x16/99, or a preset', 'expert')
  .option('--no-guess', 'only boards that can be cleared without a guess')
  .option('--hard', 'only no-guess boards that need a case analysis')
  .option('--count <n>', 'how many boards', parseCount, 1)
  .option('--seed <text>', 'the same seed gives the same boards')
  .option('--json', 'print a line of {width, height, rows, start: [x, y]} for each board')
  .action(async (flags: GenerateFlags) => {
    const { generate } = await import('../solver/generate.ts');
    await reportingFailure(() => withProgress((progress) => generate(flags, progress)));
  });

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) {
    throw new InvalidArgumentError('It takes a whole number from 1 to 999999999.');
  }
  return Number(text);
}
