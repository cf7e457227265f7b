import { setTimeout as delay } from 'node:timers/promises';
import type { Random } from '@sappers/model';
import { createRoom, joinRoom, type RoomClient } from '@sappers/sdk';
import type { Cluster } from '../../test/cluster/rig/cluster.ts';
import { readMetric } from '../metrics.ts';
import { rounded } from '../report.ts';

const ROOMS = 50;
const PLAYERS_EACH = 4;
const CELLS = 256;
/** A player's cursor moves five times a second, and every fifth time they make a move. */
const TICK_MS = 200;
const TICKS_PER_MOVE = 5;

/** The CPU that a player costs their room's owner, and the node that passes their connection on. */
export async function measurePlayerCost(
  { nodes }: Cluster,
  seconds: number,
  random: Random,
): Promise<void> {
  const [owner = '', peer = ''] = nodes.map(({ server }) => server.url);
  const players: RoomClient[] = [];
  for (let room = 0; room < ROOMS; room++) {
    const { id } = await createRoom(owner, { noGuess: false });
    const party = Array.from({ length: PLAYERS_EACH }, () => joinRoom(`${peer}r/${id}`));
    await Promise.all(party.map((player) => player.until()));
    players.push(...party);
  }

  async function play(player: RoomClient): Promise<void> {
    await delay(random(TICK_MS * TICKS_PER_MOVE));
    for (let tick = 0; player.status.state !== 'closed'; tick++) {
      const cell = random(CELLS);
      player.point(cell);
      if (tick % TICKS_PER_MOVE === 0) void player.mark(cell, random(2) ? 'question' : 'none');
      await delay(TICK_MS);
    }
  }
  const cpuSeconds = (url: string): Promise<number> => readMetric(url, 'process_cpu_seconds_total');
  async function cost(url: string): Promise<number> {
    const before = await cpuSeconds(url);
    await delay(seconds * 1000);
    return rounded((((await cpuSeconds(url)) - before) * 1000) / seconds / players.length);
  }

  const playing = Promise.all(players.map(play));
  await delay(seconds * 1000);
  const [owning, passing] = await Promise.all([cost(owner), cost(peer)]);
  for (const player of players) player.close();
  await playing;
  console.log(`CPU a second for a player: ${owning} ms on the owner, ${passing} ms on the hop.`);
}
