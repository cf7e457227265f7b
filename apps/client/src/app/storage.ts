import { readNote, writeNote } from './history-notes.ts';

type Name = 'token' | 'streamer' | 'named' | 'settings';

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

/** Calls back when another tab may have changed this value. */
export function watchOtherTabs(name: Name, listener: () => void): void {
  window.addEventListener('storage', ({ key }) => {
    if (key === null || key === `sappers.${name}`) listener();
  });
  // A page that Back restores from the browser's memory heard nothing while it was there.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) listener();
  });
}

/** Whether this will be forgotten when the tab closes. */
export const isUnsaved = (name: Name): boolean => unsaved.has(name);
