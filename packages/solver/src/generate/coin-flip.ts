import { cellCount, type Cell, type Grid } from '@sappers/model';

/**
 * Whether an edge has a mine and a safe cell, one behind the other, with a wall of mines behind
 * both. Every number that touches one touches the other, so nobody can tell them apart. This is
 * the commonest forced guess, and far cheaper to spot than to play up to.
 */
export function hasCoinFlipAtEdge(grid: Grid, mined: Uint8Array): boolean {
  const { width, height } = grid;
  const onSide = (first: Cell, length: number, along: number, inwards: number): boolean => {
    for (let index = 0, cell = first; index < length; index++, cell += along) {
      const wall = cell + 2 * inwards;
      if (mined[wall] === 0 || mined[cell] === mined[cell + inwards]) continue;
      const before = index === 0 || mined[wall - along] === 1;
      const after = index === length - 1 || mined[wall + along] === 1;
      if (before && after) return true;
    }
    return false;
  };
  return (
    onSide(0, width, 1, width) ||
    onSide(cellCount(grid) - width, width, 1, -width) ||
    onSide(0, height, width, 1) ||
    onSide(width - 1, height, width, -1)
  );
}
