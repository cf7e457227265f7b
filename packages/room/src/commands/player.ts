import { because } from '@sappers/protocol';
import { unseat } from '../members/joining.ts';
import type { Context } from './context.ts';
import type { Reason } from './refusals.ts';
import { checkLength, cleanText } from './text.ts';

export function chat(context: Context, typed: string, toTeam = false): Reason | null {
  const { state, sender, limiters } = context;
  const { limits } = state.services;
  if (!limits.chat) return 'turned-off';
  if (state.seats.isMuted(sender.id)) return 'muted';
  if (toTeam && !sender.team) return { code: 'not-in-this-mode', message: 'You are in no team.' };
  const text = cleanText(typed, state.details.current.keys.play);
  const problem = checkLength('message', text, limits.chatLength);
  if (problem) return problem;
  if (!limiters.chat.take(sender.seat)) return { code: 'slow-down', ...because('chat-rate') };
  state.chat.add('chat', state.seats.playerOf(sender), text, toTeam ? sender.team : undefined);
  return null;
}

export function rename({ state, sender }: Context, typed: string): Reason | null {
  // Otherwise a name would be a way to keep talking.
  if (state.seats.isMuted(sender.id)) return 'muted';
  const name = cleanText(typed, state.details.current.keys.play);
  const problem = checkLength('name', name, state.services.limits.nameLength);
  if (problem) return problem;
  state.seats.rename(sender, name);
  return null;
}

export function leave({ state, sender, connections }: Context): null {
  state.chat.add('left', state.seats.playerOf(sender));
  unseat(state, sender, 'left');
  connections.dismiss(({ seat }) => seat === sender.seat, 'left');
  return null;
}
