// Rounds that have ended on this device. They wait here until the server has them.
import { resultSchema, timeSchema } from '@sappers/model';
import { uploadSchema } from '@sappers/protocol';
import * as z from 'zod/mini';
import { namesStartingWith, read, remove, WAITING, write } from './device-storage.ts';

/** The latest stays after it is sent, so that its review never needs the server. */
const LATEST = 'latest';

const finishedSchema = z.object({
  ...z.omit(uploadSchema, { ageMs: true }).shape,
  endedAt: timeSchema,
  result: resultSchema,
});
export type Finished = z.infer<typeof finishedSchema>;

/** Waiting rounds that storage refused. They last as long as the page. */
const unsaved = new Map<string, Finished>();
let latest: Finished | null = null;

export function keepFinished(round: Finished): void {
  latest = round;
  if (!write(WAITING + round.id, round)) unsaved.set(round.id, round);
  write(LATEST, round);
}

/** The oldest first. */
export function waitingRounds(): Finished[] {
  const saved = namesStartingWith(WAITING).flatMap((name) => read(name, finishedSchema) ?? []);
  return [...saved, ...unsaved.values()].sort((a, b) => a.endedAt - b.endedAt);
}

export function findWaiting(id: string): Finished | null {
  return unsaved.get(id) ?? read(WAITING + id, finishedSchema);
}

export function findFinished(id: string): Finished | null {
  const known = [findWaiting(id), latest, read(LATEST, finishedSchema)];
  return known.find((round) => round?.id === id) ?? null;
}

export function stopWaiting(id: string): void {
  unsaved.delete(id);
  remove(WAITING + id);
}

/** Takes the game in play too. */
export function eraseSolo(): void {
  unsaved.clear();
  latest = null;
  namesStartingWith('').forEach(remove);
}
