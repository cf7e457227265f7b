// How much a database grows for each move of a finished round, beside the first storage format.
import { PRESETS } from '@sappers/model';
import { newId } from '@sappers/room';
import { startPostgres } from '../../test/cluster/rig/postgres.ts';
import { atMost, flags, report, rounded, type Target } from '../report.ts';
import { seededRandom } from '../sampling.ts';
import { replayFirstRelease } from './first-release.ts';
import { flagger, flooder } from './players.ts';
import { playRoom, type PlayedRound, type Scenario } from './rounds.ts';
import { format1Writer, postgresPlace, sqlitePlace, todaysWriter } from './stores.ts';
import type { Place, Writer } from './stores.ts';

const MOST_BYTES_PER_MOVE = 25;
/** A room's own rows grow for its first 20 rounds, as its history fills. */
const WARM_UP_ROUNDS = 20;
const ROUNDS = WARM_UP_ROUNDS + (flags.quick ? 20 : 100);

const { beginner, intermediate, expert } = PRESETS;
interface Case extends Scenario {
  readonly rooms: number;
  /** How many of each room's rounds are stored before the weighing begins. */
  readonly warmUp: number;
  readonly hasTarget: boolean;
}

// The numbers of moves are about those of real players' recorded games.
const EXPERT: Case = {
  name: 'Expert',
  size: expert,
  player: flagger,
  mostMoves: 180,
  rooms: 10,
  roundsPerRoom: ROUNDS,
  warmUp: WARM_UP_ROUNDS,
  hasTarget: true,
};
const CASES: Case[] = [
  EXPERT,
  { ...EXPERT, name: 'Intermediate', size: intermediate, mostMoves: 80 },
  { ...EXPERT, name: 'Beginner', size: beginner, mostMoves: 20, hasTarget: false },
  {
    ...EXPERT,
    name: 'Flood',
    player: flooder,
    mostMoves: 10_000,
    roundsPerRoom: flags.quick ? 3 : 11,
    warmUp: 1,
  },
  {
    ...EXPERT,
    name: 'Expert and its room',
    rooms: 5 * ROUNDS,
    roundsPerRoom: 1,
    warmUp: 0,
    hasTarget: false,
  },
];

interface PlayedRoom {
  readonly playerId: string;
  readonly rounds: readonly PlayedRound[];
}

/** Stores the rooms' rounds side by side, and gives the growth after the first `warmUp` of each. */
async function growthOf(
  place: Place,
  writer: Writer,
  rooms: readonly PlayedRoom[],
  warmUp: number,
): Promise<number> {
  for (const { playerId } of rooms) await writer.addPlayer(playerId);
  const sizes = [await place.bytes()];
  for (let nth = 0; nth < (rooms[0]?.rounds.length ?? 0); nth++) {
    for (let from = 0; from < rooms.length; from += writer.roomsAtOnce) {
      const storing = rooms.slice(from, from + writer.roomsAtOnce).map(async ({ rounds }) => {
        for (const commit of rounds[nth]?.commits ?? []) await writer.commit(commit);
      });
      await Promise.all(storing);
    }
    sizes.push(await place.bytes());
  }
  await writer.close();
  place.remove();
  return (sizes.at(-1) ?? NaN) - (sizes[warmUp] ?? NaN);
}

const random = seededRandom('disk');
const postgres = flags.store === 'sqlite' ? null : await startPostgres('fsync=off');
const databases = new Map<string, () => Promise<Place> | Place>([['SQLite', sqlitePlace]]);
if (postgres) databases.set('PostgreSQL', () => postgresPlace(postgres));
const rows: object[] = [];
const targets: Target[] = [];
try {
  for (const scenario of CASES) {
    const { name, warmUp } = scenario;
    const rooms = Array.from({ length: scenario.rooms }, () => {
      const playerId = newId(random);
      return { playerId, rounds: playRoom(scenario, playerId, random) };
    });
    const counted = rooms.flatMap(({ rounds }) => rounds.slice(warmUp));
    const moves = counted.reduce((sum, round) => sum + round.moves, 0);
    for (const [database, newPlace] of databases) {
      const [first, today] = [await newPlace(), await newPlace()];
      const before = await growthOf(first, await format1Writer(first), rooms, warmUp);
      const bytes = await growthOf(today, await todaysWriter(today), rooms, warmUp);
      rows.push({
        rounds: name,
        database,
        'moves each': rounded(moves / counted.length),
        'bytes a round': rounded(bytes / counted.length),
        'bytes a move': rounded(bytes / moves),
        // Without a warm-up the room's own rows count too, and those aren't written in format 1.
        'in format 1': warmUp > 0 ? rounded(before / moves) : null,
      });
      if (!scenario.hasTarget) continue;
      targets.push(
        atMost(`${name}, ${database}: bytes a move`, bytes / moves, MOST_BYTES_PER_MOVE),
      );
    }
  }
} finally {
  await postgres?.close();
}
console.table(rows);

const { stored, replayed } = await replayFirstRelease();
report([
  ...targets,
  atMost(`of ${stored} first-release rounds, fail to replay`, stored - replayed, 0),
]);
