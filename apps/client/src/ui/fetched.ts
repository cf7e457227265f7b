// Parts of the page that are loaded on first use. That fails while offline, and once the server
// has been updated. A browser may remember the failure, so only a reload is sure to mend it.
import { site } from '../strings/site.ts';
import { toast } from './toast.ts';

let hasMissedExtra = false;

/** A part that the player has asked for. If it can't be loaded, they are told. */
export function fetched<Part>(loading: Promise<Part>): Promise<Part | null> {
  return loading.catch(() => {
    toast(site.partMissing);
    return null;
  });
}

/** An optional part, like sound. The game goes on without it, and the player is told only once. */
export function whenLoaded<Part>(loading: Promise<Part>, use: (part: Part) => void): void {
  loading.then(use, () => {
    if (!hasMissedExtra) toast(site.partMissing);
    hasMissedExtra = true;
  });
}

/** A getter for an optional part. Its first call starts the load; it gives null until `loaded`. */
export function lazily<Part>(load: () => Promise<Part>, loaded: () => void): () => Part | null {
  let part: Part | null = null;
  let isAsked = false;
  return () => {
    if (isAsked) return part;
    isAsked = true;
    whenLoaded(load(), (arrived) => {
      part = arrived;
      loaded();
    });
    return null;
  };
}
