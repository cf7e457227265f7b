// Why a round ends, and what follows from that.
import * as z from 'zod/mini';

/** The rules ended it. */
const RULE_REASONS = [
  'cleared',
  /** Mines took the last life, or put every racer out. */
  'mines',
  'gave-up',
  /** A race's last players ran out of time. */
  'time-up',
  /** A hunter has found more than half of the mines. */
  'majority',
  /** A hunter let too many turns run out. */
  'forfeit',
] as const;
export type RuleReason = (typeof RULE_REASONS)[number];

/** Somebody cut it short. */
export const STOP_REASONS = [
  'host',
  /** The host removed a player whose going would have decided it. */
  'removal',
  /** A player gave up while every rival was away. */
  'absent-rival',
  /** It was restarted, and no person had another for a rival. */
  'abandoned',
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

export const endReasonSchema = z.enum([...RULE_REASONS, ...STOP_REASONS, 'idle']);
export type EndReason = z.infer<typeof endReasonSchema>;

/** Co-op is won or lost; a competitive round is finished. Either may be stopped early. */
export const outcomeSchema = z.enum(['won', 'lost', 'finished', 'stopped']);
export type Outcome = z.infer<typeof outcomeSchema>;

export function outcomeOf(reason: EndReason, isCompetitive: boolean): Outcome {
  if (!RULE_REASONS.some((ruleReason) => ruleReason === reason)) return 'stopped';
  if (isCompetitive) return 'finished';
  return reason === 'cleared' ? 'won' : 'lost';
}
