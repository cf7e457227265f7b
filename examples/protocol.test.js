// An integration test to copy: the real server in this process, and a plain Socket.IO client.
// Run it with: node --test examples/protocol.test.js
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { applyEvent, viewOf } from 'sappers/protocol';
import { buildApp } from 'sappers/server';
import { io } from 'socket.io-client';

test('a player joins a room, is refused a flag too many, and clears the board', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'sappers-'));
  const app = await buildApp({ DATA_DIR: folder, LOG_LEVEL: 'error' });
  t.after(async () => {
    await app.close();
    await rm(folder, { recursive: true });
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  // A known layout makes the game repeatable.
  const body = { layout: { rows: ['*...', '....', '*...'], start: 3 } };
  const room = (await app.inject({ method: 'POST', url: '/api/rooms', body })).json();

  const auth = { protocol: 1, token: randomUUID(), session: randomUUID() };
  const socket = io(url, { query: { key: room.id }, auth, reconnection: false });
  t.after(() => socket.disconnect());
  const welcome = await new Promise((resolve) => socket.once('welcome', resolve));
  let view = viewOf(welcome.snapshot);
  let counter = welcome.ack;

  /** Resolves with the code of the refusal, if there is one. */
  async function send(command) {
    socket.emit('command', { n: ++counter, round: view.round.id, ...command });
    for (;;) {
      const [{ ack, refused, events }] = await once(socket, 'update');
      for (const event of events) view = applyEvent(view, event);
      if (ack === counter) return refused?.[0].code;
    }
  }

  await send({ type: 'reveal', cell: 3 });
  await send({ type: 'mark', cell: 0, mark: 'flag' });
  await send({ type: 'mark', cell: 8, mark: 'flag' });
  assert.equal(await send({ type: 'mark', cell: 4, mark: 'flag' }), 'no-flags-left');
  await send({ type: 'chord', cell: 5, flags: [0, 8] });

  assert.equal(view.round.result.outcome, 'won');
});
