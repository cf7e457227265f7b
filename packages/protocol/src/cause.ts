import * as z from 'zod/mini';

/** Which of a code's several causes it was, with the values that the message names. */
export const causeSchema = z.object({ code: z.string(), values: z.optional(z.looseObject({})) });
export type Cause = z.infer<typeof causeSchema>;
