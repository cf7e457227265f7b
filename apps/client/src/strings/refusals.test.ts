import { ApiError } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { requestFailure } from './errors.ts';
import { exitMessageOf } from './exits.ts';
import { refusalText } from './refusals.ts';

const message = 'The limit is 16.';

test.each(['too-large', 'room-full', 'slow-down', 'not-allowed', 'server-full', 'invalid', 'new'])(
  'a refusal as %s is told in the server’s words, which name the cause and its limit',
  (code) => {
    expect(refusalText({ type: 'addBot' }, { code, message })).toBe(message);
  },
);

test('so are a rationed request and a rationed connection', () => {
  expect(requestFailure(new ApiError(429, 'rate-limited', message))).toBe(message);
  expect(requestFailure(new ApiError(503, 'server-full', message))).toBe(message);
  expect(exitMessageOf({ code: 'server-full', message }).text).toBe(message);
});

test('nobody is told off for asking for what has just happened', () => {
  expect(refusalText({ type: 'next' }, { code: 'wrong-round', message })).toBeNull();
  expect(refusalText({ type: 'start' }, { code: 'round-running', message })).toBeNull();
});
