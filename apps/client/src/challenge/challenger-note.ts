// Who sent the link goes with the tab: from a challenge's page into its try, and back.
import { readNote, writeNote } from '../app/history-notes.ts';

export function noteChallenger(id: string, playerId: string): void {
  writeNote('challenger', `${id} ${playerId}`);
}

export function challengerOf(id: string): string | undefined {
  const [noted, playerId] = readNote('challenger')?.split(' ') ?? [];
  return noted === id ? playerId : undefined;
}
