// Plays a script against a real server, and gives what each connection heard.
import { createHash } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { createRoom } from '@sappers/sdk';
import { expect } from 'vitest';
import { enterRaw } from '../support/raw-client.ts';
import { openServer } from '../support/table.ts';
import { tokenOf } from './released-store.ts';

export const CONVERSATIONS = new URL('conversations/', import.meta.url);

const USUAL_GUESTS = [{ who: 'ada' }, { who: 'bob' }, { who: 'watcher', key: 'watch' }];
const RANDOM_OR_ENGLISH = ['id', 'player', 'name', 'play', 'watch', 'replay', 'message'];
const LONG_TEXT = 100;

function facesByCell(changes) {
  const pairs = changes.flatMap((cell, index) =>
    index % 2 === 0 ? [[cell, changes[index + 1]]] : [],
  );
  return pairs.sort(([a], [b]) => a - b).join(' ');
}

/** Random ids, names and English are no part of the promise, nor are packing and a flood's order. */
function comparable(message) {
  const json = JSON.stringify(message, (key, value) => {
    if (key === 'changes' || key === 'numbers') return facesByCell(value);
    if (key === 'winners') return value.length;
    if (typeof value !== 'string') return value;
    if (key === 'cells' || key === 'owners')
      return inflateRawSync(Buffer.from(value, 'base64')).toString('hex');
    if (RANDOM_OR_ENGLISH.includes(key)) return '(text)';
    return value.length > LONG_TEXT ? createHash('sha256').update(value).digest('hex') : value;
  });
  return JSON.parse(json);
}

function heardBy({ messages, sentInParts }) {
  const named = (...names) => messages.filter(({ name }) => names.includes(name));
  const updates = named('update');
  expect(updates.map(({ seq }) => seq)).toEqual(updates.map((_, index) => index + 1));
  return comparable({
    welcome: messages[0],
    // Which events share an update is a matter of timing.
    events: updates.flatMap((update) => update.events),
    refused: updates.flatMap((update) => update.refused ?? []),
    troubles: named('problem', 'bye').map(({ name, code, retry }) => [name, code, retry]),
    sentInParts,
  });
}

/**
 * `guests` connect first. Each is `{who, player?, key?, auth?}`, where `who` names the connection.
 * `rows` is the layout of every round. A step is one of:
 *
 * - `{who, command}`, which is answered;
 * - `{who, untaken}`, a command that gets a problem;
 * - `{guest}`, who connects now;
 * - `{waitMs}`;
 * - `{restart: true}`, which ends every connection.
 */
export async function converse({ room: body, rows, guests = USUAL_GUESTS, steps }) {
  const server = await openServer({ layouts: rows && [rows] });
  let keys = { play: (await createRoom(server.url, body)).id };
  const clients = {};
  const connected = () => Object.values(clients).filter(({ socket }) => socket.connected);
  // An answer comes after all that happened before it, so each step is told before the next begins.
  const send = (client, command) => Promise.race([client.command(command), client.first('bye')]);
  const sync = (client) => send(client, { type: 'hint', round: 0 });

  async function connect({ who, player = who, key = 'play', auth }) {
    const identity = { token: tokenOf(player), ...auth };
    clients[who] = await enterRaw(`${server.url}r/${keys[key]}`, { auth: identity });
    keys = { ...clients[who].welcome.snapshot.keys, ...keys };
  }

  for (const guest of guests) await connect(guest);
  for (const { who, command, untaken, guest, waitMs, restart } of steps) {
    if (command) await send(clients[who], command);
    if (untaken) {
      clients[who].socket.emit('command', untaken);
      await clients[who].first('problem');
    }
    if (guest) await connect(guest);
    if (waitMs) {
      server.clock.advance(waitMs);
      await sync(connected()[0]);
    }
    if (restart) {
      await server.restart();
      await expect.poll(connected).toEqual([]);
    }
  }
  for (const client of connected()) await sync(client);
  return Object.fromEntries(Object.entries(clients).map(([who, client]) => [who, heardBy(client)]));
}
