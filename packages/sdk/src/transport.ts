import type { ClientToServer, ServerToClient } from '@sappers/protocol';

/** One connection to a room. It is never reused: to reconnect, the client opens another. */
export interface Transport extends ClientToServer {
  close(): void;
}

export interface TransportListener extends ServerToClient {
  /** The connection failed or broke. */
  lost: () => void;
  /** Some of a long message has arrived. */
  progress?: () => void;
}

/** Opens a connection. The listener must not be called before this returns, or after `close`. */
export type TransportFactory = (
  target: { key: string; session: string },
  listener: TransportListener,
) => Transport;
