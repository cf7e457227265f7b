import { layMines, PRESETS, randomFrom } from '@sappers/model';
import { DEFAULT_LIMITS } from '@sappers/protocol';
import { LocalClients, newKeys, Room } from '@sappers/room';
import type { LoadedRoom, NewRoom, RoomServices } from '@sappers/room';
import { RoomClient } from '@sappers/sdk/without-socket';
import { defaultsOf } from '../settings/draft.ts';
import { solo } from '../strings/solo.ts';
import { keepFinished } from './finished-rounds.ts';
import { NoGuessBoards } from './no-guess-boards.ts';
import { compress } from './packing.ts';
import { SavedRoom } from './saved-room.ts';

const ROOM_ID = 'solo';
const FIRST_GAME = { ...PRESETS.beginner, noGuess: true, lives: 1 };

const random = randomFrom((words) => crypto.getRandomValues(words));
const now = (): number => Math.floor(performance.timeOrigin + performance.now());

function servicesWith(boards: NoGuessBoards): RoomServices {
  return {
    limits: DEFAULT_LIMITS,
    clock: {
      now,
      date: () => Date.now(),
      at(time, callback) {
        const timer = setTimeout(callback, time - now());
        return () => clearTimeout(timer);
      },
    },
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    random,
    compress,
    boards: {
      prepare: (settings, job) => boards.prepare(settings, job),
      layAround: (size, first) => layMines(size, random, first),
    },
    think: () => Promise.reject(new Error('Solo has no bots.')),
    log: { level: 'warn', debug: console.debug, warn: console.warn },
  };
}

/**
 * Runs the server's `Room` in the page, for one player. Each step is a microtask, so a move is
 * refereed, saved and answered before the next frame.
 */
export class LocalRoom {
  readonly client: RoomClient;
  /** Whether there was a saved game that could not be opened. */
  readonly hasLostSave: boolean = false;
  readonly #boards = new NoGuessBoards();
  readonly #room: Room;
  readonly #clients: LocalClients;
  readonly #saved: SavedRoom;
  #key = '';
  #isClosed = false;

  /** Opens the saved room, with its round paused, or else a new one. `finished` hears of each round's end. */
  constructor(private readonly finished: () => void) {
    const player = { id: 'you', name: solo.you };
    const fresh = (): NewRoom => {
      const plan = { settings: defaultsOf(FIRST_GAME), minesAsked: null };
      return { id: ROOM_ID, keys: newKeys(random), plan };
    };
    try {
      this.#saved = new SavedRoom();
      const stored = this.#saved.load();
      const loaded = stored && { ...stored, id: ROOM_ID, seq: 1, lines: [], players: [player] };
      this.#room = this.#open(loaded ?? fresh());
    } catch {
      this.hasLostSave = true;
      this.#saved = new SavedRoom();
      this.#room = this.#open(fresh());
    }
    this.#clients = new LocalClients('page', this.#room, () => Promise.resolve());
    this.hold(true);
    const visitor = { player, address: 'here', watching: false, bot: false };
    this.client = new RoomClient(this.#clients.transportFor(visitor), this.#key);
  }

  get isSaved(): boolean {
    return this.#saved.isSaved;
  }

  /** Whether another tab has the game now. Nothing more is saved or answered here. */
  get isTaken(): boolean {
    return this.#saved.isTaken;
  }

  /** Pauses or resumes the round, if its clock has started. */
  hold(isHeld: boolean): void {
    this.#room.hold(isHeld);
  }

  /** Pauses the round and saves it. */
  close(): void {
    this.hold(true);
    this.#publish();
    this.#isClosed = true;
    this.client.close();
    this.#room.close();
    this.#boards.stop();
  }

  #open(source: NewRoom | LoadedRoom): Room {
    this.#key = ('plan' in source ? source : source.state.details).keys.play;
    return new Room(source, servicesWith(this.#boards), {
      changed: () => queueMicrotask(() => this.#publish()),
      claimCells: () => null,
      mostCells: Infinity,
    });
  }

  #publish(): void {
    if (this.#isClosed || this.isTaken) return;
    const { commit, updates } = this.#room.flush();
    if (commit) this.#saved.commit(commit, keepFinished);
    this.#clients.deliver(updates);
    if (commit?.finished?.length) this.finished();
  }
}
