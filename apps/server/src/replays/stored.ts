import { actionSchema, type Action } from '@sappers/model';
import { storedReplaySchema, type StoredReplayHead } from '@sappers/room';
import * as z from 'zod/mini';
import type { Store } from '../store/store.ts';

const listSchema = z.array(actionSchema);

/** A replay without its actions. Counts as a visit. */
export async function loadReplayHead(store: Store, id: string): Promise<StoredReplayHead | null> {
  const json = await store.queries.loadReplay(id);
  return json === null ? null : storedReplaySchema.parse(JSON.parse(json));
}

/** One of the lists in which a replay's actions are stored. */
export const parseActions = (json: string): Action[] => listSchema.parse(JSON.parse(json));
