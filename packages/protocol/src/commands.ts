import { cellSchema, countSchema, moveSchemas, seatSchema, teamSchema } from '@sappers/model';
import * as z from 'zod/mini';
import { secretSchema } from './keys.ts';
import { matchRequestSchema } from './match.ts';
import { settingsRequestSchema, teamCountSchema } from './settings-request.ts';

export const PROTOCOL_VERSION = 1;

/** Socket.IO's `auth`. The room's key travels beside it, in the query, as `key`. */
export const handshakeSchema = z.object({
  protocol: z.literal(PROTOCOL_VERSION),
  token: secretSchema,
  /** Commands are numbered per session. A reconnect keeps it; a new page makes another. */
  session: secretSchema,
  /** Takes a seat that is marked as a bot's. */
  bot: z.optional(z.boolean()),
  /** Has long messages sent in parts, so that a slow link is not taken for a dead one. */
  parts: z.optional(z.boolean()),
  /** Asks for the numbers of cells that logic has proven safe. */
  lookahead: z.optional(z.boolean()),
  /** Only watches, even by the play key. */
  watch: z.optional(z.boolean()),
});
export type Handshake = z.infer<typeof handshakeSchema>;

export const BOT_STRENGTHS = ['easy', 'medium', 'hard'] as const;
export type BotStrength = (typeof BOT_STRENGTHS)[number];

/** The server's limits on text are lower. This one keeps a command under the socket's limit. */
const text = z.string().check(z.maxLength(8000));
const seat = seatSchema;

/** These are refused if their round is no longer the room's round. */
const roundCommandSchemas = [
  ...moveSchemas,
  /** Counts a hint. The hint itself follows from the visible board, so the client finds it. */
  z.object({ type: z.literal('hint') }),
  z.object({ type: z.literal('resign') }),
  /** Co-op goes on after its last life. */
  z.object({ type: z.literal('carryOn') }),
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  /** Host: leaves the lobby, or, after a round, starts a rematch. */
  z.object({ type: z.literal('start') }),
  /** Host: ends the round as it stands. */
  z.object({ type: z.literal('stop') }),
  /** A new round. Any player may ask once this one has ended; new settings need the host. */
  z.object({
    type: z.literal('next'),
    settings: z.optional(settingsRequestSchema),
    /** Null turns these off. Left out, they are kept if the mode allows them. */
    teams: z.optional(z.nullable(teamCountSchema)),
    match: z.optional(z.nullable(matchRequestSchema)),
  }),
  /** Host. */
  z.object({ type: z.literal('clearFlags'), seat }),
] as const;

const playerCommandSchemas = [
  z.object({ type: z.literal('rename'), name: text }),
  /** With `team`, only to the player's team. */
  z.object({ type: z.literal('chat'), text, team: z.optional(z.boolean()) }),
  /** The host may name somebody else's seat. */
  z.object({ type: z.literal('setTeam'), team: teamSchema, seat: z.optional(seat) }),
  /** Keeps the seat, and stays out of the competitive rounds to come. */
  z.object({ type: z.literal('sitOut'), sittingOut: z.boolean() }),
  /** Gives up the seat. Merely disconnecting keeps it. */
  z.object({ type: z.literal('leave') }),
] as const;

const hostCommandSchemas = [
  z.object({
    type: z.literal('setRoom'),
    title: z.optional(text),
    public: z.optional(z.boolean()),
    locked: z.optional(z.boolean()),
    lookahead: z.optional(z.boolean()),
    capacity: z.optional(z.int().check(z.minimum(1))),
  }),
  z.object({ type: z.literal('handOver'), seat }),
  z.object({ type: z.literal('mute'), seat, muted: z.boolean() }),
  /** Bans a person's token from the room, or dismisses a bot. */
  z.object({ type: z.literal('remove'), seat }),
  /** Lifts a ban, and gives the player their seat and points back. `player` is their public id. */
  z.object({ type: z.literal('undoRemoval'), player: z.string().check(z.maxLength(64)) }),
  /** Sets everybody's points, and co-op's tally, to zero. */
  z.object({ type: z.literal('resetScore') }),
  z.object({ type: z.literal('replaceLinks') }),
  z.object({ type: z.literal('addBot'), strength: z.enum(BOT_STRENGTHS) }),
  /** Deals everybody into even teams: at random, or balanced by the room's score. */
  z.object({ type: z.literal('arrangeTeams'), by: z.enum(['chance', 'score']) }),
  /** Adds bots until the teams are even. */
  z.object({ type: z.literal('fillTeams'), strength: z.enum(BOT_STRENGTHS) }),
  z.object({ type: z.literal('pauseMatch'), paused: z.boolean() }),
  /** Ends the match as it stands, with no winner. */
  z.object({ type: z.literal('endMatch') }),
] as const;

export const commandSchema = z.discriminatedUnion('type', [
  ...roundCommandSchemas,
  ...playerCommandSchemas,
  ...hostCommandSchemas,
]);
export type Command = z.infer<typeof commandSchema>;
export type RoundCommand = z.infer<(typeof roundCommandSchemas)[number]>;
export type HostCommand = z.infer<(typeof hostCommandSchemas)[number]>;

/** What goes with every command: its session's counter, from 1, and the id of its round. */
export const stampSchema = z.object({ n: z.int().check(z.minimum(1)), round: countSchema });
export type StampedCommand = Command & z.infer<typeof stampSchema>;

/** A cursor or a ping. It has no counter, is never stored, and may be dropped. */
export const pointerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('cursor'), cell: z.nullable(cellSchema) }),
  z.object({ type: z.literal('ping'), cell: cellSchema }),
]);
export type Pointer = z.infer<typeof pointerSchema>;
