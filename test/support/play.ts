// What players do in a test, over a socket or in memory.
import { makeRows, parseCellName } from '@sappers/model';
import { mainBoardOf } from '@sappers/sdk';
import { expect } from 'vitest';

export const OK = { ok: true };
export const refused = (code, cause, values) => ({
  ok: false,
  code,
  message: expect.any(String),
  ...(cause && { cause: { code: cause, values } }),
});

/** The centre, D3, opens all but the two outer columns. */
export const ROWS = [
  '.......', //
  '*.....*',
  '.......',
  '*.....*',
  '.......',
];
export const LAST_SAFE_CELLS = ['A1', 'A3', 'A5', 'G1', 'G3', 'G5'];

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

/** Opens the start, lets this much time pass, and opens the rest in one burst of commands. */
export async function clear(client, { minefield, start }, clock, tookMs) {
  await client.reveal(start);
  clock.advance(tookMs);
  const cells = [...client.view.round.boards[0].cells.keys()];
  await Promise.all(
    cells.filter((cell) => !minefield.isMine(cell)).map((cell) => client.reveal(cell)),
  );
  return client.view.round;
}
