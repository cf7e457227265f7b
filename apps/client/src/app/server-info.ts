import type { ServerInfo } from '@sappers/protocol';
import { fetchServerInfo } from '@sappers/sdk';
import { BASE } from './router.ts';

let known: ServerInfo | null = null;

/** Null if the server can't be reached. The pages then go by the defaults. */
export async function serverInfo(): Promise<ServerInfo | null> {
  known ??= await fetchServerInfo(BASE).catch(() => null);
  return known;
}
