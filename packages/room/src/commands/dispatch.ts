import type { Move } from '@sappers/model';
import type { Command } from '@sappers/protocol';
import type { Connection } from '../sync/connections.ts';
import { isHost, type Context, type RoomParts } from './context.ts';
import { performAsHost } from './host.ts';
import { play } from './move.ts';
import { chat, leave, rename } from './player.ts';
import { refusalOf, type Reason } from './refusals.ts';
import { performInRound } from './round.ts';
import { setTeam } from './teams.ts';

/** A command as it arrived, with its counter: well formed, or else with the reason why not. */
export type Received = { readonly n: number } & (
  { readonly round: number; readonly command: Command } | { readonly refusal: Reason }
);

/** Carries out a session's next command or refuses it, and counts it either way. */
export function dispatch(parts: RoomParts, connection: Connection, received: Received): void {
  const { sessions, services, timekeeper } = parts.state;
  const { seat, visitor } = connection;
  const { n } = received;
  const last = seat === null ? connection.watcherCount : sessions.find(seat, visitor.session).ack;
  if (n > last + 1) {
    const message = `The next counter is ${last + 1}.`;
    connection.problems.push({ n, code: 'out-of-order', message });
    return;
  }
  if (n > last && isMove(received) && !timekeeper.admitMove(seat, connection.joinedAt)) {
    connection.problems.push({ n, code: 'paused', message: 'The round is paused. Send it again.' });
    return;
  }
  // A command that was sent again is only answered again.
  connection.ack = Math.max(n, last);
  if (n <= last) return;

  const reason = perform(parts, connection, received);
  const refusal = reason && refusalOf(n, reason);
  if (refusal) {
    connection.refused.push(refusal);
    services.meter?.refused(refusal.code);
  }
  if (seat === null) connection.watcherCount = n;
  else sessions.count([seat, visitor.session, n, refusal?.code ?? null]);
}

function isMove(received: Received): boolean {
  return 'command' in received && 'cell' in received.command;
}

function perform(parts: RoomParts, connection: Connection, received: Received): Reason | null {
  const { seat, visitor } = connection;
  if ('refusal' in received) return received.refusal;
  const { state } = parts;
  const sender = seat === null ? undefined : state.seats.get(seat);
  if (!sender) return 'watching';

  const { command } = received;
  const isThisRound = received.round === state.lifecycle.header.id;
  switch (command.type) {
    case 'reveal':
    case 'chord':
    case 'mark':
    case 'bomb':
      connection.focus = command.cell;
      return isThisRound ? play(state, sender, command) : 'wrong-round';
    default:
      return performOther({ ...parts, sender, address: visitor.address }, command, isThisRound);
  }
}

function performOther(
  context: Context,
  command: Exclude<Command, Move>,
  isThisRound: boolean,
): Reason | null {
  if (isHost(context)) context.state.autoStart.noteHost();
  if (command.type === 'chat') return chat(context, command.text, command.team);
  // The rest rewrite the room's state, which costs more than a move.
  if (!context.limiters.change.take(context.sender.seat)) return 'slow-down';
  switch (command.type) {
    case 'hint':
    case 'resign':
    case 'carryOn':
    case 'ready':
    case 'start':
    case 'stop':
    case 'next':
    case 'clearFlags':
      return isThisRound ? performInRound(context, command) : 'wrong-round';
    case 'rename':
      return rename(context, command.name);
    case 'setTeam':
      return setTeam(context, command.team, command.seat);
    case 'sitOut':
      context.state.seats.update(context.sender, { sittingOut: command.sittingOut || undefined });
      return null;
    case 'leave':
      return leave(context);
    default:
      return performAsHost(context, command);
  }
}
