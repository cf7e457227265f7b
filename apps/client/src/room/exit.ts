import { isTry, type Bye, type RoomView } from '@sappers/protocol';
import { exitMessageOf, left } from '../strings/exits.ts';
import type { ExitMessage } from '../strings/refusals.ts';
import { locksOutLeaver } from './permissions.ts';

export type Exit = Pick<Bye, 'code'> & Partial<Bye>;

/** What to tell a player who is out of a room, or never got in. */
export function explainExit(exit: Exit, view: RoomView | null): ExitMessage {
  if (exit.code !== 'left' || !view) return exitMessageOf(exit);
  const { origin } = view.round;
  if (isTry(origin)) return left[origin.kind];
  return locksOutLeaver(view) ? left.locked : left.open;
}
