#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { convertCommand } from './commands/convert.ts';
import { inspectCommand } from './commands/inspect.ts';
import { playCommand } from './commands/play.ts';

const program = new Command('sappers').description(manifest.description).version(manifest.version);

program.addCommand(playCommand);
program.addCommand(inspectCommand);
program.addCommand(convertCommand);

// A reader such as `head` may stop early, and that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

await program.parseAsync();
