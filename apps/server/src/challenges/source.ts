// How a finished round becomes a challenge.
import { Round, settingsSchema, type Cell, type Settings } from '@sappers/model';
import type { Origin } from '@sappers/protocol';
import { earnsPlace, packedLayoutSchema, unpackLayout } from '@sappers/room';
import type { PackedLayout, StoredReplayHead } from '@sappers/room';
import { parseActions } from '../replays/stored.ts';
import { hashOf } from '../secrets.ts';
import type { StoredChallenge } from '../store/queries/challenges.ts';
import type { Store } from '../store/store.ts';

const ID_BYTES = 8;

/** The challenge that a round is a try at, or would become. Its id tells nothing of the replay's. */
export function challengeIdOf(replayId: string, origin: Origin): string {
  if (origin.kind === 'challenge') return origin.id;
  return Buffer.from(hashOf(`challenge ${replayId}`), 'base64url').toString('hex', 0, ID_BYTES);
}

/** A player has one room for each challenge, and so one try. */
export const tryRoomId = (challengeId: string, playerId: string): string =>
  hashOf(`${challengeId} ${playerId}`).slice(0, 16);

export const parseLayout = ({ layout }: StoredChallenge): PackedLayout =>
  packedLayoutSchema.parse(JSON.parse(layout));

/** Null if there is no such challenge. A daily board is none: its table would have names. */
export async function findChallenge(
  { queries }: Store,
  id: string,
): Promise<{ settings: Settings; layout: PackedLayout } | null> {
  const stored = isId(id) ? await queries.loadChallenge(id) : null;
  if (!stored?.settings) return null;
  const settings = settingsSchema.parse(JSON.parse(stored.settings));
  return { settings, layout: parseLayout(stored) };
}

/** An id comes from a link, and PostgreSQL rejects any text with a NUL in it. */
export const isId = (text: string): boolean => /^[\w-]{1,64}$/.test(text);

/** Stores the challenge, with the round's players as its first tries. Doing so twice is harmless. */
export async function storeChallenge(
  store: Store,
  replayId: string,
  head: StoredReplayHead,
): Promise<void> {
  const { settings: played, origin, layout, cast, result, onDevice } = head;
  const id = challengeIdOf(replayId, origin);
  const settings = { ...played, carryOn: undefined, openBoards: false };
  // Everybody starts where the round did, or the first click could be a mine.
  const start = layout.start ?? (await firstOpenedCell(store, replayId, head));
  const offer = {
    layout: JSON.stringify({ ...layout, start }),
    settings: JSON.stringify(settings),
  };
  await store.queries.offerChallenge(id, offer);

  const placed = result.standings.filter((standing) =>
    earnsPlace({ ...result, standing, onDevice }),
  );
  const idsOf = (seats: readonly { seat: number }[]): string[] =>
    cast.flatMap(({ seat, id }) => (seats.some((other) => other.seat === seat) ? id : []));
  await store.queries.addTries(id, replayId, idsOf(cast), idsOf(placed));
}

/** Not every reveal opens its cell, so the round is played up to the one that started its clock. */
async function firstOpenedCell(
  { queries }: Store,
  replayId: string,
  { settings, layout }: StoredReplayHead,
): Promise<Cell> {
  const round = new Round(settings);
  round.lay(unpackLayout(settings, layout));
  let [list] = await queries.loadActions(replayId, 0, 1);
  for (; list; [list] = await queries.loadActions(replayId, list.seq, 1)) {
    for (const action of parseActions(list.json)) {
      round.apply(action);
      if (action.type === 'move' && round.startedAt !== null) return action.move.cell;
    }
  }
  throw new Error('A round that has ended has no reveal.');
}
