import type { Progress, Seat } from '@sappers/model';
import type { Member, RoomView } from '@sappers/protocol';
import { room } from '../strings/room.ts';

export function memberAt(view: RoomView, seat: Seat | null): Member | undefined {
  return view.members.find((member) => member.seat === seat);
}

export function nameAt(view: RoomView, seat: Seat | null): string {
  return memberAt(view, seat)?.name ?? room.someone;
}

export function progressAt(view: RoomView, seat: Seat | null): Progress | undefined {
  return view.round.players.find((player) => player.seat === seat);
}

export const isHost = (view: RoomView): boolean =>
  view.seat !== null && view.seat === view.room.host;

export const present = (view: RoomView): Member[] => view.members.filter(({ online }) => online);

/** Whether this player has no company but bots. */
export function isAlone(view: RoomView): boolean {
  return view.seat !== null && present(view).every(({ seat, bot }) => bot || seat === view.seat);
}

/** Whether the clock runs. */
export const isUnderWay = ({ round }: RoomView): boolean =>
  round.phase === 'running' && round.startedAt !== null;
