// Says in the language that is shown what the server has sent in English.
import type { Cause, RoomView } from '@sappers/protocol';
import { causes, codes } from '../strings/causes.ts';
import { animals, bots, traits } from '../strings/names.ts';
import { shownLanguage } from './translated.ts';

/** `Brave Otter` or `Bolt`, perhaps with a namesake's number: `Brave Otter (2)`. */
const GENERATED_NAME = /^(\w+)(?: (\w+))?( \(\d+\))?$/;
const ISOLATES = /[\u2068\u2069]/g;

/** The key comes from outside, and may be `constructor`. */
function lookUp<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Undefined for a code or a cause that has no wording. */
export function wordRefusal(code: string, cause?: Cause): string | undefined {
  if (!cause) return lookUp(codes, code);
  const values = Object.entries(cause.values ?? {}).map(([name, n]) => [name, Number(n)] as const);
  return lookUp(causes, cause.code)?.(Object.fromEntries(values));
}

export function translateName(name: string): string {
  const [, first = '', second, namesake = ''] = GENERATED_NAME.exec(name) ?? [];
  const shown = second === undefined ? lookUp(bots, first) : guestName(first, second);
  return shown === undefined ? name : shown + namesake;
}

function guestName(trait: string, animal: string): string | undefined {
  const shownAnimal = lookUp(animals, animal);
  // Both words run the same way, and a badge shows the name's first character.
  return shownAnimal && lookUp(traits, trait)?.(shownAnimal).replace(ISOLATES, '');
}

/** Gives the same copy while its original and the language last, so the page skips what is unchanged. */
function remembered<Part extends object>(translate: (part: Part) => Part): (part: Part) => Part {
  const copies = new WeakMap<Part, { language: string; copy: Part }>();
  return (part) => {
    const language = shownLanguage();
    const known = copies.get(part);
    if (known?.language === language) return known.copy;
    const copy = translate(part);
    copies.set(part, { language, copy });
    return copy;
  };
}

function namedList<Item extends { name: string }>(): (items: Item[]) => Item[] {
  const translate = remembered((item: Item) => ({ ...item, name: translateName(item.name) }));
  return remembered((items) => items.map(translate));
}

const members = namedList<RoomView['members'][number]>();
const former = namedList<RoomView['former'][number]>();
const lines = namedList<RoomView['lines'][number]>();

/** A match's players are left to `playerName`, since past matches come without a view. */
export const translateNames = remembered((view: RoomView) => ({
  ...view,
  members: members(view.members),
  former: former(view.former),
  lines: lines(view.lines),
}));
