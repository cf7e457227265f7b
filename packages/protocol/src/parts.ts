import * as z from 'zod/mini';
import { serverMessageSchemas } from './events.ts';

/**
 * A piece of a long message, for a client that has set `parts` in its handshake. The client
 * acknowledges each one. Joined up to the `last`, their texts are the JSON of the message `name`.
 */
export const partSchema = z.object({
  name: z.keyof(z.object(serverMessageSchemas)),
  text: z.string(),
  last: z.boolean(),
});
export type Part = z.infer<typeof partSchema>;
