import type { ByeCode } from '@sappers/protocol';
import { playerIdsIn, stateSchema, type LoadedRoom } from '@sappers/room';
import type { Services } from '../services.ts';

export type LoadProblem = Extract<
  ByeCode,
  'unknown-room' | 'damaged-room' | 'server-full' | 'unavailable'
>;

/** Takes the room for this node, and reads it. Its round stays packed. Rejects if the store does. */
export async function loadRoom(
  id: string,
  { store, log }: Services,
): Promise<LoadedRoom | LoadProblem> {
  const stored = await store.loadRoom(id);
  if (!stored) return 'unknown-room';
  if (stored === 'elsewhere') return 'unavailable';
  const state = unlessDamaged(id, log, () => stateSchema.parse(JSON.parse(stored.state)));
  if (!state) return 'damaged-room';
  return { ...stored, id, state, players: await store.queries.findPlayers(playerIdsIn(state)) };
}

/** Null if `read` throws, so that a damaged room fails alone. */
export function unlessDamaged<Value>(
  id: string,
  log: { error(fields: object, message: string): void },
  read: () => Value,
): Value | null {
  try {
    return read();
  } catch (error) {
    log.error({ room: id, err: error }, 'room damaged');
    return null;
  }
}
