import type { BotStrength, HostCommand } from '@sappers/protocol';
import { newId, newKey } from '../../ids.ts';
import { freeBotName } from '../names.ts';
import type { Verdict } from '../refusals.ts';
import type { RoomState } from '../room-state.ts';
import { checkLength, cleanText } from '../text.ts';
import { isHost, type Context } from './context.ts';

type Of<Type> = Extract<HostCommand, { type: Type }>;

export function performAsHost(context: Context, command: HostCommand): Verdict {
  if (!isHost(context)) return 'not-host';
  switch (command.type) {
    case 'setRoom':
      return setRoom(context.room, command);
    case 'replaceLinks':
      return replaceLinks(context);
    case 'addBot':
      return addBot(context.room, command.strength);
    default:
      return performOnSeat(context, command);
  }
}

function setRoom({ details, services: { limits } }: RoomState, command: Of<'setRoom'>): Verdict {
  const title = cleanText(command.title ?? details.title);
  const problem = checkLength('title', title, 0, limits.nameLength);
  if (problem) return problem;
  if (command.public && !limits.publicRooms) return 'turned-off';
  if ((command.capacity ?? 0) > limits.players) {
    return { code: 'too-large', message: `The capacity can be ${limits.players} at most.` };
  }
  details.title = title;
  details.public = command.public ?? details.public;
  details.locked = command.locked ?? details.locked;
  details.capacity = command.capacity ?? details.capacity;
  return null;
}

function replaceLinks({ room, dismiss }: Context): Verdict {
  const { random } = room.services;
  room.details.keys = { play: newKey(random), watch: newKey(random) };
  room.journal.newKeys = room.details.keys;
  dismiss(({ seat }) => seat === null, 'unknown-room');
  return null;
}

function addBot(room: RoomState, strength: BotStrength): Verdict {
  const { header, phase } = room.rounds.current;
  if (header.origin.kind === 'daily' && phase !== 'ended') return 'round-running';
  const name = freeBotName(room.seats.all().flatMap(({ house }) => house?.name ?? []));
  if (name === null) return { code: 'room-full', message: 'This room has all the bots it can.' };
  const record = room.seat({
    id: newId(room.services.random),
    bot: true,
    house: { name, strength },
  });
  if (!record) return 'room-full';
  room.seats.arrive(record);
  room.rounds.admit(record);
  room.note(record.seat, 'joined');
  return null;
}

function performOnSeat(context: Context, command: Of<'handOver' | 'mute' | 'remove'>): Verdict {
  const { room, sender, dismiss } = context;
  const { seats } = room;
  const target = seats.get(command.seat);
  if (!target) return 'no-such-seat';
  if (target === sender || target.seat === seats.owner) return 'not-allowed';

  switch (command.type) {
    case 'handOver':
      // Whoever only acts as host has no room to give away.
      if (sender.seat !== seats.owner || target.bot) return 'not-allowed';
      seats.owner = target.seat;
      return null;
    case 'mute':
      seats.setMuted(target.id, command.muted);
      return null;
    case 'remove':
      if (!target.house) seats.ban(target.id);
      room.note(target.seat, target.house ? 'left' : 'removed');
      room.unseat(target);
      dismiss(({ visitor }) => visitor.player.id === target.id, 'removed');
      return null;
  }
}
