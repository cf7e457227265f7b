import { expect, test } from 'vitest';
import { encodePointers, Presence } from './presence.ts';

test("a side's cursors and pings reach that side alone, once they are due", async () => {
  let presence;
  const due = new Promise((resolve) => (presence = new Presence(async () => undefined, resolve)));
  const redOnly = { side: 1, spectators: false };
  presence.moveCursor(1, 10, redOnly);
  presence.moveCursor(1, 11, redOnly);
  presence.ping(2, 20, redOnly);
  expect(presence.takeChanges()).toBeNull();

  await due;
  const changes = presence.takeChanges();

  expect(JSON.parse(encodePointers(changes, 1))).toEqual({ cursors: [1, 11], pings: [2, 20] });
  expect([encodePointers(changes, 3), encodePointers(changes, null)]).toEqual(['', '']);
});
