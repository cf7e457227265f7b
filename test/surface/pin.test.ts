import { expect, test } from 'vitest';
import { expectPinned, promisesInListing, promisesInSchemas } from './pin.ts';

const command = (type, properties = {}) => ({
  properties: { type: { const: type }, ...properties },
});
const promisesOf = (...oneOf) => promisesInSchemas(JSON.stringify({ oneOf }));

test('a schema keeps its promises when a union gains a member in front', () => {
  const released = promisesOf(command('chat'));
  expect(promisesOf(command('ping'), command('chat'))).toEqual(expect.arrayContaining(released));
});

test('a field that moves to another member of a union is a broken promise', () => {
  const text = { text: { type: 'string' } };
  const released = promisesOf(command('chat', text), command('ping'));
  const later = promisesOf(command('chat'), command('ping', text));
  expect(released.filter((promise) => !later.includes(promise))).toEqual([
    '/oneOf[chat]/properties/text/type: string',
  ]);
});

test('a listing that has lost a line is refused before it can be updated', async () => {
  const pinned = expectPinned('test/surface/listings/settings.txt', 'PORT\n', promisesInListing);
  await expect(pinned).rejects.toThrow('may only gain');
});
