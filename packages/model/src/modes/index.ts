import * as z from 'zod/mini';
import type { RoundContext } from '../round/context.ts';
import { contestRules, contestStateSchema } from './contest.ts';
import { coopRules, coopStateSchema } from './coop.ts';
import { huntRules, huntStateSchema } from './hunt.ts';
import type { Rules } from './mode.ts';
import { raceRules, raceStateSchema } from './race.ts';

export const modeStateSchema = z.discriminatedUnion('mode', [
  coopStateSchema,
  raceStateSchema,
  contestStateSchema,
  huntStateSchema,
]);
export type ModeState = z.infer<typeof modeStateSchema>;

/** The rules for one round, going on from `saved` if it is given. */
export function rulesFor(context: RoundContext, saved?: ModeState): Rules<ModeState> {
  switch (context.settings.mode) {
    case 'coop':
      return coopRules(context, saved?.mode === 'coop' ? saved : undefined);
    case 'race':
      return raceRules(context, saved?.mode === 'race' ? saved : undefined);
    case 'contest':
      return contestRules(context, saved?.mode === 'contest' ? saved : undefined);
    case 'hunt':
      return huntRules(context, saved?.mode === 'hunt' ? saved : undefined);
  }
}
