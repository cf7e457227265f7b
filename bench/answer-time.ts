import { setTimeout as delay } from 'node:timers/promises';
import type { RoomClient } from '@sappers/sdk';

/** After a pause, makes a move that changes the board, and times it until it is stored and shown. */
export async function timeMove(client: RoomClient, nth: number, pauseMs: number): Promise<number> {
  await delay(pauseMs);
  const sentAt = performance.now();
  const answer = await client.mark(0, nth % 2 === 0 ? 'flag' : 'none');
  if (!answer.ok) throw new Error(answer.message);
  return performance.now() - sentAt;
}
