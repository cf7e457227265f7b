import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, onTestFinished } from 'vitest';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/sqlite-store.ts';
import { challengeContract } from './store-contract/challenges.ts';
import { ADA } from './store-contract/fixtures.ts';
import { playerContract } from './store-contract/players.ts';
import { retentionContract } from './store-contract/retention.ts';
import { roomContract } from './store-contract/rooms.ts';

export async function openScratchSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-'));
  const store = await openSqliteStore(folder);
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  return store;
}

/** What rooms and routes rely on in any store. `open` gives an empty one for the running test. */
export function storeContract(open) {
  async function openWithAda() {
    const store = await open();
    await store.queries.identify('hash', ADA);
    return store;
  }
  describe('rooms', () => roomContract(openWithAda));
  describe('players', () => playerContract(openWithAda));
  describe('challenges', () => challengeContract(openWithAda));
  describe('retention', () => retentionContract(openWithAda));
}
