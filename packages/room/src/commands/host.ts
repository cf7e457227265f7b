import type { BotStrength, HostCommand } from '@sappers/protocol';
import { seatNewcomer, unseat } from '../members/joining.ts';
import { freeBotName, newId, newKeys } from '../members/names.ts';
import type { RoomState } from '../state.ts';
import { isHost, type Context } from './context.ts';
import type { Reason } from './refusals.ts';
import { checkLength, cleanText } from './text.ts';

type Of<Type> = Extract<HostCommand, { type: Type }>;

export function performAsHost(context: Context, command: HostCommand): Reason | null {
  if (!isHost(context)) return 'not-host';
  switch (command.type) {
    case 'setRoom':
      return setRoom(context.state, command);
    case 'replaceLinks':
      return replaceLinks(context);
    case 'addBot':
      return addBot(context.state, command.strength);
    case 'undoRemoval':
    case 'resetScore':
      return 'not-allowed';
    default:
      return performOnSeat(context, command);
  }
}

function setRoom({ details, services }: RoomState, command: Of<'setRoom'>): Reason | null {
  const { limits } = services;
  const { current } = details;
  const title = cleanText(command.title ?? current.title);
  const problem = checkLength('title', title, 0, limits.nameLength);
  if (problem) return problem;
  if (command.public && !limits.publicRooms) return 'turned-off';
  if ((command.capacity ?? 0) > limits.players) {
    return { code: 'too-large', message: `The capacity can be ${limits.players} at most.` };
  }
  details.update({
    title,
    public: command.public ?? current.public,
    locked: command.locked ?? current.locked,
    capacity: command.capacity ?? current.capacity,
  });
  return null;
}

function replaceLinks({ state, connections }: Context): null {
  state.details.update({ keys: newKeys(state.services.random) });
  connections.dismiss(({ seat }) => seat === null, 'unknown-room');
  return null;
}

function addBot(state: RoomState, strength: BotStrength): Reason | null {
  const { header, phase } = state.lifecycle;
  if (header.origin.kind === 'daily' && phase !== 'ended') return 'round-running';
  const name = freeBotName(state.seats.all().flatMap(({ house }) => house?.name ?? []));
  if (name === null) return { code: 'room-full', message: 'This room has all the bots it can.' };
  const bot = { id: newId(state.services.random), bot: true, house: { name, strength } };
  return seatNewcomer(state, bot, name) ? null : 'room-full';
}

function performOnSeat(
  { state, sender, connections }: Context,
  command: Of<'handOver' | 'mute' | 'remove'>,
): Reason | null {
  const { seats, chat } = state;
  const target = seats.get(command.seat);
  if (!target) return 'no-such-seat';
  if (target === sender || target.seat === seats.owner) return 'not-allowed';

  switch (command.type) {
    case 'handOver':
      // An acting host doesn't own the room, and so can't give it away.
      if (sender.seat !== seats.owner || target.bot) return 'not-allowed';
      seats.handOver(target);
      return null;
    case 'mute':
      seats.setMuted(target.id, command.muted);
      return null;
    case 'remove':
      if (!target.house) seats.ban(target.id);
      chat.add(target.house ? 'left' : 'removed', seats.playerOf(target));
      unseat(state, target);
      connections.dismiss(({ visitor }) => visitor.player.id === target.id, 'removed');
      return null;
  }
}
