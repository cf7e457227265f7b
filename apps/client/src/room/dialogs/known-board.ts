import { MODES, type Settings } from '@sappers/model';
import type { RoomView } from '@sappers/protocol';
import { isAlone, isUnderWay } from '../people.ts';

/** Whether the room would deal the board that somebody brought again, with these settings. */
export function keepsBoard(view: RoomView, next: Settings): boolean {
  const { origin, result, settings, players } = view.round;
  // A shared round ends with a replay, which shows the mines.
  const getsReplay = isUnderWay(view) && (players.length > 1 || !isAlone(view));
  const isSecret = origin.kind === 'known' && !result && !getsReplay;
  const isSameSize = (['width', 'height', 'mines'] as const).every(
    (field) => next[field] === settings[field],
  );
  // A hunt's board has no start cell, which the other modes need.
  const hasStart = MODES[settings.mode].start !== 'none' || MODES[next.mode].start === 'none';
  return isSecret && isSameSize && hasStart && !next.noGuess;
}
