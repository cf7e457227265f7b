import type { RoomView } from '@sappers/protocol';
import { room } from '../strings/room.ts';
import { nameAt } from './people.ts';

/** What a player should be told of the change from one view to the next, if anything. */
export function newsOf(before: RoomView, after: RoomView): string | null {
  const { host } = after.room;
  if (host !== null && before.room.host !== null && host !== before.room.host) {
    return host === after.seat ? room.youHost : room.newHost(nameAt(after, host));
  }
  // A player who was alone has the chat folded away, where this would be said.
  const wasAlone = before.members.length === 1 && after.seat !== null;
  // Quick play adds a bot to a co-op round unasked, and that round has no lanes to show it in.
  const bot = after.members.find(({ builtIn }) => builtIn);
  if (wasAlone && bot && after.room.public && after.round.settings.mode === 'coop')
    return room.botJoined(bot.name);
  const newcomer = after.members.find(({ seat, bot }) => seat !== after.seat && !bot);
  const isPlaying = after.round.startedAt !== null;
  return wasAlone && isPlaying && newcomer ? room.side.notices.joined(newcomer.name, '') : null;
}
