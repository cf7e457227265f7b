// The protocol as JSON Schema and OpenAPI, for docs/schemas.
import * as model from '@sappers/model';
import * as protocol from '@sappers/protocol';
import { z } from 'zod';

type Schemas = Record<string, z.core.$ZodType>;

/** Parts that several messages share get a name, and are written once. */
const PARTS: Schemas = {
  Settings: model.settingsSchema,
  Result: model.resultSchema,
  Standing: model.standingSchema,
  Origin: protocol.originSchema,
};

const SOCKET_SCHEMAS: Schemas = {
  ...PARTS,
  ...protocol.serverMessageSchemas,
  auth: protocol.handshakeSchema,
  command: z.intersection(protocol.stampSchema, protocol.commandSchema),
  pointer: protocol.pointerSchema,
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

const HTTP_SCHEMAS = {
  ...PARTS,
  Error: protocol.httpErrorSchema,
  NewRoom: protocol.newRoomSchema,
  Profile: protocol.profileSchema,
  PublicRooms: protocol.publicRoomsSchema,
  QuickPlay: protocol.quickPlaySchema,
  Record: protocol.recordSchema,
  Replay: protocol.replaySchema,
  Room: protocol.roomSummarySchema,
  ServerInfo: protocol.serverInfoSchema,
} satisfies Schemas;
type HttpSchemaName = keyof typeof HTTP_SCHEMAS;

interface Route {
  readonly summary: string;
  readonly body?: HttpSchemaName;
  /** By status. Null for an answer that has no schema. */
  readonly answers: Record<number, HttpSchemaName | null>;
  readonly needsToken?: true;
}

const ROUTES: Record<string, Record<string, Route>> = {
  '/api/rooms': {
    get: { summary: 'List the public rooms', answers: { 200: 'PublicRooms' } },
    post: { summary: 'Make a room', body: 'NewRoom', answers: { 201: 'Room' } },
  },
  '/api/rooms/{id}': { get: { summary: 'Describe a room', answers: { 200: 'Room' } } },
  '/api/quick-play': {
    post: {
      summary: 'Find or make a public room',
      body: 'QuickPlay',
      answers: { 200: 'Room', 201: 'Room' },
    },
  },
  '/api/daily': {
    post: {
      summary: "Open today's board",
      needsToken: true,
      answers: { 200: 'Room', 201: 'Room' },
    },
  },
  '/api/replays/{id}': { get: { summary: 'Get a finished round', answers: { 200: 'Replay' } } },
  '/api/me': {
    get: { summary: "Get a player's records", needsToken: true, answers: { 200: 'Profile' } },
    delete: { summary: 'Erase a player', needsToken: true, answers: { 204: null } },
  },
  '/api/server': { get: { summary: 'Describe the server', answers: { 200: 'ServerInfo' } } },
  '/healthz': { get: { summary: 'Whether the process is alive', answers: { 200: null } } },
  '/readyz': { get: { summary: 'Whether it can serve', answers: { 200: null } } },
};

export function socketSchema(): object {
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `Sappers socket protocol ${protocol.PROTOCOL_VERSION}`,
    description: 'Definitions in lower case are the handshake and the messages, by name.',
    $defs: toJsonSchemas(SOCKET_SCHEMAS, '#/$defs/'),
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
      schemas: toJsonSchemas(HTTP_SCHEMAS, '#/components/schemas/'),
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}

function operation(path: string, { summary, body, answers, needsToken }: Route): object {
  const content = (name: string): object => ({
    'application/json': { schema: { $ref: `#/components/schemas/${name}` } },
  });
  const id = { name: 'id', in: 'path', required: true, schema: { type: 'string' } };
  return {
    summary,
    parameters: path.includes('{id}') ? [id] : undefined,
    security: needsToken && [{ token: [] }],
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

function toJsonSchemas(named: Schemas, prefix: string): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(named)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, {
    // As input, objects allow further fields, which later releases may add.
    io: 'input',
    uri: (id) => prefix + id,
    override({ jsonSchema }) {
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
