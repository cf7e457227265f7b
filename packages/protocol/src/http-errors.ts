import * as z from 'zod/mini';
import { causeSchema } from './cause.ts';

export const HTTP_ERROR_CODES = [
  'invalid',
  'too-large',
  'no-token',
  'wrong-token',
  'wrong-origin',
  'turned-off',
  'daily-not-over',
  'day-not-open',
  'try-first',
  'already-tried',
  'not-your-round',
  'unknown-challenge',
  'unknown-room',
  'unknown-replay',
  'not-found',
  'rate-limited',
  'server-full',
  'unavailable',
] as const;
export type HttpErrorCode = (typeof HTTP_ERROR_CODES)[number];

/** The body of every answer with a status of 400 or more. */
export const httpErrorSchema = z.object({
  code: z.string(),
  message: z.string(),
  cause: z.optional(causeSchema),
});
