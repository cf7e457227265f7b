import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const SEGMENT_BYTES = 1200;

/**
 * A TCP proxy to a server on loopback, until the test ends. Like a network's buffers, it takes all
 * that the server writes at once. `carry` is awaited before each segment goes on to the client.
 */
export async function openProxy(server, carry = () => undefined) {
  const pairs = new Set();
  let isHung = false;
  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: new URL(server.url).port, noDelay: true });
    const pair = { near, far, isHung, hasAsked: false };
    pairs.add(pair);
    let carried = Promise.resolve();
    const pass = async (bytes) => {
      for (let start = 0; start < bytes.length && !near.destroyed; start += SEGMENT_BYTES) {
        const segment = bytes.subarray(start, start + SEGMENT_BYTES);
        await carry(segment.length);
        if (!pair.isHung) near.write(segment);
      }
    };
    near.on('data', (bytes) => {
      if (pair.isHung) pair.hasAsked = true;
      else far.write(bytes);
    });
    far.on('data', (bytes) => void (carried = carried.then(() => pass(bytes))));
    far.on('close', () => void carried.then(() => pair.isHung || near.end()));
    near.on('close', () => pairs.delete(pair) && far.destroy());
    for (const socket of [near, far]) socket.on('error', () => undefined);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    listener.close();
    for (const { near } of pairs) near.destroy();
  });

  const url = `http://127.0.0.1:${listener.address().port}/`;
  return {
    url,
    linkTo: (room) => `${url}r/${room.id}`,
    /** The connections on which a client still waits for an answer that will never come. */
    stuck: () => [...pairs].filter(({ hasAsked }) => hasAsked).length,
    /** Nothing passes and nothing closes, ever again, on the connections that are made until `mend`. */
    hang() {
      isHung = true;
      for (const pair of pairs) pair.isHung = true;
    },
    mend: () => void (isHung = false),
  };
}
