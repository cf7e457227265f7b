// Solo's part of `localStorage`, which may be blocked or full. Writes are done when they return,
// so a reload straight after a move loses nothing.
import type * as z from 'zod/mini';

const PREFIX = 'sappers.solo.';
/** Each finished round that the server doesn't have yet is stored under this and its id. */
export const WAITING = 'waiting.';

/** Null if there is nothing of this shape. */
export function read<Value>(name: string, schema: z.ZodMiniType<Value>): Value | null {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
  } catch {
    return null;
  }
}

/** Says whether the value was stored. */
export function write(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function remove(name: string): void {
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Blocked storage holds nothing.
  }
}

export function namesStartingWith(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
