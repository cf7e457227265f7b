import { newId, newName, type Player } from '@sappers/room';
import type { Services } from './services.ts';

/** The player behind a token. If there is none yet, one is stored, at this address's cost. */
export async function identify(
  { store, disk, random }: Services,
  tokenHash: string,
  address: string,
): Promise<Player> {
  const newcomer = { id: newId(random), name: newName(random) };
  const player = await store.queries.identify(tokenHash, newcomer);
  if (player.id === newcomer.id) disk.chargeForPlayer(address);
  return player;
}
