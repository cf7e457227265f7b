import type { Layout } from '@sappers/model';
import type { Format } from './names.ts';
import type { Note } from './reasons.ts';
import type { Replay } from './replays/replay.ts';

/** A board, and the game that was played on it if the file is a replay. */
export interface GameFile {
  readonly format: Format;
  readonly layout: Layout;
  readonly replay: Replay | null;
  /** As the file gives it: it may hold any character. */
  readonly player: string | null;
  /** What the reader had to assume, or what looks wrong. Show them. */
  readonly notes: readonly Note[];
}

export function boardFile(format: Format, layout: Layout, notes: Note[] = []): GameFile {
  return { format, layout, replay: null, player: null, notes };
}
