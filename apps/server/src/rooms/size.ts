/** Opening, packing and scoring this many cells takes about 10 ms. */
export const MOST_CELLS_ON_MAIN_THREAD = 256 * 256;

/** Whether a pass over this many cells would hold up the other rooms noticeably. */
export const isLarge = (cells: number): boolean => cells > MOST_CELLS_ON_MAIN_THREAD;
