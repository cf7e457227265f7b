import { Command } from 'commander';
import { reportingFailure } from '../terminal/failure.ts';

export const inspectCommand = new Command('inspect')
  .description('describe a board or a replay')
  .argument('<file>', 'a file, - for standard input, or a board link or game ID in quotes')
  .option('--json', 'print {width, height, mines, rows, bbbv}, and for a replay outcome and timeMs')
  .action(async (file: string, options: { json?: boolean }) => {
    const { inspect } = await import('../terminal/inspect.ts');
    await reportingFailure(() => inspect(file, options.json ?? false));
  });
