// A round as it is stored.
import * as z from 'zod/mini';
import type { Layout } from '../minefield.ts';
import { modeStateSchema } from '../modes/index.ts';
import type { OwnedCells } from './context.ts';
import { cellSchema, countSchema, seatSchema, timeSchema } from './numbers.ts';
import { playerSchema } from './player.ts';
import { resultSchema } from './result.ts';
import { settingsSchema } from './settings.ts';

export const phaseSchema = z.enum(['lobby', 'countdown', 'running', 'ended']);
export type Phase = z.infer<typeof phaseSchema>;

/** A round without its cells: the part that is plain JSON. */
export const roundFactsSchema = z.object({
  settings: settingsSchema,
  phase: phaseSchema,
  startedAt: z.nullable(timeSchema),
  lastMoveAt: timeSchema,
  pausedAt: z._default(z.nullable(timeSchema), null),
  wasPaused: z._default(z.boolean(), false),
  state: modeStateSchema,
  players: z.array(playerSchema),
  /** For each side: a cell, its face, and who set that, which the first release left out. */
  notes: z.array(
    z.tuple([seatSchema, z.array(z.tuple([cellSchema, countSchema, z.optional(seatSchema)]))]),
  ),
  result: z.nullable(resultSchema),
});

export interface SavedRound {
  readonly facts: z.infer<typeof roundFactsSchema>;
  readonly layout: Layout | null;
  readonly boards: readonly OwnedCells[];
}
