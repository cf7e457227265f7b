import * as z from 'zod/mini';
import { cellSchema, countSchema } from './numbers.ts';

/** A move states the result that its player wants, so that crossing moves can't undo each other. */
export const moveSchemas = [
  z.object({ type: z.literal('reveal'), cell: cellSchema, turn: z.optional(countSchema) }),
  z.object({
    type: z.literal('chord'),
    cell: cellSchema,
    /** The flags that the player saw around the cell. */
    flags: z.array(cellSchema).check(z.maxLength(8)),
  }),
  z.object({
    type: z.literal('mark'),
    cell: cellSchema,
    mark: z.enum(['flag', 'question', 'none']),
  }),
  z.object({ type: z.literal('bomb'), cell: cellSchema, turn: countSchema }),
] as const;
export type Move = z.infer<(typeof moveSchemas)[number]>;

export const RULE_REFUSALS = [
  'not-running',
  'not-playing',
  'frozen',
  'no-flags-left',
  'flags-changed',
  'not-your-turn',
  'not-in-this-mode',
  'no-bomb',
  'hints-off',
  'no-lives-left',
] as const;
export type RuleRefusal = (typeof RULE_REFUSALS)[number];
