import type { Line, RoomView } from '@sappers/protocol';
import { room } from '../strings/room.ts';
import { memberAt } from './people.ts';

/** A later server may have other kinds of notice. */
export const isKnownLine = ({ kind }: Line): boolean =>
  kind === 'chat' || kind in room.side.notices;

export function spokenLine({ kind, name, text, team }: Line): string {
  if (team) return room.side.saidToTeam(name, text);
  return kind === 'chat' ? room.side.said(name, text) : room.side.notices[kind](name, text);
}

/** The id of the last chat line that somebody else wrote, or -1. */
export function newestMessageIn(view: RoomView): number {
  const me = memberAt(view, view.seat);
  return view.lines.findLast(({ kind, player }) => kind === 'chat' && player !== me?.id)?.id ?? -1;
}
