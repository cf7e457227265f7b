import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Reconnection } from './reconnection.ts';

const ONLINE = { state: 'online' };
const DOWN = { state: 'reconnecting', bye: null };

const viewWith = (here, watchers = 0) => ({
  room: { watchers },
  members: ['Ada', 'Bo', 'Cleo'].map((id) => ({ id, online: here.includes(id) })),
});
const BEFORE = viewWith(['Ada', 'Bo'], 2);
const ALONE = viewWith(['Ada']);

let changed;
let reconnection;

beforeEach(() => {
  vi.useFakeTimers();
  changed = vi.fn();
  reconnection = new Reconnection(changed);
  reconnection.follow(ONLINE, BEFORE);
});
afterEach(() => void vi.useRealTimers());

test('an outage is told after two seconds, however many attempts fail, and ends at once', () => {
  for (const ms of [1000, 999]) {
    reconnection.follow(DOWN, BEFORE);
    vi.advanceTimersByTime(ms);
  }
  expect(reconnection.isOutage).toBe(false);
  vi.advanceTimersByTime(1);
  expect([reconnection.isOutage, changed.mock.calls.length]).toEqual([true, 1]);
  reconnection.follow(ONLINE, BEFORE);
  expect(reconnection.isOutage).toBe(false);
});

test('the first to return sees the others as here, until they have had time to follow', () => {
  reconnection.follow(DOWN, BEFORE);
  reconnection.follow(ONLINE, ALONE);
  vi.advanceTimersByTime(1999);
  expect(reconnection.shown(ALONE)).toEqual(BEFORE);
  vi.advanceTimersByTime(1);
  expect(changed).toHaveBeenCalledOnce();
  expect(reconnection.shown(ALONE)).toBe(ALONE);
});

test('a second reconnect straight after the first still hides their absence', () => {
  reconnection.follow(DOWN, BEFORE);
  for (const status of [ONLINE, DOWN, ONLINE]) reconnection.follow(status, ALONE);
  expect(reconnection.shown(ALONE)).toEqual(BEFORE);
});

test('without a reconnect, a player who goes is away at once', () => {
  reconnection.follow(ONLINE, ALONE);
  expect(reconnection.shown(ALONE)).toBe(ALONE);
});
