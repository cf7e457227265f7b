import { playAsBot, RoomClient } from '@sappers/sdk/without-socket';
import type { RoomState } from './state.ts';
import type { LocalClients } from './sync/local-clients.ts';

/** Runs a room's bots. Each is an ordinary client, so it can't know or do more than a player. */
export class BotRunner {
  readonly #bots = new Map<string, RoomClient>();

  constructor(
    private readonly state: RoomState,
    private readonly clients: LocalClients,
  ) {}

  /** Starts and stops bots to suit the seats. Call it after they have changed. */
  update(): void {
    const { seats, details, services } = this.state;
    for (const [id, client] of this.#bots) {
      if (seats.ofPlayer(id)) continue;
      this.#bots.delete(id);
      client.close();
    }
    for (const { id, house } of seats.all()) {
      if (!house || this.#bots.has(id)) continue;
      const player = { id, name: house.name };
      const visitor = { player, address: 'built-in', watching: false, bot: true };
      const client = new RoomClient(this.clients.transportFor(visitor), details.current.keys.play);
      this.#bots.set(id, client);
      const { random, think } = services;
      playAsBot(client, { strength: house.strength, random, think });
    }
  }

  stop(): void {
    for (const client of this.#bots.values()) client.close();
  }
}
