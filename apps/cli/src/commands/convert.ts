import { BOARD_FORMATS } from '@sappers/formats/names';
import { Command, Option } from 'commander';
import type { ConvertOptions } from '../terminal/convert.ts';
import { reportingFailure } from '../terminal/failure.ts';

export const convertCommand = new Command('convert')
  .description('write a board or a replay in another format')
  .argument('<file>', 'a file, - for standard input, or a board link or game ID in quotes')
  .argument('[output]', 'the file to write, or - for standard output', '-')
  .addOption(
    new Option('--to <format>', 'needed unless the output ends in .mbf, .mine or .rawvf').choices([
      ...BOARD_FORMATS,
      'rawvf',
    ]),
  )
  .option('--force', 'replace the output if it exists')
  .action(async (file: string, output: string, options: ConvertOptions) => {
    const { convert } = await import('../terminal/convert.ts');
    await reportingFailure(() => convert(file, output, options));
  });
