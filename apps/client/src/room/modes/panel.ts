import type { Progress } from '@sappers/model';
import type { IconName } from '../../ui/icons.ts';

/** One figure in the readout over the board. */
export interface Reading {
  readonly icon: IconName;
  readonly label: string;
  readonly value: string;
  readonly urgent?: boolean;
}

/** How a player stands, for the strip over the board. */
export interface Track {
  readonly value: string;
  /** From 0 to 1. */
  readonly share: number;
  readonly onTurn?: boolean;
  readonly hasBomb?: boolean;
}

/** All that the stage needs to know about a mode at one moment. */
export interface Panel {
  readonly reading: Reading;
  /** A line for a player who is in the round. */
  readonly advice: string;
  readonly track?: (player: Progress) => Track;
  /** A time that the reading counts down to. */
  readonly deadline?: number;
  readonly awaitsTurn?: boolean;
  /** Set in a mode with bombs, and so with no marks. */
  readonly bomb?: { readonly usable: boolean };
}

export const secondsUntil = (time: number, now: number): number =>
  Math.max(Math.ceil((time - now) / 1000), 0);
