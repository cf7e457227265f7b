import { Command, Option } from 'commander';
import { reportingFailure } from '../terminal/failure.ts';
import type { PlayOptions } from '../terminal/play.ts';

export const playCommand = new Command('play')
  .description('play in the terminal: alone, or in a room beside the browser players')
  .argument('[link]', "a room's link; without one, the game is local")
  .option('--board <size>', 'local: a size such as 30x16/99, or a preset (default: 10x10/10)')
  .option('--guessing', 'local: a plain random board, which may force a guess')
  .addOption(
    new Option('--file <file>', 'local: play a saved board').conflicts(['board', 'guessing']),
  )
  .option('--name <name>', 'in a room: your name')
  .addOption(
    new Option('--token <secret>', 'in a room: come back as the same player').env('SAPPERS_TOKEN'),
  )
  .option('--plain', 'only print: no colour, line editing or redrawing')
  .addHelpText('after', '\nType a command a line, such as "reveal C7". "help" lists them.')
  .action(async (link: string | undefined, options: PlayOptions) => {
    const { play } = await import('../terminal/play.ts');
    await reportingFailure(() => play(link, options));
  });
