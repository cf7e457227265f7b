// What rooms and pages know of each mode. It is apart from the rules, which a page needn't load.
import { trimMines } from '../mine-count.ts';
import { PRESETS } from '../presets.ts';
import type { ModeName } from '../round/settings.ts';
import type { Mode } from './mode.ts';

export const CONTEST_FREEZE_MS = 3000;
/** A bomb opens every cell this close to where it lands: 5×5. */
export const BOMB_REACH = 2;

/** One board, shared flags and shared lives. All win or all lose. */
const coop: Mode = {
  competitive: false,
  sharedBoard: true,
  start: 'free',
  allowsLookAhead: true,
  minPlayers: 0,
  // The lives are shared, so a stranger could otherwise spend them all.
  publicHitLimit: 2,
  defaultSize: PRESETS.intermediate,
};

/** One layout, and a copy of it for each player or team. */
const race: Mode<{ readonly opening?: number | undefined }> = {
  competitive: true,
  sharedBoard: false,
  start: 'fixed',
  allowsLookAhead: true,
  minPlayers: 1,
  defaultSize: PRESETS.intermediate,
  teamScore: (scores, { opening = 0 }) =>
    scores.reduce((sum, score) => sum + score - opening, opening),
};

/** One board, and a point for each safe cell that a player names. */
const contest: Mode = {
  competitive: true,
  sharedBoard: true,
  start: 'fixed',
  allowsLookAhead: true,
  marksAreNotes: true,
  minPlayers: 1,
  defaultSize: PRESETS.intermediate,
  teamScore: (scores) => scores.reduce((sum, score) => sum + score, 0),
};

/** Two players take turns looking for the mines. */
const hunt: Mode = {
  competitive: true,
  sharedBoard: true,
  start: 'none',
  allowsLookAhead: false,
  minPlayers: 2,
  defaultSize: { width: 16, height: 16, mines: 51 },

  /** An odd count, so that there is always a winner. */
  adjustMines(size) {
    if (size.mines % 2 === 1) return size.mines;
    return trimMines(size, size.mines + 1) > size.mines ? size.mines + 1 : size.mines - 1;
  },

  /** The winner stays on, and moves first only if they moved second last time. */
  lineUp(waiting, winner) {
    const challenger = waiting.find((seat) => seat !== winner?.seat);
    if (!winner || challenger === undefined || !waiting.includes(winner.seat)) {
      return waiting.slice(0, 2);
    }
    return winner.movedFirst ? [challenger, winner.seat] : [winner.seat, challenger];
  },
};

export const MODES: Readonly<Record<ModeName, Mode>> = { coop, race, contest, hunt };
