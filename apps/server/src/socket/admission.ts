import { handshakeSchema, parseRoomKey, PROTOCOL_VERSION, type ByeCode } from '@sappers/protocol';
import { newId, newName, type Player, type Visitor } from '@sappers/room';
import type { Socket } from 'socket.io';
import { KeyedQueue } from '../limits/keyed-queue.ts';
import type { RoomHandle, RoomRegistry } from '../rooms/registry.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { KeyMatch } from '../store/queries/rooms.ts';

/** However slow the store is, an address's next handshake starts after this long. */
const QUEUE_TIMEOUT_MS = 50;

/** Finds the player and the room that a handshake names. */
export class Admission {
  /** Storing a new player delays commits, so an address's visitors are looked up one at a time. */
  readonly #queue = new KeyedQueue(QUEUE_TIMEOUT_MS);

  constructor(
    private readonly rooms: RoomRegistry,
    private readonly services: Services,
  ) {}

  /** Rejects if the store can't be read. */
  async resolve(
    socket: Socket,
    address: string,
  ): Promise<{ handle: RoomHandle; visitor: Visitor } | ByeCode> {
    const { auth, query } = socket.handshake;
    if (typeof auth.protocol === 'number' && auth.protocol !== PROTOCOL_VERSION)
      return 'wrong-protocol';
    const handshake = handshakeSchema.safeParse(auth).data;
    if (!handshake || typeof query.key !== 'string') return 'bad-handshake';
    const key = parseRoomKey(query.key);
    if (key === null) return 'unknown-room';

    const found = await this.#queue.run(address, async () =>
      socket.connected ? this.#lookUp(key, handshake.token) : 'unavailable',
    );
    if (typeof found === 'string') return found;
    const handle = await this.rooms.find(found.match.roomId);
    if (typeof handle === 'string') return handle;

    const { player, match } = found;
    const { session, bot = false } = handshake;
    const watching = match.role === 'watch';
    return { handle, visitor: { player, session, address, key, watching, bot } };
  }

  async #lookUp(
    key: string,
    token: string,
  ): Promise<{ match: KeyMatch; player: Player } | ByeCode> {
    const { store, random } = this.services;
    const match = await store.queries.findKey(key);
    if (!match) return 'unknown-room';
    const newcomer = { id: newId(random), name: newName(random) };
    return { match, player: await store.queries.identify(hashOf(token), newcomer) };
  }
}
