import { parseRoomLink } from '@sappers/protocol';
import { RoomClient } from './room-client.ts';
import { makeSecret } from './secret.ts';
import { socketTransport, type Identity } from './socket-transport.ts';

/** Joins the room behind a play link or a watch link. Without a token, as a new player. */
export function joinRoom(link: string, identity: Partial<Identity> = {}): RoomClient {
  const address = parseRoomLink(link);
  if (!address) throw new TypeError('A room link looks like https://example.org/r/k7m2qx9d4f.');
  const token = identity.token ?? makeSecret();
  return new RoomClient(socketTransport(address.base, { ...identity, token }), address.key);
}
