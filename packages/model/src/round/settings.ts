import * as z from 'zod/mini';

export const MODE_NAMES = ['coop', 'race', 'contest', 'hunt'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

const side = z.int().check(z.minimum(2));

export const settingsSchema = z.object({
  mode: z.enum(MODE_NAMES),
  width: side,
  height: side,
  mines: z.int().check(z.minimum(0)),
  noGuess: z.boolean(),
  /** A no-guess board that needs at least one case analysis. */
  hard: z.boolean(),
  /** Co-op's shared lives; null for unlimited. */
  lives: z.nullable(z.int().check(z.minimum(1), z.maximum(9))),
  /** The last life doesn't end the round: it waits for the players to carry on, or to stop. */
  carryOn: z.optional(z.boolean()),
  hints: z.boolean(),
  /** In a race, a mine puts its player out instead of freezing them. */
  suddenDeath: z.boolean(),
  /** In a race, those who aren't racing see the racers' boards. */
  openBoards: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;
