// EVF and RMV number their mouse events and their game modes alike.
import { FormatError } from '../../error.ts';
import type { MouseCode } from '../mouse.ts';

const MOUSE_EVENTS: readonly MouseCode[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

const CHEAT_MODE = 2;
/** The modes up to here differ only in how the mines were laid. */
const LAST_CLASSIC_MODE = 10;
const LAST_RECURSIVE_MODE = 16;

/** The event that a number from 1 to 7 stands for. */
export const mouseCodeOf = (number: number): MouseCode | undefined => MOUSE_EVENTS[number - 1];

export function checkMode(mode: number): void {
  if (mode === CHEAT_MODE) throw otherRules('cheat mode');
  if (mode <= LAST_CLASSIC_MODE) return;
  throw otherRules(mode <= LAST_RECURSIVE_MODE ? 'a recursive mode' : `an unknown mode (${mode})`);
}

export function otherRules(mode: string): FormatError {
  return new FormatError(`This game was played in ${mode}, whose rules Sappers can't replay.`, {
    code: 'other-rules',
  });
}
