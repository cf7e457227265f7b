import { parseRoomLink, serverMessageSchemas } from '@sappers/protocol';
import { makeSecret } from '@sappers/sdk';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';

/** A client with no sdk in the way. It keeps every message, and checks each against its schema. */
export function dialRaw(link, { auth, ...options } = {}) {
  const { base, key } = parseRoomLink(link);
  const identity = { protocol: 1, token: makeSecret(), session: makeSecret(), ...auth };
  const socket = io(new URL(base).origin, {
    query: { key },
    auth: identity,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());

  const messages = [];
  const packets = [];
  /** The names of the messages that were joined up from parts. */
  const sentInParts = [];
  let waiting = [];
  let counter = 0;
  // Socket.IO's own packets hold a random id. Events are those of type 2.
  socket.io.engine.on('data', (packet) => packet.startsWith('2') && packets.push(packet));
  function take(name, body) {
    expect(serverMessageSchemas[name].parse(body)).toEqual(body);
    messages.push({ name, ...body });
    waiting = waiting.filter((check) => !check());
  }
  socket.onAny((name, body) => name !== 'part' && take(name, body));
  const texts = [];
  socket.on('part', ({ name, text, last }, acknowledge) => {
    acknowledge();
    texts.push(text);
    if (!last) return;
    sentInParts.push(name);
    take(name, JSON.parse(texts.splice(0).join('')));
  });

  /** The first message, past or future, that passes. */
  const hear = (passes) =>
    new Promise((resolve) => {
      const check = () => {
        const found = messages.find(passes);
        if (found) resolve(found);
        return found;
      };
      if (!check()) waiting.push(check);
    });

  return {
    socket,
    identity,
    messages,
    packets,
    sentInParts,
    hear,
    first: (name) => hear((message) => message.name === name),
    /** Resolves with the refusal, if there is one. */
    async command(command) {
      const n = ++counter;
      socket.emit('command', { n, round: 1, ...command });
      const { refused } = await hear(({ name, ack }) => name === 'update' && ack >= n);
      return refused?.find((refusal) => refusal.n === n);
    },
  };
}

export async function enterRaw(link, options) {
  const client = dialRaw(link, options);
  return Object.assign(client, { welcome: await client.first('welcome') });
}
