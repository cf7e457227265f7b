#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { adminCommand } from './commands/admin.ts';
import { backupCommand } from './commands/backup.ts';
import { botCommand } from './commands/bot.ts';
import { convertCommand } from './commands/convert.ts';
import { generateCommand } from './commands/generate.ts';
import { inspectCommand } from './commands/inspect.ts';
import { playCommand } from './commands/play.ts';
import { restoreCommand } from './commands/restore.ts';
import { solveCommand } from './commands/solve.ts';
import { serveCommand } from './commands/serve.ts';

const program = new Command('sappers').description(manifest.description).version(manifest.version);

program.addCommand(serveCommand);
program.addCommand(playCommand);
program.addCommand(inspectCommand);
program.addCommand(convertCommand);
program.addCommand(generateCommand);
program.addCommand(solveCommand);
program.addCommand(botCommand);
program.addCommand(backupCommand);
program.addCommand(restoreCommand);
program.addCommand(adminCommand);

// A reader such as `head` may stop early, and that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

await program.parseAsync();
