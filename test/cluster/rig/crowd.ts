import { cellCount, type Move, type Random } from '@sappers/model';
import type { RoomSummary } from '@sappers/protocol';
import { createRoom, joinRoom, type RoomClient } from '@sappers/sdk';
import { waitUntil } from './programs.ts';

/** With no limit to its lives, this board outlasts any run. */
const BOARD = { width: 200, height: 200, mines: 10_000, noGuess: false, lives: null };
const MOVE_INTERVAL_MS = 100;

/** Somebody who moves ten times a second whatever happens, and notes what they are told. */
export class SteadyPlayer {
  /** The moves that the server said it had stored, in order. */
  readonly accepted: Move[] = [];
  longestWaitMs = 0;
  /** When the move that was answered last had been made. */
  answeredUpTo = 0;
  #unanswered = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    readonly client: RoomClient,
    private readonly random: Random,
  ) {}

  play(): void {
    this.#timer = setInterval(() => void this.#move(), MOVE_INTERVAL_MS);
  }

  rest(): Promise<void> {
    clearInterval(this.#timer);
    return waitUntil('every move is answered', () => this.#unanswered === 0);
  }

  leave(): void {
    clearInterval(this.#timer);
    this.client.close();
  }

  async #move(): Promise<void> {
    const cell = this.random(cellCount(BOARD));
    const move: Move =
      this.random(4) === 0 ? { type: 'reveal', cell } : { type: 'mark', cell, mark: 'question' };
    const madeAt = performance.now();
    this.#unanswered++;
    const answer = await this.client.send(move);
    this.#unanswered--;
    if (!answer.ok) return;
    this.accepted.push(move);
    this.answeredUpTo = madeAt;
    this.longestWaitMs = Math.max(this.longestWaitMs, performance.now() - madeAt);
  }
}

export interface Party {
  readonly room: RoomSummary;
  /** The first is the host. */
  readonly players: readonly SteadyPlayer[];
}

/** Rooms of three, who are playing once this resolves. */
export async function gatherCrowd(url: string, rooms: number, random: Random): Promise<Party[]> {
  const crowd: Party[] = [];
  while (crowd.length < rooms) {
    const room = await createRoom(url, BOARD);
    const players: SteadyPlayer[] = [];
    while (players.length < 3) {
      const client = joinRoom(room.url);
      await client.until();
      players.push(new SteadyPlayer(client, random));
    }
    crowd.push({ room, players });
  }
  for (const player of playersOf(crowd)) player.play();
  return crowd;
}

export const playersOf = (crowd: readonly Party[]): SteadyPlayer[] =>
  crowd.flatMap(({ players }) => players);

/** Resolves when each player has had a move accepted that they made after this call. */
export function allPlayAgain(crowd: readonly Party[]): Promise<void> {
  const now = performance.now();
  return waitUntil('everybody plays again', () =>
    playersOf(crowd).every(({ answeredUpTo }) => answeredUpTo > now),
  );
}

/** The longest that any move has waited for its answer since the last call. */
export function takeLongestWait(crowd: readonly Party[]): number {
  const players = playersOf(crowd);
  const longest = Math.max(...players.map(({ longestWaitMs }) => longestWaitMs));
  for (const player of players) player.longestWaitMs = 0;
  return longest;
}
