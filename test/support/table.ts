import { makeRows, parseCellName } from '@sappers/model';
import { createRoom, joinRoom, mainBoardOf, makeSecret } from '@sappers/sdk';
import { expect, onTestFinished } from 'vitest';
import { manualClock } from './clock.ts';
import { sizeOf, startServer } from './server.ts';

export const OK = { ok: true };
export const refused = (code) => ({ ok: false, code, message: expect.any(String) });

/** The centre, D3, opens all but the two outer columns. */
export const ROWS = [
  '.......', //
  '*.....*',
  '.......',
  '*.....*',
  '.......',
];
export const LAST_SAFE_CELLS = ['A1', 'A3', 'A5', 'G1', 'G3', 'G5'];

/** A server whose clock stands still, closed when the test ends. */
export async function openServer(options = {}) {
  const clock = manualClock();
  const server = await startServer({ clock, ...options });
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

export const inPhase = (client, phase) => client.until((view) => view.round.phase === phase);

/** The host starts a competitive round, and the countdown passes. */
export async function startRound(clock, host, ...others) {
  expect(await host.send({ type: 'start' })).toEqual(OK);
  await inPhase(host, 'countdown');
  clock.advance(3000);
  await Promise.all([host, ...others].map((client) => inPhase(client, 'running')));
}

export const cellOf = (client, name) => parseCellName(client.view.round.settings, name);

/** Reveals cells by name, one after the other, and gives the last answer. */
export async function reveal(client, ...names) {
  let answer;
  for (const name of names) answer = await client.reveal(cellOf(client, name));
  return answer;
}

export const flag = (client, name) => client.mark(cellOf(client, name), 'flag');

export const rowsOf = (client) => makeRows(mainBoardOf(client.view));

/** Resolves once these clients have heard all that the server has done so far. */
export async function caughtUp(...clients) {
  // The answer to a command comes after every earlier event. This one is refused, or does nothing.
  await Promise.all(clients.map((client) => client.send({ type: 'bomb', cell: 1e9, turn: 1e9 })));
}
