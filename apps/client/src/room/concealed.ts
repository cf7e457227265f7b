import type { RoomView } from '@sappers/protocol';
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
    match: match && {
      ...match,
      entrants: match.entrants.map((entrant) => ({
        ...entrant,
        players: entrant.players.map((one) => ({ ...one, name: one.name && hide(one.name) })),
      })),
    },
  };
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
