import * as z from 'zod/mini';
import type { Camera } from './camera.ts';

const STORAGE_KEY = 'sappers.places';
const MOST_KEPT = 8;

const schema = z.array(
  z.object({
    key: z.string(),
    zoom: z.nullable(z.number()),
    middle: z.object({ x: z.number(), y: z.number() }),
  }),
);

/** Keeps the camera's zoom and place across reloads, for the last few rounds in this browser. */
export class PlaceMemory {
  #key = '';

  constructor(private readonly camera: Camera) {}

  /** Names what the camera shows now, and goes to the place that was kept for it, if any. */
  open(key: string): void {
    if (key === this.#key) return;
    this.#key = key;
    const place = load().find((kept) => kept.key === key);
    if (place) this.camera.place = place;
  }

  /** Saves the place whenever the page may be about to go, and at last when `signal` aborts. */
  watch(signal: AbortSignal): void {
    const save = (): void => this.#save();
    // A phone may end a hidden page with no further event.
    document.addEventListener('visibilitychange', save, { signal });
    window.addEventListener('pagehide', save, { signal });
    signal.addEventListener('abort', save);
  }

  #save(): void {
    const { place, showsAll } = this.camera;
    const key = this.#key;
    const known = load();
    const others = known.filter((other) => other.key !== key);
    const isUsual = place.zoom === null && showsAll;
    if (!key || (isUsual && others.length === known.length)) return;
    const places = isUsual ? others : [{ key, ...place }, ...others];
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(places.slice(0, MOST_KEPT)));
    } catch {
      // Storage is blocked or full, so a reload starts from the usual view.
    }
  }
}

function load(): z.infer<typeof schema> {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    return [];
  }
}
