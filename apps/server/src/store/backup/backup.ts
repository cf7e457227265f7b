// The imports are late, so that a server's main thread loads no database library that it won't use.
import type { Readable, Writable } from 'node:stream';
import type { Config } from '../../config.ts';

/** Writes out the store that the settings name. Servers may be using it. */
export async function backUp(config: Config, to: Writable): Promise<void> {
  await (await import('./dump.ts')).dumpStore(config, to);
}

/** Fills the store that the settings name, which must be empty. If this fails, it still is. */
export async function restore(config: Config, from: Readable): Promise<void> {
  await (await import('./dump.ts')).fillStore(config, from);
}
