import { site } from '../strings/site.ts';
import { toast } from './toast.ts';

/** A part of the page that is loaded on first use. If it can't be, the player is told. */
export function fetched<Part>(loading: Promise<Part>): Promise<Part | null> {
  return loading.catch(() => {
    toast(site.partMissing);
    return null;
  });
}
