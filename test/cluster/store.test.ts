import { parseConfig } from '@sappers/server';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { joinCluster } from '../../apps/server/src/cluster/cluster.ts';
import { openLog } from '../../apps/server/src/log.ts';
import { FORMAT } from '../../apps/server/src/store/format.ts';
import { connect, openPool } from '../../apps/server/src/store/postgres/connection.ts';
import { preparePostgres } from '../../apps/server/src/store/postgres/postgres-store.ts';
import { migrationContract } from '../support/migration-contract.ts';
import { openScratchSqlite, storeContract } from '../support/store-contract.ts';
import { firstCommit, line, nextCommit } from '../support/store-contract/fixtures.ts';
import { layCable } from './rig/cable.ts';
import { query, startPostgres } from './rig/postgres.ts';

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.close());

/** Its heartbeat is too slow to renew a lease that a test has ended. */
async function openNode(url) {
  const config = parseConfig({ HEARTBEAT_MS: '60000', LEASE_MS: '120000' });
  const { store } = await joinCluster(url, config, openLog('silent'));
  onTestFinished(() => store.close());
  return store;
}

describe('SQLite', () => storeContract(openScratchSqlite));
describe('PostgreSQL', () => storeContract(async () => openNode(await postgres.newDatabase())));

describe('PostgreSQL formats', () =>
  migrationContract(async () => {
    const DATABASE_URL = await postgres.newDatabase();
    return { config: parseConfig({ DATABASE_URL }), open: () => connect(DATABASE_URL) };
  }));

/** The first holds room `a`, in which somebody is playing. */
async function openNodes(count) {
  const url = await postgres.newDatabase();
  const nodes = await Promise.all(Array.from({ length: count }, () => openNode(url)));
  const state = { json: '1', summary: '{}', online: 1, listed: true };
  await nodes[0].commit(firstCommit('a', { state }));
  const expireOwner = () =>
    query(url, 'UPDATE nodes SET expires_at = now() WHERE id IN (SELECT owner FROM rooms)');
  return { url, nodes, expireOwner };
}

test("a live node's room can be neither taken nor written by another", async () => {
  const {
    nodes: [owner, other],
  } = await openNodes(2);
  expect(await other.loadRoom('a')).toBe('elsewhere');
  await expect(other.commit(nextCommit(2, { log: '0' }))).rejects.toThrow("not this node's");
  await owner.commit(nextCommit(2, { log: '2' }));

  owner.releaseRoom('a');
  await expect.poll(() => other.loadRoom('a')).toMatchObject({ seq: 2, log: ['2'] });
});

test('a node that believes it still has a room is fenced off, though its sequence is right', async () => {
  const {
    nodes: [sleeper, heir],
    expireOwner,
  } = await openNodes(2);
  await expireOwner();
  expect(await heir.queries.listPublicRooms(9)).toEqual([]);
  expect(await heir.loadRoom('a')).toMatchObject({ seq: 1 });
  expect(await heir.queries.findKey('a-play')).toMatchObject({ online: 0 });

  expect(sleeper.holdsLease()).toBe(true);
  await expect(sleeper.commit(nextCommit(2, { log: '0' }))).rejects.toThrow("not this node's");
  sleeper.releaseRoom('a');
  await sleeper.ownership.storeReleases();
  await heir.commit(nextCommit(2, { log: '2' }));
  expect(await heir.loadRoom('a')).toMatchObject({ log: ['2'] });
});

test('of nodes that start together and reach for one room together, one gets it', async () => {
  const {
    nodes: [, ...heirs],
    expireOwner,
  } = await openNodes(6);
  await expireOwner();
  const loaded = await Promise.all(heirs.map((heir) => heir.loadRoom('a')));
  expect(loaded.filter((room) => room !== 'elsewhere')).toHaveLength(1);
});

test('a statement that is given up on does not go on waiting in the database', async () => {
  const url = await postgres.newDatabase();
  const [holder, db] = [await connect(url), openPool(url, 1, 1000)];
  onTestFinished(() => Promise.all([holder.close(), db.destroy()]));
  await holder.run('SELECT pg_advisory_lock(1)');
  await expect(sql`SELECT pg_advisory_lock(1)`.execute(db)).rejects.toThrow('timeout');
  await expect.poll(() => query(url, 'SELECT pid FROM pg_locks WHERE NOT granted')).toEqual([]);
});

test('a connection that has gone silent is not used again', async () => {
  const cable = await layCable(postgres.port);
  const url = (await postgres.newDatabase()).replace(`:${postgres.port}/`, `:${cable.port}/`);
  const db = openPool(url, 1, 1000);
  onTestFinished(() => Promise.all([db.destroy(), cable.close()]));
  const backend = async () => (await sql`SELECT pg_backend_pid() AS pid`.execute(db)).rows[0].pid;
  const first = await backend();
  cable.cut();
  await expect(backend()).rejects.toThrow('timeout');
  cable.mend();
  expect(await backend()).not.toBe(first);
});

test('a sweep passes over a row that another node has locked', async () => {
  const {
    url,
    nodes: [node],
  } = await openNodes(1);
  for (const id of ['locked', 'free']) await node.queries.identify(id, { id, name: id });
  const other = await connect(url);
  onTestFinished(other.close);
  await other.run(`BEGIN; SELECT FROM players WHERE id = 'locked' FOR UPDATE`);
  expect(await node.queries.deleteUnvisited(1, 9)).toMatchObject({ players: 1 });
  expect(await node.queries.findPlayer('locked')).not.toBeNull();
});

/** Runs a statement in a transaction that stays open until `blocked` is waiting for it. */
async function whileHolding(url, statement, blocked) {
  const other = await connect(url);
  onTestFinished(other.close);
  await other.run(`BEGIN; ${statement}`);
  const waiting = blocked();
  await expect.poll(() => query(url, 'SELECT pid FROM pg_locks WHERE NOT granted')).not.toEqual([]);
  await other.run('COMMIT');
  await waiting;
}

test("a deletion takes the lines of another node's commit that is under way", async () => {
  const { url, nodes } = await openNodes(1);
  await nodes[0].queries.identify('hash', { id: 'ada', name: 'Ada' });
  const commit = { ...firstCommit('b', { addedLines: [line(1, 'ada')] }), epoch: 1 };
  const write = `SELECT sappers_commit_2('other', $json$${JSON.stringify([commit])}$json$)`;
  await whileHolding(url, write, () => nodes[0].queries.deletePlayer('ada'));
  expect(await query(url, 'SELECT * FROM lines')).toEqual([]);
});

test('a commit stores no lines of a player whose deletion is under way on another node', async () => {
  const { url, nodes } = await openNodes(1);
  await nodes[0].queries.identify('hash', { id: 'ada', name: 'Ada' });
  await whileHolding(url, 'DELETE FROM players', () =>
    nodes[0].commit(nextCommit(2, { addedLines: [line(1, 'ada')] })),
  );
  expect(await query(url, 'SELECT * FROM lines')).toEqual([]);
});

test('other users of the driver in the process still get its own types', async () => {
  const url = await postgres.newDatabase();
  await openNode(url);
  expect(await query(url, 'SELECT 1::bigint AS one')).toEqual([{ one: '1' }]);
});

test('a database from a newer version is refused untouched', async () => {
  const url = await postgres.newDatabase();
  await preparePostgres(url);
  expect(await query(url, 'SELECT version FROM sappers_format')).toEqual([{ version: FORMAT }]);
  await query(url, 'UPDATE sappers_format SET version = 99');
  await expect(openNode(url)).rejects.toThrow(/^DATABASE_URL .* newer version .*format 99/);
  expect(await query(url, 'SELECT version FROM sappers_format')).toEqual([{ version: 99 }]);
  expect(await query(url, 'SELECT id FROM nodes')).toEqual([]);
});

test('a database that cannot be used is named, without its password', async () => {
  const url = `postgres://sappers:hunter2@127.0.0.1:${postgres.port}/missing`;
  await expect(openNode(url)).rejects.toThrow(
    /^DATABASE_URL can't be used: database "missing" does not exist\.$/,
  );
});
