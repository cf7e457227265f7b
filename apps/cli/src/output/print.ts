import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Progress } from './progress.ts';

/** Waits for the write, so that a slow pipe holds the command back and a closed one ends it. */
export async function print(text: string, progress: Progress): Promise<void> {
  if (process.stdout.isTTY) progress.erase();
  if (process.stdout.write(`${text}\n`)) await setImmediate();
  else await once(process.stdout, 'drain');
}
