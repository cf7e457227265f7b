import type { Knowledge } from '../logic/knowledge.ts';
import { estimatedOdds } from './estimate.ts';
import { exactOdds } from './exact.ts';
import type { Odds } from './odds.ts';
import { splitIntoParts } from './parts.ts';

/** About a third of a second, and some tens of megabytes. */
const FULL_BUDGET = 600_000;

/** The odds once the rules have run out: exact if that takes no more steps than these. */
export function findOdds(knowledge: Knowledge, steps = FULL_BUDGET): Odds {
  const parts = splitIntoParts(knowledge, knowledge.frontier());
  const exact = knowledge.knowsCount ? exactOdds(knowledge, parts, { left: steps }) : null;
  return exact ?? estimatedOdds(knowledge, parts);
}
