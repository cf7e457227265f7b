import type { Line, RoomView } from '@sappers/protocol';
import { room } from '../strings/room.ts';
import { memberAt } from './people.ts';

/** A later server may have other kinds of notice. */
export const isKnownLine = ({ kind }: Line): boolean =>
  kind === 'chat' || kind in room.lines.notices;

/** What somebody wrote goes with them when the host removes them. */
const removedFrom = ({ former }: RoomView): Set<string> =>
  new Set(former.filter((gone) => gone.removed).map(({ id }) => id));

export function shownLines(view: RoomView): Line[] {
  const removed = removedFrom(view);
  return view.lines
    .filter(isKnownLine)
    .filter(({ kind, player }) => kind !== 'chat' || !removed.has(player));
}

export function spokenLine({ kind, name, text, team }: Line): string {
  if (team) return room.lines.saidToTeam(name, text);
  return kind === 'chat' ? room.lines.said(name, text) : room.lines.notices[kind](name, text);
}

/** The id of the last chat line that somebody else wrote, or -1. */
export function newestMessageIn(view: RoomView): number {
  const me = memberAt(view, view.seat);
  const removed = removedFrom(view);
  const isFromOther = ({ kind, player }: Line): boolean =>
    kind === 'chat' && player !== me?.id && !removed.has(player);
  return view.lines.findLast(isFromOther)?.id ?? -1;
}
