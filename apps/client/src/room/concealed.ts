import type { Match, NamedPlayer, RoomView } from '@sappers/protocol';
import { withoutKeys } from '../app/key-text.ts';

/** The view for a streamer's screen: nothing that people wrote holds a play link or code. */
export function concealed(view: RoomView): RoomView {
  const hide = (text: string): string => withoutKeys(text, view.keys.play);
  const { lines, members, former, room, match } = view;
  const title = hide(room.title);
  return {
    ...view,
    room: title === room.title ? room : { ...room, title },
    lines: hiddenIn(hiddenIn(lines, 'text', hide), 'name', hide),
    members: hiddenIn(members, 'name', hide),
    former: hiddenIn(former, 'name', hide),
    match: match && concealedMatch(match, view.keys.play),
  };
}

export function concealedMatch(match: Match, playKey: string | null): Match {
  const entrants = match.entrants.map((entrant) => ({
    ...entrant,
    players: concealedPlayers(entrant.players, playKey),
  }));
  return { ...match, entrants };
}

export function concealedPlayers<Player extends NamedPlayer>(
  players: readonly Player[],
  playKey: string | null,
): Player[] {
  return players.map((one) => ({ ...one, name: one.name && withoutKeys(one.name, playKey) }));
}

/** A list with nothing to hide stays the same object, which spares the page from drawing it again. */
function hiddenIn<Field extends string, Item extends Record<Field, string>>(
  items: Item[],
  field: Field,
  hide: (text: string) => string,
): Item[] {
  if (items.every((item) => hide(item[field]) === item[field])) return items;
  return items.map((item) => ({ ...item, [field]: hide(item[field]) }));
}
