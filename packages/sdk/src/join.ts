import { parseRoomLink } from '@sappers/protocol';
import { RoomClient } from './room-client.ts';
import { makeSecret } from './secret.ts';
import { socketDial, type Identity } from './socket-dial.ts';

/** Joins the room behind a play link or a watch link. Without a token, as a new player. */
export function joinRoom(link: string, identity: Partial<Identity> = {}): RoomClient {
  const address = parseRoomLink(link);
  if (!address) throw new TypeError('A room link looks like https://example.org/r/k7m2qx9d4f.');
  const token = identity.token ?? makeSecret();
  return new RoomClient(socketDial(address.base, { ...identity, token }), address.key);
}
