import { readFileSync } from 'node:fs';
import {
  BYE_CODES,
  CAUSE_MESSAGES,
  commandSchema,
  eventSchema,
  HTTP_ERROR_CODES,
  problemSchema,
  REFUSAL_CODES,
  serverMessageSchemas,
  settingsRequestSchema,
} from '@sappers/protocol';
import { expect, test } from 'vitest';
import { openApi, socketSchema } from '../../scripts/schemas.ts';
import { openServer } from '../support/table.ts';
import { expectPinned, promisesInSchemas } from './pin.ts';

test.each([
  ['socket.json', socketSchema],
  ['openapi.json', openApi],
])(
  'docs/schemas/%s is what the zod schemas give (npm run schemas rewrites it)',
  async (name, make) => {
    const text = `${JSON.stringify(make(), null, 2)}\n`;
    await expectPinned(`docs/schemas/${name}`, text, promisesInSchemas);
  },
);

test('every route in the OpenAPI file is one that the server has', async () => {
  const { app } = await openServer();
  for (const [path, methods] of Object.entries(openApi().paths)) {
    for (const method of Object.keys(methods)) {
      expect(app.hasRoute({ method, url: path.replace('{id}', ':id') }), `${method} ${path}`).toBe(
        true,
      );
    }
  }
});

test("the protocol's pages name every message, command, event, setting and error code", () => {
  const typesOf = (union) => union.def.options.map(({ shape }) => shape.type.def.values[0]);
  const names = [
    ...Object.keys(serverMessageSchemas),
    ...Object.keys(settingsRequestSchema.shape),
    ...typesOf(commandSchema),
    ...typesOf(eventSchema),
    ...REFUSAL_CODES,
    ...BYE_CODES,
    ...Object.keys(CAUSE_MESSAGES),
    ...HTTP_ERROR_CODES,
    ...Object.keys(problemSchema.shape.code.def.entries),
  ];
  const pages = ['protocol', 'http', 'errors']
    .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
    .join('\n');
  expect(names.filter((name) => !pages.includes(`\`${name}\``))).toEqual([]);
});
