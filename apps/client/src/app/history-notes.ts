// Notes on the tab's current history entry. They survive a reload, need no storage, and show nowhere.

function notes(): URLSearchParams {
  const state: unknown = history.state;
  return new URLSearchParams(typeof state === 'string' ? state : '');
}

export const readNote = (name: string): string | null => notes().get(name);

export function writeNote(name: string, value: string | null): void {
  const changed = notes();
  if (value === null) changed.delete(name);
  else changed.set(name, value);
  history.replaceState(changed.toString(), '');
}
