import { MODES, type ModeName } from '@sappers/model';
import { activitySchema, summarySchema, type Clock } from '@sappers/room';
import { z } from 'zod';
import { parseStored } from '../store/parse-stored.ts';
import type { ListedRoom } from '../store/queries/rooms.ts';
import type { Store } from '../store/store.ts';

/** Quick play looks further than the list shows, since it wants one mode. */
const MOST_SEARCHED = 500;
/** Each costs a query. Somebody who can play in none of them gets a new room. */
const MOST_CHECKED = 10;
/** A stranger is better off in a new room than in a crowd. */
const CROWD = 8;
/** A room is listed once somebody is in it. For this long, a new one is offered without that. */
const ARRIVAL_MS = 5000;

const listedSchema = z.object({ ...summarySchema.shape, ...activitySchema.shape });
const admissionSchema = z.object({
  details: z.object({ public: z.boolean(), locked: z.boolean() }),
  seating: z.object({ banned: z.array(z.string()) }),
  out: z.array(z.string()).default([]),
});

interface OpenedRoom {
  /** Null if it could not be made. */
  readonly key: Promise<string | null>;
  readonly openedAt: number;
  sent: number;
}

/** Finds each visitor a public room in which they will soon be playing. */
export class QuickPlay {
  /** The room that this node opened last for each mode, so that those who press together meet. */
  readonly #newest = new Map<ModeName, OpenedRoom>();

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** Gives a play key. `open` makes a room, if there is none for this player. */
  async findRoom(
    mode: ModeName,
    playerId: string | undefined,
    open: () => Promise<string>,
  ): Promise<string> {
    const { queries } = this.store;
    const suits = async (key: string): Promise<boolean> =>
      admits(await queries.findState(key), playerId);
    const ranked = rank(await queries.listPublicRooms(MOST_SEARCHED), mode);
    for (const { key } of ranked.slice(0, MOST_CHECKED)) if (await suits(key)) return key;

    const newest = this.#newest.get(mode);
    if (newest && this.clock.now() - newest.openedAt < ARRIVAL_MS && newest.sent++ < CROWD) {
      const key = await newest.key;
      if (key !== null && (await this.#isStillOpen(key, mode)) && (await suits(key))) return key;
    }
    const key = open();
    this.#newest.set(mode, { key: key.catch(() => null), openedAt: this.clock.now(), sent: 1 });
    return key;
  }

  /** Its host may have replaced the link or changed the game already. */
  async #isStillOpen(key: string, mode: ModeName): Promise<boolean> {
    const room = await this.store.queries.findKey(key);
    return room?.role === 'play' && rank([{ ...room, key }], mode).length > 0;
  }
}

/**
 * Rooms that are between rounds come first, since a newcomer needn't sit one out there. A room that
 * waits for its host is offered only while a newcomer can join its round at once.
 */
function rank(listed: ListedRoom[], mode: ModeName): ListedRoom[] {
  const between: ListedRoom[] = [];
  const busy: ListedRoom[] = [];
  for (const room of listed) {
    const summary = room.online < CROWD ? parseStored(listedSchema, room.summary) : null;
    if (summary?.settings.mode !== mode) continue;
    const isBetween = summary.phase === 'lobby' || summary.phase === 'ended';
    if (summary.runsItself) (isBetween ? between : busy).push(room);
    else if (!isBetween && !MODES[mode].competitive) busy.push(room);
  }
  return [...between, ...busy];
}

/** Not if it has removed the player, or they are out of its round, or it is gone or damaged. */
function admits(json: string | null, playerId = ''): boolean {
  const state = parseStored(admissionSchema, json ?? '');
  if (!state) return false;
  const { details, seating, out } = state;
  return details.public && !details.locked && ![...seating.banned, ...out].includes(playerId);
}
