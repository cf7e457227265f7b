import type { Board } from '@sappers/model';
import { note, type Note } from '../../reasons.ts';

/** How a file says that its game ended. Either part may be missing. */
export interface StatedEnding {
  readonly outcome?: 'won' | 'lost' | undefined;
  readonly timeMs?: number | undefined;
}

/** Headers round their time, and some programs' clocks run a little ahead of their events. */
const TOLERANCE_MS = 100;

/** Notes for the user if the moves give another ending than the file states. */
export function notesOnEnding(
  { outcome, timeMs = 0 }: StatedEnding,
  status: Board['status'],
  playedMs: number,
): Note[] {
  if (status !== 'playing') {
    if (outcome === undefined || outcome === status) return [];
    const message = `The replay says that its game was ${outcome}, but by its moves it was ${status}.`;
    return [note(message, { code: `said-${outcome}` })];
  }
  const isLonger = timeMs > playedMs + TOLERANCE_MS;
  if (outcome === undefined && !isLonger) return [];
  const ending = outcome === undefined ? 'ended' : `was ${outcome}`;
  const message =
    `The replay may be cut: it stops unfinished at ${seconds(playedMs)}, but says that its game ` +
    `${ending}${isLonger ? ` at ${seconds(timeMs)}` : ''}.`;
  return [note(message, { code: 'unfinished', playedMs })];
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} seconds`;
