// Loaded at a round's end, which keeps the routes' schemas out of a room's first load.
import { fetchProfile } from '@sappers/sdk';
import { playerToken } from '../../app/identity.ts';
import { BASE } from '../../app/router.ts';
import { sendWaitingRounds } from '../../solo/uploads.ts';

export async function fetchBestReplays(): Promise<string[]> {
  // A Solo round counts once the server has it.
  await sendWaitingRounds();
  const { bests } = await fetchProfile(BASE, playerToken());
  return bests.map(({ record }) => record.replay);
}
