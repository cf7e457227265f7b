import type { Bye, RoomView } from '@sappers/protocol';
import { exitMessageOf, left } from '../strings/exits.ts';
import type { ExitMessage } from '../strings/refusals.ts';
import { isDailyRoom, locksOutLeaver } from './permissions.ts';

export type Exit = Pick<Bye, 'code'> & Partial<Bye>;

/** What to tell a player who is out of a room, or never got in. */
export function explainExit(exit: Exit, view: RoomView | null): ExitMessage {
  if (exit.code !== 'left' || !view) return exitMessageOf(exit);
  if (isDailyRoom(view)) return left.daily;
  return locksOutLeaver(view) ? left.locked : left.open;
}
