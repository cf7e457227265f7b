import { Command } from 'commander';
import { withProgress } from '../output/progress.ts';

export const solveCommand = new Command('solve')
  .description('find the provable cells of a position, and the odds of the rest')
  .argument(
    '<file>',
    'lines of {width, height, mines, rows}, a .mine file, or boards as sappers prints them; - for standard input',
  )
  .option('--json', "print a line of {p} for each position: every cell's chance of a mine")
  .action(async (file: string, options: { json?: boolean }) => {
    const { solveFile } = await import('../solver/solve.ts');
    await withProgress((progress) => solveFile(file, options.json ?? false, progress));
  });
