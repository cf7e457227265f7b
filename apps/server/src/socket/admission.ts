import {
  handshakeSchema,
  parseRoomKey,
  PROTOCOL_VERSION,
  type ByeCode,
  type Explanation,
} from '@sappers/protocol';
import type { Player, Visitor } from '@sappers/room';
import type { Socket } from 'socket.io';
import { identify } from '../identify.ts';
import { KeyedQueue } from '../limits/keyed-queue.ts';
import type { RoomHandle, RoomRegistry } from '../rooms/registry.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { KeyMatch } from '../store/queries/rooms.ts';

/** However slow the store is, an address's next handshake starts after this long. */
const QUEUE_TIMEOUT_MS = 50;

/** Why a visitor is turned away, with a message of its own where the usual one won't do. */
export type Rejection = ByeCode | ({ readonly code: ByeCode } & Explanation);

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
  ): Promise<{ handle: RoomHandle; visitor: Visitor } | Rejection> {
    const { auth, query } = socket.handshake;
    if (typeof auth.protocol === 'number' && auth.protocol !== PROTOCOL_VERSION)
      return 'wrong-protocol';
    const handshake = handshakeSchema.safeParse(auth).data;
    if (!handshake || typeof query.key !== 'string') return 'bad-handshake';
    const key = parseRoomKey(query.key);
    if (key === null) return 'unknown-room';

    const found = await this.#queue.run(address, async () =>
      socket.connected ? this.#lookUp(key, handshake.token, address) : 'unavailable',
    );
    if (typeof found === 'string' || 'code' in found) return found;
    const handle = await this.rooms.find(found.match.roomId, address);
    if (typeof handle === 'string') return handle;
    if ('code' in handle) return { ...handle, code: 'server-full' };

    const { player, match } = found;
    const { session, bot = false, lookahead } = handshake;
    const watching = match.role === 'watch' || handshake.watch === true;
    return { handle, visitor: { player, session, address, key, watching, bot, lookahead } };
  }

  async #lookUp(
    key: string,
    token: string,
    address: string,
  ): Promise<{ match: KeyMatch; player: Player } | Rejection> {
    const { store, disk } = this.services;
    const match = await store.queries.findKey(key);
    if (!match) return 'unknown-room';
    const tokenHash = hashOf(token);
    const refusal = disk.refusalFor(address);
    if (refusal && !(await store.queries.findPlayer(tokenHash)))
      return { code: 'server-full', ...refusal.why };
    return { match, player: await identify(this.services, tokenHash, address) };
  }
}
