import { cellCount, type BoardSize, type ModeState } from '@sappers/model';

/**
 * How far this many opened cells go towards clearing a board, from 0 to 1.
 * `opening` is how many of them the server opened, which is nobody's progress.
 */
export function shareOpened(size: BoardSize, opened: number, opening = 0): number {
  const toOpen = cellCount(size) - size.mines - opening;
  return toOpen > 0 ? Math.max(opened - opening, 0) / toOpen : 1;
}

/** The cells that are open on a Co-op board, where each counts towards one player's score. */
export const openedIn = (players: readonly { score: number }[]): number =>
  players.reduce((sum, { score }) => sum + score, 0);

export const openingOf = (state: ModeState): number =>
  state.mode === 'race' ? (state.opening ?? 0) : 0;

/** Each part's whole percentage of the total. Those with the largest remainders are rounded up, so that they add up to 100. */
export function wholePercentages(parts: readonly number[]): number[] {
  const total = parts.reduce((sum, part) => sum + part, 0);
  if (total === 0) return parts.map(() => 0);
  const roundedDown = parts.map((part) => Math.floor((part * 100) / total));
  const missing = roundedDown.reduce((rest, share) => rest - share, 100);
  const roundedUp = parts
    .map((part, index) => ({ index, remainder: (part * 100) % total }))
    .sort((a, b) => b.remainder - a.remainder)
    .slice(0, missing)
    .map(({ index }) => index);
  return roundedDown.map((share, index) => share + Number(roundedUp.includes(index)));
}
