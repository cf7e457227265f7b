import type { Verdict } from '../refusals.ts';
import { checkLength, cleanText } from '../text.ts';
import type { Context } from './context.ts';

export function chat({ room, sender, throttle }: Context, typed: string): Verdict {
  const { limits } = room.services;
  if (!limits.chat) return 'turned-off';
  if (room.seats.isMuted(sender.id)) return 'muted';
  const text = cleanText(typed);
  const problem = checkLength('message', text, 1, limits.chatLength);
  if (problem) return problem;
  if (!throttle.allows('chat', sender.seat, room.now())) return 'slow-down';
  room.note(sender.seat, 'chat', text);
  return null;
}

export function rename({ room, sender }: Context, typed: string): Verdict {
  // Otherwise a name would be a way to keep talking.
  if (room.seats.isMuted(sender.id)) return 'muted';
  const name = cleanText(typed);
  const problem = checkLength('name', name, 1, room.services.limits.nameLength);
  if (problem) return problem;
  const player = { id: sender.id, name };
  room.seats.setName(player);
  room.journal.renamed.push(player);
  return null;
}

export function leave({ room, sender, dismiss }: Context): Verdict {
  room.note(sender.seat, 'left');
  room.unseat(sender);
  dismiss(({ seat }) => seat === sender.seat, 'left');
  return null;
}
