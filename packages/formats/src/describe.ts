import { bbbvOf, type BoardSize, type Standing } from '@sappers/model';
import type { GameFile } from './game-file.ts';
import { finalRound } from './replays/replay.ts';

export interface Description extends BoardSize {
  readonly bbbv: number;
  /** Null for a board. */
  readonly game: {
    readonly outcome: 'won' | 'lost' | 'unfinished';
    readonly timeMs: number;
    readonly clicks: number;
    /** Null if the player never revealed a cell. */
    readonly standing: Standing | null;
  } | null;
}

/** Works everything out by the rules, and takes no figure from the file on trust. */
export function describeFile({ layout, replay }: GameFile): Description {
  const { width, height, mines } = layout.minefield;
  const board = { width, height, mines, bbbv: bbbvOf(layout.minefield) };
  if (!replay) return { ...board, game: null };
  const round = finalRound(replay);
  const { outcome, timeMs = 0, standings = [] } = round.result ?? {};
  const game = {
    outcome: outcome === 'won' || outcome === 'lost' ? outcome : ('unfinished' as const),
    timeMs,
    clicks: round.moves,
    standing: standings[0] ?? null,
  };
  return { ...board, game };
}
