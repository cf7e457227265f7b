import { readNote, writeNote } from './history-notes.ts';

type Name = 'token' | 'streamer' | 'settings';

/** Values that `localStorage` refused. They also go in `history.state`, which survives a reload. */
const unsaved = new Map<Name, string>();

export function recall(name: Name): string | null {
  const fallback = unsaved.get(name) ?? readNote(name);
  if (fallback !== null) {
    unsaved.set(name, fallback);
    return fallback;
  }
  try {
    return localStorage.getItem(`sappers.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(`sappers.${name}`, value);
    if (unsaved.delete(name)) writeNote(name, null);
  } catch {
    unsaved.set(name, value);
    writeNote(name, value);
  }
}

/** Whether this will be forgotten when the tab closes. */
export const isUnsaved = (name: Name): boolean => unsaved.has(name);
