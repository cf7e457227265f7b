import { RULE_REFUSALS } from '@sappers/model';
import * as z from 'zod/mini';
import { causeSchema } from './cause.ts';

/** Why a command was refused. A refusal uses up the command's counter. */
export const REFUSAL_CODES = [
  ...RULE_REFUSALS,
  'invalid',
  'too-large',
  'wrong-round',
  'watching',
  'not-host',
  'round-running',
  'match-running',
  'bad-settings',
  'too-few-players',
  'too-many-cells',
  'room-full',
  'server-full',
  'no-such-seat',
  'not-allowed',
  'muted',
  'turned-off',
  'slow-down',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export const refusalSchema = z.object({
  n: z.int(),
  code: z.enum(REFUSAL_CODES),
  message: z.string(),
  cause: z.optional(causeSchema),
});
export type Refusal = z.infer<typeof refusalSchema>;

/** A message was dropped without being carried out, so its counter can be used again. */
export const problemSchema = z.object({
  n: z.nullable(z.int()),
  code: z.enum(['rate-limited', 'out-of-order', 'invalid', 'too-large', 'paused']),
  message: z.string(),
});
export type Problem = z.infer<typeof problemSchema>;

export const BYE_CODES = [
  'bad-handshake',
  'wrong-protocol',
  'unknown-room',
  'damaged-room',
  'room-locked',
  'room-full',
  'daily-private',
  'replaced',
  'removed',
  'left',
  'room-closed',
  'too-many-connections',
  'server-full',
  'unavailable',
] as const;
export type ByeCode = (typeof BYE_CODES)[number];

/** The last message on a connection that the server won't keep. */
export const byeSchema = z.object({
  code: z.enum(BYE_CODES),
  message: z.string(),
  cause: z.optional(causeSchema),
  /** Whether to connect again after a short wait. */
  retry: z.boolean(),
});
export type Bye = z.infer<typeof byeSchema>;
