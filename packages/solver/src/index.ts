import type { Grid } from '@sappers/model';

/** The mine counts for which a no-guess board can be delivered: none, without a generator. */
export const noGuessLimit: (
  grid: Grid,
  hard: boolean,
) => { min: number; max: number } | null = () => null;
