import { expect, test } from 'vitest';
import { addressGroupOf } from './address-group.ts';

test.each([
  ['203.0.113.9', '203.0.113.9:50001', '203.0.113.9:50002', '::ffff:203.0.113.9'],
  ['2001:db8::1', '2001:db8::2:1', '[2001:db8::1]', '[2001:db8::3]:50001'],
])('%s counts as one address with its other spellings and ports', (...spellings) => {
  expect(new Set(spellings.map(addressGroupOf)).size).toBe(1);
});

test('neighbours are other addresses', () => {
  const neighbours = ['203.0.113.9:1', '203.0.113.8:1', '[2001:db8::1]:1', '[2001:db8:0:1::1]:1'];
  expect(new Set(neighbours.map(addressGroupOf)).size).toBe(4);
});
