import type { ServerMessageName } from './events.ts';

/**
 * A piece of a long message, for a client that has set `parts` in its handshake. The client
 * acknowledges each one. Joined up to the `last`, their texts are the JSON of the message `name`.
 */
export interface Part {
  readonly name: ServerMessageName;
  readonly text: string;
  readonly last: boolean;
}
