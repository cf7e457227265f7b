// A challenge as one viewer may know it. Like a room's view, it is built up and never cut down.
import { settingsSchema } from '@sappers/model';
import type { Challenge, NamedTry, OwnChallenge, Try } from '@sappers/protocol';
import { hasCleared } from '@sappers/room';
import type { StoredTry } from '../store/queries/challenges.ts';
import type { Store } from '../store/store.ts';

const MOST_LISTED = 50;
const MOST_GHOSTS = 4;
const MOST_OWN = 12;

export function describeTry({ place, isLate, record }: StoredTry): Try {
  const { timeMs, score, hits, hints } = record.standing;
  return {
    cleared: hasCleared(record),
    timeMs,
    place,
    score,
    hits,
    hints,
    ...(record.paused && { paused: true }),
    ...(isLate && { late: true }),
    ...(record.origin.kind === 'known' && { known: true }),
    ...(record.onDevice && { onDevice: true }),
    replay: record.replay,
  };
}

const describeNamedTry = (stored: StoredTry): NamedTry => {
  return { player: stored.player, name: stored.name, ...describeTry(stored) };
};

/** All that may be told of a try to somebody who has yet to make theirs. */
function endingOf({ player, name, cleared, timeMs, paused, known, onDevice }: NamedTry): Ending {
  return { player, name, cleared, timeMs, paused, known, onDevice };
}
type Ending = NonNullable<Challenge['challenger']>;

export async function findChallenger(
  { queries }: Store,
  id: string,
  by: string | undefined,
): Promise<Ending | null> {
  const stored = by === undefined ? null : await queries.findTry(id, by);
  return stored && endingOf(describeNamedTry(stored));
}

/** Public ids: who is asking, and who sent them the link. */
export interface Viewer {
  readonly playerId: string | undefined;
  readonly by: string | undefined;
}

export async function describeTable(
  { queries }: Store,
  id: string,
  { playerId, by }: Viewer,
  paceOf: (replayId: string, playerId: string) => Promise<number[] | null>,
): Promise<Omit<Challenge, 'id' | 'url' | 'settings'>> {
  const table = (await queries.listTries(id, MOST_LISTED)).map(describeNamedTry);
  for (const wanted of [playerId, by]) {
    if (wanted === undefined || table.some(({ player }) => player === wanted)) continue;
    const stored = await queries.findTry(id, wanted);
    if (stored) table.push(describeNamedTry(stored));
  }
  table.sort(compareTries);
  const own = table.find(({ player }) => player === playerId) ?? null;
  const challenger = table.find(({ player }) => player === by);

  // A paused try has no true pace: its clock left the thinking out.
  const candidates = new Set([challenger ?? [], table].flat());
  const rivals = [...candidates].filter((rival) => rival !== own && !rival.paused);
  const ghosts = [];
  for (const rival of rivals.slice(0, MOST_GHOSTS)) {
    const pace = await paceOf(rival.replay, rival.player);
    if (pace) ghosts.push({ ...endingOf(rival), pace });
  }
  return {
    tries: (await queries.countTries(id)).tries,
    challenger: challenger ? endingOf(challenger) : null,
    ghosts,
    own,
    table: own && table,
  };
}

export async function listOwnChallenges(
  { queries }: Store,
  playerId: string,
): Promise<OwnChallenge[]> {
  const listed = [];
  for (const { id, settings } of await queries.listChallengesOf(playerId, MOST_OWN)) {
    const own = await queries.findTry(id, playerId);
    if (!own) continue;
    const { tries } = await queries.countTries(id);
    const parsed = settingsSchema.parse(JSON.parse(settings));
    listed.push({ id, settings: parsed, tries, own: describeTry(own) });
  }
  return listed;
}

/** By place, and those without one by how far they got. Their times decide nothing. */
function compareTries(one: NamedTry, other: NamedTry): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (one.place ?? last) - (other.place ?? last) || other.score - one.score;
}
