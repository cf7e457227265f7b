import type { GameFile } from '@sappers/formats';

export interface OpenedFile {
  readonly file: GameFile;
  /** Null for pasted text. */
  readonly name: string | null;
}

/** The last file that was opened. It is never uploaded, so it lasts only as long as the page. */
export const opened: { current: OpenedFile | null } = { current: null };
