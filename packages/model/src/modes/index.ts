import * as z from 'zod/mini';
import type { ModeName } from '../round/settings.ts';
import { contest, contestStateSchema } from './contest.ts';
import { coop, coopStateSchema } from './coop.ts';
import { hunt, huntStateSchema } from './hunt.ts';
import type { Mode } from './mode.ts';
import { race, raceStateSchema } from './race.ts';

export const MODES: Readonly<Record<ModeName, Mode<ModeState>>> = { coop, race, contest, hunt };

export const modeStateSchema = z.discriminatedUnion('mode', [
  coopStateSchema,
  raceStateSchema,
  contestStateSchema,
  huntStateSchema,
]);
export type ModeState = z.infer<typeof modeStateSchema>;
