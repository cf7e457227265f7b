// Plays rounds in a real room with no server, and gives the commits that it makes.
import { setTimeout as sleep } from 'node:timers/promises';
import { centreOf, layMines, type BoardSize, type Random } from '@sappers/model';
import { DEFAULT_LIMITS, resolveSettings, type Command } from '@sappers/protocol';
import { newId, newKeys, Room, type RoomCommit, type RoomServices } from '@sappers/room';
import { compress } from '../../apps/server/src/system.ts';
import type { Player } from './players.ts';

export interface Scenario {
  readonly name: string;
  readonly size: BoardSize;
  readonly player: Player;
  /** A round that hasn't been won by then is stopped. */
  readonly mostMoves: number;
  readonly roundsPerRoom: number;
}

/** The commits of one round, and how many moves are in them. */
export interface PlayedRound {
  readonly commits: readonly RoomCommit[];
  readonly moves: number;
}

/** A finished round leaves nothing in the log, so it is written in few commits, to save time. */
const MOVES_PER_COMMIT = 50;
const CONNECTION = 'player';

export function playRoom(scenario: Scenario, playerId: string, random: Random): PlayedRound[] {
  const { size } = scenario;
  let now = Date.now();
  let minefield = layMines(size, random, centreOf(size));
  let moves = 0;
  const services: RoomServices = {
    limits: DEFAULT_LIMITS,
    clock: { now: () => now, date: () => now, at: () => () => undefined },
    sleep,
    random,
    compress,
    boards: { layAround: () => minefield, prepare: () => Promise.reject(new Error('Unused.')) },
    think: () => Promise.resolve(null),
    log: { level: 'silent', debug: () => undefined, warn: console.warn },
    meter: { moved: () => moves++, refused: () => undefined },
  };
  const plan = resolveSettings({ ...size, noGuess: false }, DEFAULT_LIMITS);
  if (!plan.ok) throw new Error(plan.problem.message);
  const keys = newKeys(random);
  const runtime = { changed: () => undefined, claimCells: () => null, mostCells: Infinity };
  const room = new Room({ id: newId(random), keys, plan }, services, runtime);

  let commits: RoomCommit[] = [];
  function flush(): void {
    const { commit } = room.flush();
    if (commit) commits.push(commit);
  }
  flush();
  const visitor = { session: newId(random), address: 'here', watching: false, bot: false };
  room.join(CONNECTION, { ...visitor, player: { id: playerId, name: 'Ada' }, key: keys.play });

  let n = 0;
  const rounds = Array.from({ length: scenario.roundsPerRoom }, (_, before): PlayedRound => {
    const send = (command: Command, round = before + 1): void => {
      // Real players' moves are a median of about 350 ms apart.
      now += 50 + random(600);
      room.receive(CONNECTION, { n: ++n, round, command });
    };
    if (before > 0) send({ type: 'next' }, before);
    flush();
    let sent = 0;
    for (const move of scenario.player(minefield, random)) {
      send(move);
      if (sent++ % MOVES_PER_COMMIT === 0) flush();
      if (sent === scenario.mostMoves) break;
    }
    send({ type: 'stop' });
    flush();
    if (!commits.at(-1)?.finished?.length) throw new Error('A round has not finished.');

    const played = { commits, moves };
    [commits, moves, minefield] = [[], 0, layMines(size, random, centreOf(size))];
    return played;
  });
  room.close();
  return rounds;
}
