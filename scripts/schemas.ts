// The protocol as JSON Schema and OpenAPI, for docs/schemas.
import * as model from '@sappers/model';
import * as protocol from '@sappers/protocol';
import { z } from 'zod';

type Schemas = Record<string, z.core.$ZodType>;

interface Part {
  readonly zodSchema: z.core.$ZodType;
  readonly jsonSchema: z.core.JSONSchema.BaseSchema;
}

/** Parts that several messages share get a name, and are written once. */
const PARTS: Schemas = {
  Settings: model.settingsSchema,
  Result: model.resultSchema,
  Standing: model.standingSchema,
  Origin: protocol.originSchema,
  Match: protocol.matchSchema,
  MatchPlan: protocol.matchPlanSchema,
};

const CLIENT_MESSAGES: Schemas = {
  auth: protocol.handshakeSchema,
  command: z.intersection(protocol.stampSchema, protocol.commandSchema),
  pointer: protocol.pointerSchema,
};

const SERVER_MESSAGES: Schemas = {
  ...PARTS,
  ...protocol.serverMessageSchemas,
  part: protocol.partSchema,
  Event: protocol.eventSchema,
  Keys: protocol.keysSchema,
  Line: protocol.lineSchema,
  Member: protocol.memberSchema,
  ModeState: model.modeStateSchema,
  PastRound: protocol.pastRoundSchema,
  Progress: model.progressSchema,
  Refusal: protocol.refusalSchema,
  RoomInfo: protocol.roomInfoSchema,
  Round: protocol.roundSnapshotSchema,
};

const REQUESTS = {
  Day: protocol.dayRequestSchema,
  NewChallenge: protocol.newChallengeSchema,
  NewRoom: protocol.newRoomSchema,
  QuickPlay: protocol.quickPlaySchema,
  Upload: protocol.uploadSchema,
} satisfies Schemas;

const ANSWERS = {
  ...PARTS,
  Challenge: protocol.challengeSchema,
  Daily: protocol.dailySchema,
  Error: protocol.httpErrorSchema,
  OwnChallenges: protocol.ownChallengesSchema,
  History: protocol.historySchema,
  OwnRooms: protocol.ownRoomsSchema,
  Profile: protocol.profileSchema,
  ProgressReport: protocol.progressReportSchema,
  PublicRooms: protocol.publicRoomsSchema,
  Record: protocol.recordSchema,
  Replay: protocol.replaySchema,
  Room: protocol.roomSummarySchema,
  ServerInfo: protocol.serverInfoSchema,
  Standings: protocol.standingsSchema,
} satisfies Schemas;

interface Route {
  /** Its `operationId`, after which generated clients name their functions. */
  readonly name: string;
  readonly summary: string;
  readonly body?: keyof typeof REQUESTS;
  /** By status. Null for an answer that has no schema. */
  readonly answers: Record<number, keyof typeof ANSWERS | null>;
  /** With an optional token, the answer is made for that player. */
  readonly token?: 'needed' | 'optional';
  /** The names of its optional query parameters. */
  readonly query?: readonly string[];
}

const ROUTES: Record<string, Record<string, Route>> = {
  '/api/rooms': {
    get: { name: 'listRooms', summary: 'List the public rooms', answers: { 200: 'PublicRooms' } },
    post: { name: 'createRoom', summary: 'Make a room', body: 'NewRoom', answers: { 201: 'Room' } },
  },
  '/api/rooms/{id}': {
    get: { name: 'getRoom', summary: 'Describe a room', answers: { 200: 'Room' } },
  },
  '/api/rooms/{id}/standings': {
    get: {
      name: 'getStandings',
      summary: "Get a room's matches, winners and score. With ?format=csv, as a spreadsheet",
      query: ['format'],
      answers: { 200: 'Standings' },
    },
  },
  '/api/quick-play': {
    post: {
      name: 'quickPlay',
      summary: 'Find or make a public room',
      body: 'QuickPlay',
      token: 'optional',
      answers: { 200: 'Room', 201: 'Room' },
    },
  },
  '/api/daily': {
    get: {
      name: 'getDaily',
      summary: "Compare a player's time with a day's others",
      query: ['day', 'timeZone'],
      token: 'optional',
      answers: { 200: 'Daily' },
    },
    post: {
      name: 'openDaily',
      summary: "Open a day's board",
      body: 'Day',
      token: 'needed',
      answers: { 200: 'Room', 201: 'Room' },
    },
  },
  '/api/challenges': {
    post: {
      name: 'createChallenge',
      summary: 'Make a challenge of a finished round',
      body: 'NewChallenge',
      token: 'needed',
      answers: { 200: 'Challenge', 201: 'Challenge' },
    },
  },
  '/api/challenges/{id}': {
    get: {
      name: 'getChallenge',
      summary:
        'Get a challenge and its ghosts. With the token of a player who has tried, its table',
      query: ['by'],
      token: 'optional',
      answers: { 200: 'Challenge' },
    },
  },
  '/api/challenges/{id}/try': {
    post: {
      name: 'openTry',
      summary: "Open a player's one try",
      token: 'needed',
      answers: { 200: 'Room', 201: 'Room' },
    },
  },
  '/api/replays/{id}': {
    get: {
      name: 'getReplay',
      summary: 'Get a finished round',
      token: 'optional',
      answers: { 200: 'Replay' },
    },
  },
  '/api/me': {
    get: {
      name: 'getProfile',
      summary: "Get a player's records",
      query: ['day', 'timeZone'],
      token: 'needed',
      answers: { 200: 'Profile' },
    },
    delete: {
      name: 'deleteProfile',
      summary: 'Erase a player',
      token: 'needed',
      answers: { 204: null },
    },
  },
  '/api/me/challenges': {
    get: {
      name: 'listOwnChallenges',
      summary: 'List the challenges that a player has made or tried',
      token: 'needed',
      answers: { 200: 'OwnChallenges' },
    },
  },
  '/api/me/progress': {
    get: {
      name: 'getProgress',
      summary: "Get a player's figures for each kind of game",
      token: 'needed',
      answers: { 200: 'ProgressReport' },
    },
  },
  '/api/me/rounds': {
    get: {
      name: 'listRounds',
      summary: "Page through a player's rounds with ?before=. With ?format=csv, export them all",
      query: ['before', 'format'],
      token: 'needed',
      answers: { 200: 'History' },
    },
    post: {
      name: 'uploadRound',
      summary: "Keep a round that was played on the player's device",
      token: 'needed',
      body: 'Upload',
      answers: { 200: null, 201: null },
    },
  },
  '/api/me/rooms': {
    get: {
      name: 'listOwnRooms',
      summary: 'List the rooms where a player has a seat',
      token: 'needed',
      answers: { 200: 'OwnRooms' },
    },
  },
  '/api/me/rooms/{id}': {
    delete: {
      name: 'forgetRoom',
      summary: "Take a room off a player's list",
      token: 'needed',
      answers: { 204: null },
    },
  },
  '/api/server': {
    get: { name: 'getServer', summary: 'Describe the server', answers: { 200: 'ServerInfo' } },
  },
  '/healthz': {
    get: { name: 'getHealth', summary: 'Whether the process is alive', answers: { 200: null } },
  },
  '/readyz': {
    get: { name: 'getReadiness', summary: 'Whether it can serve', answers: { 200: null } },
  },
};

export function socketSchema(): object {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `Sappers socket protocol ${protocol.PROTOCOL_VERSION}`,
    description: 'Definitions in lower case are the handshake and the messages, by name.',
    $defs: bothWays(CLIENT_MESSAGES, SERVER_MESSAGES, '#/$defs/'),
  };
}

export function openApi(): object {
  return {
    openapi: '3.1.0',
    info: { title: 'Sappers', version: String(protocol.PROTOCOL_VERSION) },
    paths: mapValues(ROUTES, (methods, path) =>
      mapValues(methods, (route) => operation(path, route)),
    ),
    components: {
      schemas: bothWays(REQUESTS, ANSWERS, '#/components/schemas/'),
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}

function operation(path: string, route: Route): object {
  const { summary, body, answers, token, query = [] } = route;
  const content = (name: string): object => ({
    'application/json': { schema: { $ref: `#/components/schemas/${name}` } },
  });
  const id = { name: 'id', in: 'path', required: true, schema: { type: 'string' } };
  const asked = query.map((name) => ({ name, in: 'query', schema: { type: 'string' } }));
  const parameters = [...(path.includes('{id}') ? [id] : []), ...asked];
  return {
    operationId: route.name,
    summary,
    parameters: parameters.length > 0 ? parameters : undefined,
    security: token && [{ token: [] }, ...(token === 'optional' ? [{}] : [])],
    requestBody: body && { content: content(body) },
    responses: {
      ...mapValues(answers, (name) => ({
        description: 'Done.',
        content: name ? content(name) : undefined,
      })),
      default: { description: 'Refused.', content: content('Error') },
    },
  };
}

function bothWays(toServer: Schemas, fromServer: Schemas, prefix: string): object {
  return { ...toJsonSchemas(toServer, prefix), ...toJsonSchemas(fromServer, prefix, leaveOpen) };
}

/** What a server sends must still be valid once a later release has added to it. */
function leaveOpen({ zodSchema, jsonSchema }: Part): void {
  delete jsonSchema.maximum;
  if (jsonSchema.enum) {
    jsonSchema.anyOf = [{ enum: jsonSchema.enum }, { description: 'From a later release.' }];
    delete jsonSchema.enum;
  }
  if (zodSchema instanceof z.core.$ZodDiscriminatedUnion && jsonSchema.oneOf) {
    const { def, propValues } = zodSchema._zod;
    const known = Array.from(propValues[def.discriminator] ?? [], String);
    jsonSchema.oneOf.push({
      description: 'From a later release.',
      type: 'object',
      properties: { [def.discriminator]: { type: 'string', not: { enum: known } } },
      required: [def.discriminator],
    });
  }
}

function toJsonSchemas(named: Schemas, prefix: string, adjust?: (part: Part) => void): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(named)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, {
    // As input, objects allow further fields, which later releases may add.
    io: 'input',
    uri: (id) => prefix + id,
    override({ zodSchema, jsonSchema }) {
      adjust?.({ zodSchema, jsonSchema });
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return mapValues(schemas, (schema) => ({ ...schema, $schema: undefined, $id: undefined }));
}

function mapValues<From>(
  record: Record<string, From>,
  change: (value: From, key: string) => object,
): object {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}
