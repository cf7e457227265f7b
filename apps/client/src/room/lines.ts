import type { Line, RoomView } from '@sappers/protocol';
import { room } from '../strings/room.ts';
import { memberAt } from './people.ts';

/** A later server may have other kinds of notice. */
export const isKnownLine = ({ kind }: Line): boolean =>
  kind === 'chat' || kind in room.lines.notices;

export function spokenLine({ kind, name, text, team }: Line): string {
  if (team) return room.lines.saidToTeam(name, text);
  return kind === 'chat' ? room.lines.said(name, text) : room.lines.notices[kind](name, text);
}

/** The id of the last chat line that somebody else wrote, or -1. */
export function newestMessageIn(view: RoomView): number {
  const me = memberAt(view, view.seat);
  return view.lines.findLast(({ kind, player }) => kind === 'chat' && player !== me?.id)?.id ?? -1;
}
