import type { NewRoom } from '@sappers/protocol';
import { createRoom, makeSecret, RoomClient, type TransportFactory } from '@sappers/sdk';
import { socketTransport } from '../../packages/sdk/src/socket-transport.ts';

export interface Link {
  readonly serverUrl: string;
  readonly roundTripMs: number;
  readonly lookahead: boolean;
}

/** A player alone in a new room, over a real socket. Each command and update takes half the round trip. */
export async function playerOver(link: Link, settings: NewRoom): Promise<RoomClient> {
  const { serverUrl, roundTripMs, lookahead } = link;
  const open = socketTransport(serverUrl, { token: makeSecret(), lookahead });
  const delayed =
    <Message>(deliver: (message: Message) => void) =>
    (message: Message): void =>
      roundTripMs > 0 ? void setTimeout(deliver, roundTripMs / 2, message) : deliver(message);
  const openSlowly: TransportFactory = (target, listener) => {
    const transport = open(target, { ...listener, update: delayed(listener.update) });
    return { ...transport, command: delayed(transport.command) };
  };
  const client = new RoomClient(openSlowly, (await createRoom(serverUrl, settings)).id);
  await client.until();
  return client;
}
