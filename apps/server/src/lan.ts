import { existsSync } from 'node:fs';
import type { Server } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Bridges and tunnels, which a friend on the same network can't reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|wg)/i;

/** A container's own addresses mean nothing to those outside it. */
export const inContainer = existsSync('/.dockerenv') || existsSync('/run/.containerenv');

export function isLoopback(host: string): boolean {
  return /^(localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?)$/.test(host);
}

/** Where others on the same network reach this server, if they can. */
export function lanUrlOf(server: Server): string | null {
  const bound = server.address();
  if (bound === null || typeof bound === 'string') return null;
  const { address, port } = bound;
  const onAll = address === '::' || address === '0.0.0.0';
  const found = Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find((own) => own.family === 'IPv4' && !own.internal && (onAll || own.address === address));
  return found ? `http://${found.address}:${port}/` : null;
}
