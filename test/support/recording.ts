// For tests that play twice, with one secret changed, and compare every byte that is sent.
import { isDeepStrictEqual } from 'node:util';
import { enterRaw } from './raw-client.ts';
import { seeded } from './seeded.ts';
import { openServer } from './table.ts';

// Alike up to the wall of mines in column G. Behind it they differ in their openings and 3BV.
export const ONE = [
  '......**..', //
  '*.....**..',
  '...S..*...',
  '*.....*...',
  '......*...',
];
export const OTHER = [
  '......*...', //
  '*.....*.*.',
  '...S..*...',
  '*.....*...',
  '......*..*',
];

/** A server that deals `rows`, and whose ids and links are the same every time. */
export async function openRepeatable(rows) {
  const env = { PUBLIC_URL: 'http://sappers.test' };
  const { url, clock } = await openServer({ layouts: [rows], random: seeded('ids'), env });
  const linkTo = (key) => `${url}r/${key}`;
  return { url, clock, linkTo, come: (key, auth) => enterRaw(linkTo(key), { auth }) };
}

const hearPhase = (client, phase) =>
  client.hear(({ events }) => events?.some(({ round }) => round?.phase === phase));

export async function passCountdown(clock, client) {
  clock.advance(3000);
  await hearPhase(client, 'running');
}

export async function startRaw(clock, host) {
  await host.command({ type: 'start' });
  await hearPhase(host, 'countdown');
  await passCountdown(clock, host);
}

/** All that each of these raw clients has been sent so far, by name. */
export async function packetsOf(clients) {
  const heard = {};
  for (const [name, client] of Object.entries(clients)) {
    // Its refusal comes after every earlier event.
    await client.command({ type: 'hint', round: 0 });
    heard[name] = [...client.packets];
  }
  return heard;
}

/** The names under which two recordings differ. */
export const differing = (one, other) =>
  Object.keys(one).filter((name) => !isDeepStrictEqual(one[name], other[name]));
