import { connect, createServer, type Socket } from 'node:net';
import { listenOnLoopback } from './programs.ts';

export interface Cable {
  readonly port: number;
  /** Like a real one, it says nothing: bytes just stop. They arrive late once it is mended. */
  cut(): void;
  mend(): void;
  close(): void;
}

/** A relay to a port on loopback. */
export async function layCable(toPort: number): Promise<Cable> {
  const sockets = new Set<Socket>();
  let delayed: (() => void)[] | null = null;
  const pass = (step: () => void): void => {
    if (delayed) delayed.push(step);
    else step();
  };

  function relay(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on('data', (bytes) => pass(() => void to.write(bytes)));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      pass(() => to.end());
    });
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: toPort, noDelay: true });
    relay(near, far);
    relay(far, near);
  });
  return {
    port: await listenOnLoopback(server),
    cut: () => void (delayed ??= []),
    mend() {
      const steps = delayed ?? [];
      delayed = null;
      for (const step of steps) step();
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
