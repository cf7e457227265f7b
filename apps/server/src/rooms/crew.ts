import { serverMessageSchemas as schemas, type ServerMessageName } from '@sappers/protocol';
import { playAsBot, RoomClient, type TransportFactory, type TransportListener } from '@sappers/sdk';
import type { Link, Visitor } from './link.ts';
import type { Room } from './room.ts';

/** Runs a room's bots. Each is an ordinary client, so it can't know or do more than a player. */
export class Crew {
  readonly #clients = new Map<string, RoomClient>();

  constructor(private readonly room: Room) {}

  /** Call after any change of seats. */
  follow(): void {
    const { seats, details, services } = this.room.state;
    for (const [id, client] of this.#clients) {
      if (seats.ofPlayer(id)) continue;
      this.#clients.delete(id);
      client.close();
    }
    for (const { id, house } of seats.all()) {
      if (!house || this.#clients.has(id)) continue;
      const client = new RoomClient(
        dialWithin(this.room, { id, name: house.name }),
        details.keys.play,
      );
      this.#clients.set(id, client);
      playAsBot(client, {
        strength: house.strength,
        random: services.random,
        think: services.think,
      });
    }
  }

  stop(): void {
    for (const client of this.#clients.values()) client.close();
  }
}

/** Like a socket, it never calls across while the other side is in the middle of something. */
function dialWithin(room: Room, player: Visitor['player']): TransportFactory {
  return ({ key, session }, listener) => {
    let isOpen = true;
    const soon = (step: () => void): void =>
      queueMicrotask(() => {
        if (isOpen) step();
      });
    const link: Link = {
      send: (name, json) => soon(() => deliver(listener, name, JSON.parse(json))),
      close: () => soon(listener.lost),
    };
    room.join(link, {
      player,
      session,
      address: 'within',
      key,
      watching: false,
      bot: true,
    });
    return {
      command: (command) =>
        soon(() => room.receive(link, { n: command.n, round: command.round, command })),
      pointer: (pointer) => room.point(link, pointer),
      close() {
        isOpen = false;
        queueMicrotask(() => room.disconnect(link));
      },
    };
  };
}

function deliver(listener: TransportListener, name: ServerMessageName, message: unknown): void {
  if (name === 'welcome') listener.welcome(schemas.welcome.parse(message));
  else if (name === 'update') listener.update(schemas.update.parse(message));
  else if (name === 'pointers') listener.pointers(schemas.pointers.parse(message));
  else if (name === 'problem') listener.problem(schemas.problem.parse(message));
  else listener.bye(schemas.bye.parse(message));
}
