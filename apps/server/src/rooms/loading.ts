import type { ByeCode } from '@sappers/protocol';
import { RETURN_MS, stateSchema, type LoadedRoom } from '@sappers/room';
import type { Services } from '../services.ts';
import { isLarge } from './size.ts';

export type LoadProblem = Extract<
  ByeCode,
  'unknown-room' | 'damaged-room' | 'server-full' | 'unavailable'
>;

/** Takes the room for this node, and reads it. Its round stays packed. Rejects if the store does. */
export async function loadRoom(
  id: string,
  { store, log, clock }: Services,
): Promise<LoadedRoom | LoadProblem> {
  const stored = await store.loadRoom(id);
  if (!stored) return 'unknown-room';
  if (stored === 'elsewhere') return 'unavailable';
  const state = unlessDamaged(id, log, () => stateSchema.parse(JSON.parse(stored.state)));
  if (!state) return 'damaged-room';
  const players = await store.queries.findPlayers(state.seating.seats.map((seat) => seat.id));
  // Outgrowing the main thread writes the state, and that counts as a visit.
  const isMoving = isLarge(state.cells) && clock.date() - stored.visitedAt < RETURN_MS;
  return { ...stored, id, state, players, isMoving };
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
