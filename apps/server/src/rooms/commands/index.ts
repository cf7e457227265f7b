import type { Move } from '@sappers/model';
import type { Command } from '@sappers/protocol';
import type { Verdict } from '../refusals.ts';
import type { Context } from './context.ts';
import { performAsHost } from './host.ts';
import { chat, leave, rename } from './player.ts';
import { performInRound } from './round.ts';

/** Carries out a command from somebody who has a seat. `roundId` is the round it was meant for. */
export function perform(context: Context, command: Command, roundId: number): Verdict {
  const { room, sender } = context;
  const isThisRound = roundId === room.rounds.current.header.id;

  switch (command.type) {
    case 'reveal':
    case 'chord':
    case 'mark':
    case 'bomb':
      return isThisRound ? room.rounds.play(sender.seat, command) : 'wrong-round';
    case 'chat':
      return chat(context, command.text);
    default:
      return changeRoom(context, command, isThisRound);
  }
}

/** These rewrite the room's state, which costs more than a move, so they have their own budget. */
function changeRoom(
  context: Context,
  command: Exclude<Command, Move | { type: 'chat' }>,
  isThisRound: boolean,
): Verdict {
  const { room, sender, throttle } = context;
  if (!throttle.allows('change', sender.seat, room.now())) return 'slow-down';
  room.journal.touched = true;
  switch (command.type) {
    case 'hint':
    case 'resign':
    case 'ready':
    case 'start':
    case 'stop':
    case 'next':
    case 'clearFlags':
      return isThisRound ? performInRound(context, command) : 'wrong-round';
    case 'rename':
      return rename(context, command.name);
    case 'leave':
      return leave(context);
    default:
      return performAsHost(context, command);
  }
}
