import * as z from 'zod/mini';
import type { Camera, Place } from './camera.ts';

const STORAGE_KEY = 'sappers.places';
const MOST_KEPT = 8;

const schema = z.array(
  z.object({
    key: z.string(),
    zoom: z.nullable(z.number()),
    middle: z.object({ x: z.number(), y: z.number() }),
  }),
);

/** Where the player last looked at the board of this name, in this browser. */
export function recallPlace(key: string): Place | undefined {
  return load().find((place) => place.key === key);
}

export function rememberPlace(key: string, { place, showsAll }: Camera): void {
  const known = load();
  const others = known.filter((other) => other.key !== key);
  const isUsual = place.zoom === null && showsAll;
  if (isUsual && others.length === known.length) return;
  const places = isUsual ? others : [{ key, ...place }, ...others];
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(places.slice(0, MOST_KEPT)));
  } catch {
    // Storage is blocked or full, so a reload starts from the usual view.
  }
}

function load(): z.infer<typeof schema> {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    return [];
  }
}
