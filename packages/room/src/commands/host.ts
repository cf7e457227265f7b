import { because, type HostCommand } from '@sappers/protocol';
import { addSeat, unseat } from '../members/joining.ts';
import { newKeys } from '../members/names.ts';
import type { RoomState } from '../state.ts';
import type { SeatRecord } from '../stored.ts';
import { addBot } from './bots.ts';
import { isHost, type Context } from './context.ts';
import type { Reason } from './refusals.ts';
import { stop } from './round.ts';
import { arrange, fillTeams } from './teams.ts';
import { checkLength, cleanText } from './text.ts';

type Of<Type> = Extract<HostCommand, { type: Type }>;

const OWNER_ONLY = { code: 'not-allowed', ...because('owner-only') } as const;

const NO_MATCH = { code: 'not-running', message: 'No match is under way.' } as const;

export function performAsHost(context: Context, command: HostCommand): Reason | null {
  if (!isHost(context)) return 'not-host';
  const { state, sender } = context;
  if (sender.seat !== state.seats.owner && needsOwner(state, command)) return OWNER_ONLY;
  switch (command.type) {
    case 'setRoom':
      return setRoom(state, command);
    case 'replaceLinks':
      return replaceLinks(context);
    case 'addBot':
      return addBot(state, command.strength);
    case 'arrangeTeams':
      return arrange(state, command.by);
    case 'fillTeams':
      return fillTeams(state, command.strength);
    case 'pauseMatch':
      state.matches.setPaused(command.paused);
      return state.matches.current ? null : NO_MATCH;
    case 'endMatch':
      return endMatch(context);
    case 'undoRemoval':
      return undoRemoval(state, command.player);
    case 'resetScore':
      state.seats.resetPoints();
      state.details.update({ wins: 0, losses: 0, winners: undefined });
      return null;
    default:
      return performOnSeat(context, command);
  }
}

/** An acting host runs the rounds, but does nothing that the owner couldn't take back. */
function needsOwner({ seats }: RoomState, command: HostCommand): boolean {
  if (command.type === 'remove') return seats.get(command.seat)?.house === null;
  return ['handOver', 'replaceLinks', 'undoRemoval', 'resetScore'].includes(command.type);
}

function setRoom({ details, services }: RoomState, command: Of<'setRoom'>): Reason | null {
  const { limits } = services;
  const { current } = details;
  const title = cleanText(command.title ?? current.title, current.keys.play);
  const problem = checkLength('title', title, limits.nameLength);
  if (problem) return problem;
  if (command.public && !limits.publicRooms) return 'turned-off';
  if ((command.capacity ?? 0) > limits.players) {
    return { code: 'too-large', ...because('most-capacity', { most: limits.players }) };
  }
  details.update({
    title,
    public: command.public ?? current.public,
    locked: command.locked ?? current.locked,
    noLookAhead: command.lookahead === undefined ? current.noLookAhead : !command.lookahead,
    capacity: command.capacity ?? current.capacity,
  });
  return null;
}

/** The public list would give the new link to those whom it is meant to keep out. */
function replaceLinks({ state, connections }: Context): null {
  state.details.update({ keys: newKeys(state.services.random), public: false });
  connections.dismiss(({ seat }) => seat === null, 'unknown-room');
  return null;
}

function endMatch(context: Context): Reason | null {
  const { matches, lifecycle } = context.state;
  if (!matches.current) return NO_MATCH;
  const refusal = lifecycle.isBetweenRounds ? null : stop(context);
  if (refusal) return refusal;
  // A race that has a finisher counts, and may have decided the match.
  matches.update();
  matches.end('host');
  return null;
}

/** With their seat back, they can come in even if the room is locked or its links are new. */
function undoRemoval(state: RoomState, playerId: string): Reason | null {
  const { seats } = state;
  if (!seats.isBanned(playerId))
    return { code: 'no-such-seat', message: 'That player has not been removed.' };
  seats.setBanned(playerId, false);
  const former = seats.former().find(({ id }) => id === playerId);
  if (former) addSeat(state, { id: former.id, bot: former.bot, house: null });
  return null;
}

function performOnSeat(
  context: Context,
  command: Of<'handOver' | 'mute' | 'remove'>,
): Reason | null {
  const { seats, chat } = context.state;
  const target = seats.get(command.seat);
  if (!target) return 'no-such-seat';
  if (target === context.sender || target.seat === seats.owner) return 'not-allowed';

  switch (command.type) {
    case 'handOver':
      if (target.bot) return { code: 'not-allowed', ...because('bot-as-owner') };
      seats.handOver(target);
      return null;
    case 'mute':
      if (command.muted && !seats.isMuted(target.id))
        chat.add('muted', { id: target.id, name: seats.ownNameOf(target) });
      seats.setMuted(target.id, command.muted);
      return null;
    case 'remove':
      return remove(context, target);
  }
}

function remove(context: Context, target: SeatRecord): null {
  const { state, sender, connections } = context;
  const { seats, chat, lifecycle, matches } = state;
  const isLeader = matches.isLeader(target.id);
  if (!target.house) seats.setBanned(target.id, true);
  chat.add(target.house ? 'left' : 'removed', seats.playerOf(target));
  lifecycle.remove(target.seat, sender.seat);
  unseat(state, target, target.house ? 'left' : 'removed');
  connections.dismiss(({ visitor }) => visitor.player.id === target.id, 'removed');
  if (isLeader) {
    // To play on would hand the series to the next in the table.
    if (!lifecycle.isBetweenRounds) stop(context);
    matches.end('host');
  }
  return null;
}
