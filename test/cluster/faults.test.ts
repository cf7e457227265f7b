import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { seeded } from '../support/seeded.ts';
import { auditWrites, checkMoves, checkWriters, takeoversOf } from './rig/checker.ts';
import { startCluster } from './rig/cluster.ts';
import { allPlayAgain, gatherCrowd, playersOf } from './rig/crowd.ts';
import { FAULTS, inflict } from './rig/faults.ts';
import { query, startPostgres } from './rig/postgres.ts';

const LEASE_MS = 3000;
let postgres;
let cluster;

beforeAll(async () => {
  postgres = await startPostgres();
  cluster = await startCluster(postgres, LEASE_MS, { DRAIN_MS: '1200' });
  await auditWrites(cluster.databaseUrl);
});

afterAll(async () => {
  await cluster?.close();
  await postgres?.close();
});

async function sceneFor(seed, rooms, duels) {
  const random = seeded(seed);
  await query(cluster.databaseUrl, 'TRUNCATE audit');
  const crowd = await gatherCrowd(cluster.url, rooms, random, duels);
  onTestFinished(() => playersOf(crowd).forEach((player) => player.leave()));
  return { cluster, crowd, random };
}

test.each(Object.keys(FAULTS))(
  'no move is lost or doubled, and no race or hunt decided, through %s',
  async (name) => {
    const scene = await sceneFor(name, 2, ['race', 'hunt']);
    await inflict(FAULTS[name], scene);

    const moves = await checkMoves(cluster.url, scene.crowd);
    expect(moves).toMatchObject({ wrongHistories: 0, wrongViews: 0, decidedRounds: 0 });
    expect(moves.acknowledged).toBeGreaterThan(20);
    const { strayWrites, takeovers } = await checkWriters(cluster.databaseUrl);
    expect(strayWrites).toBe(0);
    for (const [nth, { room }] of scene.crowd.entries()) {
      const hasMoved = (await takeoversOf(cluster.databaseUrl, room.id)) > 0;
      if (hasMoved) expect(moves.pauses[nth], room.settings.mode).toBeGreaterThan(0);
    }
    // A database that is back within the lease may find every room where it was.
    if (name !== 'a PostgreSQL restart') expect(takeovers).toBeGreaterThan(0);
  },
);

test('the checker notices a lost move, a doubled move, a wrong view and a second writer', async () => {
  const { crowd } = await sceneFor('checker', 1);
  const [ada, bob, cy] = crowd[0].players;
  const ready = () => ada.accepted.some(({ type }) => type === 'reveal');
  await expect.poll(ready).toBe(true);
  await allPlayAgain(crowd);
  await Promise.all([ada, bob, cy].map((player) => player.rest()));
  ada.accepted.push({ type: 'reveal', cell: 0 });
  bob.accepted.pop();
  cy.client.view.round.boards[0].cells[0] ^= 1;
  expect(await checkMoves(cluster.url, crowd)).toMatchObject({ wrongHistories: 2, wrongViews: 1 });

  const sql = 'UPDATE rooms SET seq = seq + 1 WHERE id IN (SELECT room FROM room_keys WHERE key =';
  await query(cluster.databaseUrl, `${sql} '${crowd[0].room.id}')`);
  expect((await checkWriters(cluster.databaseUrl)).strayWrites).toBe(1);
});

test('the checker notices a round that ended before the host stopped it', async () => {
  const { crowd } = await sceneFor('ended', 0, ['race', 'hunt']);
  await allPlayAgain(crowd);
  const [, hunt] = crowd;
  await hunt.players[1].client.send({ type: 'resign' });
  expect(await checkMoves(cluster.url, crowd)).toMatchObject({ decidedRounds: 1 });
});
