import { cellCount, type ModeName, type Move, type Random } from '@sappers/model';
import type { NewRoom, RoomSummary } from '@sappers/protocol';
import { createRoom, joinRoom, type RoomClient } from '@sappers/sdk';
import { waitUntil } from './programs.ts';

/** With no limit to its lives, this board outlasts any run. */
const BOARD = { width: 200, height: 200, mines: 10_000, noGuess: false, lives: null };
/** Rivals play on a known board, and only on its safe cells, each of which is a number. */
const RIVALS_SIDE = 179;
const RIVALS_ROWS = Array.from({ length: RIVALS_SIDE }, (_, y) =>
  Array.from({ length: RIVALS_SIDE }, (_, x) => ((x * y) % 2 === 1 ? '*' : '.')).join(''),
);
const MOVE_INTERVAL_MS = 100;

function roomFor(mode: ModeName): NewRoom {
  return mode === 'coop' ? BOARD : { mode, layout: { rows: RIVALS_ROWS } };
}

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
    const move = this.#chooseMove();
    const madeAt = performance.now();
    this.#unanswered++;
    const answer = await this.client.send(move);
    this.#unanswered--;
    if (!answer.ok) return;
    this.accepted.push(move);
    this.answeredUpTo = madeAt;
    this.longestWaitMs = Math.max(this.longestWaitMs, performance.now() - madeAt);
  }

  #chooseMove(): Move {
    const state = this.client.view?.round.state;
    const cell = state?.mode === 'coop' ? this.random(cellCount(BOARD)) : this.#evenRowCell();
    if (state?.mode === 'hunt') return { type: 'reveal', cell, turn: state.turn?.number ?? 0 };
    return this.random(4) === 0
      ? { type: 'reveal', cell }
      : { type: 'mark', cell, mark: 'question' };
  }

  /** Those rows have no mines. */
  #evenRowCell(): number {
    return 2 * this.random(Math.ceil(RIVALS_SIDE / 2)) * RIVALS_SIDE + this.random(RIVALS_SIDE);
  }
}

export interface Party {
  readonly room: RoomSummary;
  /** The first is the host. */
  readonly players: readonly SteadyPlayer[];
}

/** That many co-op rooms of three, and a duel in each of the other modes. All play once this resolves. */
export async function gatherCrowd(
  url: string,
  rooms: number,
  random: Random,
  duels: readonly ModeName[] = [],
): Promise<Party[]> {
  const crowd: Party[] = [];
  for (const mode of [...Array<ModeName>(rooms).fill('coop'), ...duels]) {
    const room = await createRoom(url, roomFor(mode));
    const players: SteadyPlayer[] = [];
    while (players.length < (mode === 'coop' ? 3 : 2)) {
      const client = joinRoom(room.url);
      await client.until();
      players.push(new SteadyPlayer(client, random));
    }
    if (mode !== 'coop') await players[0]?.client.send({ type: 'start' });
    crowd.push({ room, players });
  }
  for (const player of playersOf(crowd)) player.play();
  return crowd;
}

export const hasRivals = ({ room }: Party): boolean => room.settings.mode !== 'coop';

export const playersOf = (crowd: readonly Party[]): SteadyPlayer[] =>
  crowd.flatMap(({ players }) => players);

/** Resolves when each player has had a move accepted that they made after this call. */
export function allPlayAgain(crowd: readonly Party[]): Promise<void> {
  const now = performance.now();
  return waitUntil('everybody plays again', () =>
    playersOf(crowd).every(({ answeredUpTo }) => answeredUpTo > now),
  );
}

/** The longest that a co-op move has waited since the last call. Rivals also wait for a countdown. */
export function takeLongestWait(crowd: readonly Party[]): number {
  const players = playersOf(crowd.filter((party) => !hasRivals(party)));
  const longest = Math.max(...players.map(({ longestWaitMs }) => longestWaitMs));
  for (const player of players) player.longestWaitMs = 0;
  return longest;
}
