import * as z from 'zod/mini';
import { moveSchemas } from './moves.ts';
import { seatSchema, timeSchema } from './numbers.ts';

const at = timeSchema;
const seat = seatSchema;

/** All that can happen to a round. Its settings, its layout and its actions are its replay. */
export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('begin'), at, seats: z.array(seat) }),
  z.object({ type: z.literal('join'), at, seat }),
  z.object({ type: z.literal('move'), at, seat, move: z.discriminatedUnion('type', moveSchemas) }),
  z.object({ type: z.literal('hint'), at, seat }),
  z.object({ type: z.literal('resign'), at, seat }),
  z.object({ type: z.literal('clearFlags'), at, seat }),
  /** The round's deadline came. */
  z.object({ type: z.literal('deadline'), at }),
  z.object({ type: z.literal('stop'), at }),
]);
export type Action = z.infer<typeof actionSchema>;
