import * as z from 'zod/mini';
import { moveSchemas } from './moves.ts';
import { seatSchema, teamSchema, timeSchema } from './numbers.ts';
import { STOP_REASONS } from './ending.ts';

const at = timeSchema;
const seat = seatSchema;

/** All that can happen to a round. Its settings, its layout and its actions are its replay. */
export const actionSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('begin'),
    at,
    seats: z.array(seat),
    /** The team of each of `seats`. */
    teams: z.optional(z.array(teamSchema)),
  }),
  /** A latecomer, or somebody who had left. With `fresh`, another player takes over a leaver's seat. */
  z.object({ type: z.literal('join'), at, seat, fresh: z.optional(z.boolean()) }),
  z.object({ type: z.literal('move'), at, seat, move: z.discriminatedUnion('type', moveSchemas) }),
  z.object({ type: z.literal('hint'), at, seat }),
  z.object({ type: z.literal('resign'), at, seat, removed: z.optional(z.boolean()) }),
  z.object({ type: z.literal('clearFlags'), at, seat }),
  /** The last life has gone, and the players go on without lives. */
  z.object({ type: z.literal('carryOn'), at, seat }),
  /** The round's deadline came. */
  z.object({ type: z.literal('deadline'), at }),
  /** The first release gave no reason, and its stops voided nothing. */
  z.object({ type: z.literal('stop'), at, reason: z.optional(z.enum(STOP_REASONS)) }),
  /** The clock stands still. Until `resume`, every action counts as made at this moment. */
  z.object({ type: z.literal('pause'), at }),
  /** All of the round's times move by the length of the pause. */
  z.object({ type: z.literal('resume'), at }),
]);
export type Action = z.infer<typeof actionSchema>;
