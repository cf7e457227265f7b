import { expect, test } from 'vitest';
import { makeScreenLink, parseScreenQuery } from './options.ts';

test.each([
  [{ delaySeconds: 0, isTransparent: false }, ''],
  [{ delaySeconds: 600, isTransparent: true }, '?delay=600&transparent'],
])('%o is written as "%s", and read back', (options, query) => {
  const room = 'https://example.org/r/k7m2qx9d4f';
  expect(makeScreenLink(room, options)).toBe(`${room}/screen${query}`);
  expect(parseScreenQuery(query)).toEqual(options);
});

test.each(['', '30s', '-1', '1.5', '1e2', '601'])('a delay of "%s" is refused', (delay) => {
  expect(parseScreenQuery(`?delay=${delay}`)).toBeNull();
});
