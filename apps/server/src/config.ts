import proxyAddr from '@fastify/proxy-addr';
import { DEFAULT_LIMITS, type Limits } from '@sappers/protocol';
import { z } from 'zod';
import { StartupError } from './startup-error.ts';

/** The transport closes a connection that sends more than this in one message. */
export const TRANSPORT_LIMIT_BYTES = 64 * 1024;
const MEGABYTE = 1024 * 1024;

/** Whether to believe what the proxy at this address says. Hop 0 is the nearest. */
export type Trust = (address: string, hop: number) => boolean;

function wholeNumber(least = 1, most?: number): z.ZodCoercedNumber {
  const range = most === undefined ? `${least} or more` : `from ${least} to ${most}`;
  const error = `must be a whole number, ${range}`;
  const number = z.coerce.number(error).int(error).min(least, error);
  return number.max(most ?? Number.MAX_SAFE_INTEGER, error);
}

function whole(fallback: number, least?: number, most?: number): z.ZodType<number> {
  return wholeNumber(least, most).default(fallback);
}

const onOrOff = z.stringbool('must be on or off').default(true);

const publicUrl = z
  .url({ protocol: /^https?$/, error: 'must be an address like https://example.org/sappers' })
  .transform((text) => {
    const { origin, pathname } = new URL(text);
    return origin + pathname.replace(/\/*$/, '/');
  });

const trust = z.string().transform((text, context): Trust => {
  if (/^(true|false)$/i.test(text)) return () => text.toLowerCase() === 'true';
  if (/^\d+$/.test(text)) return (_address, hop) => hop < Number(text);
  try {
    return proxyAddr.compile(text.split(',').map((range) => range.trim()));
  } catch {
    context.addIssue('must be true, false, a number of proxies, or a list of address ranges');
    return z.NEVER;
  }
});

const databaseUrl = z
  .string()
  .regex(/^postgres(ql)?:\/\//, 'must be an address like postgres://user:password@host/database');

const nodeAddress = z
  .string()
  .regex(/^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i, 'must be a host, or a host and a port')
  .refine((address) => URL.canParse(`http://${address}`), 'must be a host, or a host and a port');

const token = z.string().regex(/^[!-~]{16,}$/, 'must be 16 or more ASCII signs, with no spaces');

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;

const settingsSchema = z.object({
  PORT: whole(3000, 0, 65_535),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('./data'),
  PUBLIC_URL: publicUrl.optional(),
  TRUST_PROXY: trust.prefault('false'),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  ADMIN_TOKEN: token.optional(),
  METRICS_TOKEN: token.optional(),

  DATABASE_URL: databaseUrl.optional(),
  NODE_ADDRESS: nodeAddress.optional(),
  HEARTBEAT_MS: whole(2000, 50, 60_000),
  LEASE_MS: whole(10_000, 100, 600_000),
  DRAIN_MS: whole(2000, 0, 60_000),

  CHAT: onOrOff,
  PUBLIC_ROOMS: onOrOff,
  RETENTION_DAYS: whole(DEFAULT_LIMITS.retentionDays),

  MAX_BOARD_SIDE: whole(DEFAULT_LIMITS.boardSide, 16, 2000),
  MAX_ROOM_CELLS: whole(DEFAULT_LIMITS.roomCells, 256),
  MAX_PLAYERS: whole(DEFAULT_LIMITS.players, 1, 10_000),
  MAX_WATCHERS: whole(DEFAULT_LIMITS.watchers, 0),
  MAX_NAME_LENGTH: whole(DEFAULT_LIMITS.nameLength, 16, 256),
  MAX_CHAT_LENGTH: whole(DEFAULT_LIMITS.chatLength, 1, 4000),
  MAX_MESSAGE_BYTES: whole(4096, 512, TRANSPORT_LIMIT_BYTES),
  MAX_UPLOAD_BYTES: whole(4 * MEGABYTE, 1024),
  MAX_COMMAND_RATE: whole(40),
  MAX_COMMAND_BURST: whole(120),
  MAX_UNREAD_BYTES: whole(8 * MEGABYTE, 1024),
  MAX_ADDRESS_CONNECTIONS: whole(500),
  MAX_ADDRESS_NEW_ROOMS: whole(500),
  MAX_ADDRESS_CELL_RATE: whole(50_000),
  MAX_ADDRESS_ROOMS: wholeNumber().optional(),
  MAX_ADDRESS_CELLS: wholeNumber().optional(),
  MAX_ADDRESS_DAILY_BYTES: wholeNumber().optional(),
  MAX_NODE_ROOMS: whole(20_000),
  MAX_NODE_CELLS: whole(100_000_000),
  MIN_FREE_BYTES: whole(250_000_000, 0),
});

/** How many people an address's limits are meant for. A school is 500. */
export function peoplePerAddress(settings: { MAX_ADDRESS_CONNECTIONS: number }): number {
  return Math.max(settings.MAX_ADDRESS_CONNECTIONS, 500);
}

const configSchema = settingsSchema
  .refine((given) => given.LEASE_MS >= 2 * given.HEARTBEAT_MS, {
    path: ['LEASE_MS'],
    error: 'must be at least twice HEARTBEAT_MS',
  })
  // Whoever lets an address have more connections needn't raise these one by one.
  .transform((given) => {
    const people = peoplePerAddress(given);
    return {
      ...given,
      MAX_ADDRESS_ROOMS: given.MAX_ADDRESS_ROOMS ?? people * 2,
      MAX_ADDRESS_CELLS: given.MAX_ADDRESS_CELLS ?? people * 20_000,
      MAX_ADDRESS_DAILY_BYTES: given.MAX_ADDRESS_DAILY_BYTES ?? people * 2_000_000,
    };
  });

export type Config = Readonly<z.infer<typeof configSchema>>;

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

/** Reads the settings from an environment. An empty one counts as unset. */
export function parseConfig(env: Readonly<Record<string, string | undefined>>): Config {
  const given = Object.entries(env).flatMap(([name, value]) => {
    return value?.trim() ? [[name, value.trim()]] : [];
  });
  const parsed = configSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new StartupError(`${String(issue?.path[0])} ${issue?.message ?? 'is wrong'}.`);
}

/** The part of the settings that clients are told. */
export function limitsOf(config: Config): Limits {
  return {
    boardSide: config.MAX_BOARD_SIDE,
    roomCells: config.MAX_ROOM_CELLS,
    players: config.MAX_PLAYERS,
    watchers: config.MAX_WATCHERS,
    nameLength: config.MAX_NAME_LENGTH,
    chatLength: config.MAX_CHAT_LENGTH,
    retentionDays: config.RETENTION_DAYS,
    chat: config.CHAT,
    publicRooms: config.PUBLIC_ROOMS,
  };
}

/** The sub-path that the game is served under, with a slash at both ends. */
export function basePathOf(config: Config): string {
  return config.PUBLIC_URL ? new URL(config.PUBLIC_URL).pathname : '/';
}
