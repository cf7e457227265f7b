import type { ClientToServer, ServerToClient } from '@sappers/protocol';

/** One connection to a room. It is never reused: the client dials again. */
export interface Transport extends ClientToServer {
  close(): void;
}

export interface TransportListener extends ServerToClient {
  /** The connection failed or broke. */
  lost: () => void;
}

/** Opens a connection. The listener must not be called before this returns, or after `close`. */
export type Dial = (
  target: { key: string; session: string },
  listener: TransportListener,
) => Transport;
