import { createRoom, joinRoom, makeSecret } from '@sappers/sdk';
import { onTestFinished } from 'vitest';
import { manualClock } from './clock.ts';
import { ROWS } from './play.ts';
import { sizeOf, startServer } from './server.ts';

export * from './play.ts';

/** A server whose clock stands still and that never counts as busy, closed when the test ends. */
export async function openServer(options = {}) {
  const clock = manualClock();
  const server = await startServer({ clock, loopLoad: () => 0, ...options });
  onTestFinished(() => server.close());
  return Object.assign(server, { clock });
}

/** Somebody on the sdk, who is in the room once this resolves. */
export async function enter(link, identity = {}) {
  const token = identity.token ?? makeSecret();
  const client = joinRoom(link, { ...identity, token });
  onTestFinished(() => client.close());
  await client.until();
  return Object.assign(client, { token });
}

/** The code with which the server turns this visitor away. */
export async function turnedAway(link, identity) {
  const error = await enter(link, identity).then(
    () => null,
    (closed) => closed,
  );
  return error?.bye.code;
}

/** A server with one room on `rows`, and that many players in it. The first is the host. */
export async function openRoom({ rows = ROWS, players = 2, server: options, ...settings } = {}) {
  const server = await openServer({ layouts: [rows], ...options });
  const room = await createRoom(server.url, { ...sizeOf(rows), noGuess: false, ...settings });
  const clients = [];
  while (clients.length < players) clients.push(await enter(room.url));
  await Promise.all(
    clients.map((client) => client.until((view) => view.members.length === players)),
  );
  const watchLink = clients[0] && `${server.url}r/${clients[0].view.keys.watch}`;
  return { server, clock: server.clock, room, clients, watchLink };
}
