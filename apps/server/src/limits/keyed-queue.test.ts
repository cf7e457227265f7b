import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { KeyedQueue } from './keyed-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("an address's tasks start one by one, past a failed or a late one, and hold up no other's", async () => {
  const queue = new KeyedQueue(100);
  const started = new Map();
  const take = (address, name) =>
    queue.run(address, () => new Promise((...ends) => started.set(name, ends)));
  const startedAfter = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    return [...started.keys()].join(' ');
  };

  const [a, b] = ['a', 'b', 'c', 'd'].map((name) => take('school', name));
  void take('home', 'x');
  expect(await startedAfter(50)).toBe('a x');

  started.get('a')[0]('done');
  expect(await a).toBe('done');
  expect(await startedAfter(0)).toBe('a x b');

  started.get('b')[1](new Error('failed'));
  await expect(b).rejects.toThrow('failed');
  expect(await startedAfter(99)).toBe('a x b c');
  expect(await startedAfter(1)).toBe('a x b c d');
});

test("an address's full queue refuses only its own tasks, and one that is called off makes way", async () => {
  const queue = new KeyedQueue(Infinity, { atOnce: 2, mostWaiting: 1 });
  const started = new Map();
  const take = (address, name, signal) =>
    queue.run(address, () => new Promise((finish) => started.set(name, finish)), signal);
  const unwanted = new AbortController();

  const [a, , c, d] = ['a', 'b', 'c', 'd'].map((name) => take('school', name, unwanted.signal));
  await expect(d).rejects.toThrow('too many');
  void take('home', 'x');
  unwanted.abort();
  await expect(c).rejects.toThrow('called off');
  void take('school', 'e');
  expect([...started.keys()]).toEqual(['a', 'b', 'x']);

  started.get('a')();
  await a;
  expect([...started.keys()]).toEqual(['a', 'b', 'x', 'e']);
});
