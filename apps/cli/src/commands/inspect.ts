import { Command } from 'commander';
import { GAME_FILE_HELP } from './shared-options.ts';

export const inspectCommand = new Command('inspect')
  .description('describe a board or a replay')
  .argument('<file>', GAME_FILE_HELP)
  .option(
    '--json',
    'print {width, height, mines, rows, bbbv}, and for a replay outcome, timeMs and clicks',
  )
  .action(async (file: string, options: { json?: boolean }) => {
    const { inspect } = await import('../files/inspect.ts');
    await inspect(file, options.json ?? false);
  });
