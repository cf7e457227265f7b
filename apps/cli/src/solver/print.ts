import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';

/** Waits for a slow reader, and gives a reader that has gone the chance to be noticed. */
export async function print(text: string): Promise<void> {
  if (process.stdout.write(`${text}\n`)) await setImmediate();
  else await once(process.stdout, 'drain');
}
