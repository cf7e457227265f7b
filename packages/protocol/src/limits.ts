import * as z from 'zod/mini';

/** The operator's limits and switches that a client should respect in its forms. */
export const limitsSchema = z.object({
  boardSide: z.int(),
  /** Cells in play in one room. A race has a board for each player. */
  roomCells: z.int(),
  players: z.int(),
  watchers: z.int(),
  /** In code points, for a player's name and a room's title. */
  nameLength: z.int(),
  chatLength: z.int(),
  /** How long an unvisited room or replay is kept. */
  retentionDays: z.int(),
  chat: z.boolean(),
  publicRooms: z.boolean(),
});
export type Limits = z.infer<typeof limitsSchema>;

export const DEFAULT_LIMITS: Limits = {
  boardSide: 1000,
  roomCells: 4_000_000,
  players: 256,
  watchers: 1000,
  nameLength: 32,
  chatLength: 500,
  retentionDays: 365,
  chat: true,
  publicRooms: true,
};

/** Built-in bots in one room. */
export const MOST_BOTS = 16;
