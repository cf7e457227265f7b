import { expect, test } from 'vitest';
import { parseConfig } from './config.ts';

test('an empty setting counts as unset', () => {
  const config = parseConfig({ PORT: '', PUBLIC_URL: ' ', TRUST_PROXY: '' });
  expect(config).toMatchObject({ PORT: 3000, DATA_DIR: './data', LOG_LEVEL: 'info' });
  expect([config.PUBLIC_URL, config.TRUST_PROXY('127.0.0.1', 0)]).toEqual([undefined, false]);
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'games.test'],
  ['PUBLIC_URL', 'ftp://games.test'],
  ['TRUST_PROXY', 'the nice one'],
  ['LOG_LEVEL', 'loud'],
  ['CHAT', 'sometimes'],
  ['MAX_PLAYERS', '0'],
])('%s=%s stops the start with a line that names it', (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+\\.$`));
});

test.each([
  ['true', [true, true]],
  ['1', [true, false]],
  ['loopback, 192.0.2.0/24', [true, true]],
  ['192.0.2.0/24', [false, true]],
])('TRUST_PROXY=%s trusts a local proxy and the one before it: %j', (value, trusted) => {
  const { TRUST_PROXY: trusts } = parseConfig({ TRUST_PROXY: value });
  expect([trusts('127.0.0.1', 0), trusts('192.0.2.9', 1)]).toEqual(trusted);
});
