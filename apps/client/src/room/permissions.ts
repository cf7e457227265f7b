// What the room would let this viewer do, so that the page offers nothing that it would refuse.
import { cellCount, MODES } from '@sappers/model';
import { isTry, MOST_BOTS, type Member, type RoomView } from '@sappers/protocol';
import type { RoomDialog } from './dialogs/names.ts';
import {
  hasCompany,
  isTryOpen,
  isHost,
  isUnderWay,
  memberAt,
  present,
  progressAt,
  willing,
} from './people.ts';

export type MemberAction = 'handOver' | 'mute' | 'clearFlags' | 'remove';

/** The host in their own right, not somebody who acts for them while they are away. */
export const isOwner = (view: RoomView): boolean => isHost(view) && view.seat === view.room.owner;

/** A try's room lets nobody else in, until it goes on to another board. */
export const isTryRoom = ({ round }: RoomView): boolean => isTry(round.origin);

/** Whether this player couldn't come back after leaving. A lock opens for the first into an empty room. */
export const locksOutLeaver = (view: RoomView): boolean => view.room.locked && hasCompany(view);

export const mayChangeGame = (view: RoomView): boolean => isHost(view) && !isTryOpen(view);

export const maySetRoom = (view: RoomView): boolean => isHost(view) && !isTryRoom(view);

export const mayRename = (view: RoomView): boolean => memberAt(view, view.seat)?.muted === false;

export const mayResign = (view: RoomView): boolean =>
  isUnderWay(view) && progressAt(view, view.seat)?.status === 'playing';

export const mayStop = (view: RoomView): boolean =>
  isUnderWay(view) && isHost(view) && view.round.players.length > 1;

export function placesForBots(view: RoomView): number {
  const bots = view.members.filter(({ builtIn }) => builtIn).length;
  return Math.min(MOST_BOTS - bots, view.room.capacity - present(view).length);
}

export const mayAddBot = (view: RoomView): boolean => maySetRoom(view) && placesForBots(view) > 0;

/** What this viewer can do about another member. */
export function actionsOn(view: RoomView, { seat, bot, builtIn }: Member): MemberAction[] {
  if (!isHost(view) || seat === view.seat || seat === view.room.owner) return [];
  const { settings, phase } = view.round;
  const sharesFlags = !MODES[settings.mode].competitive && phase === 'running';
  const actions = [
    isOwner(view) && !bot && 'handOver',
    view.limits.chat && !builtIn && 'mute',
    sharesFlags && progressAt(view, seat) !== undefined && 'clearFlags',
    (isOwner(view) || builtIn === true) && 'remove',
  ] as const;
  return actions.filter((action) => action !== false);
}

/** False for a dialog whose offers would be refused by now, as when the owner takes the room back. */
export function mayShow(view: RoomView, { name }: RoomDialog): boolean {
  if (name === 'rename') return mayRename(view);
  if (name === 'teams') return view.room.teams !== undefined;
  return isHost(view) || !['game', 'room', 'bot', 'member', 'removed'].includes(name);
}

/** Why those who are here can't start a round with these settings, if they can't. */
export function startObstacle(view: RoomView): 'too-few-players' | 'too-many-cells' | null {
  const { minPlayers, sharedBoard } = MODES[view.round.settings.mode];
  const { teams, match } = view.room;
  const players = willing(view);
  const sides = new Set(teams ? players.flatMap(({ team }) => team ?? []) : players.keys()).size;
  if (sides < (teams || match ? 2 : minPlayers)) return 'too-few-players';
  const copies = Math.min(players.length, teams ?? Infinity);
  return !sharedBoard && copies > mostRacers(view) ? 'too-many-cells' : null;
}

export const mostRacers = ({ limits, round }: RoomView): number =>
  Math.floor(limits.roomCells / cellCount(round.settings));
