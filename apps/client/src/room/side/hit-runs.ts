import type { Line } from '@sappers/protocol';

const SHORTEST_RUN = 3;

/** A line of the chat as it is shown: one line, or the last of a run of hit mines. */
export interface Entry {
  readonly line: Line;
  /** The whole run that the line stands for. */
  readonly run?: readonly Line[];
}

/** Folds each run of "hit a mine" into one entry, so that a large room's chat stays readable. */
export function foldHitRuns(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  let run: Line[] = [];
  for (const [index, line] of lines.entries()) {
    run.push(line);
    if (line.kind === 'hit' && lines[index + 1]?.kind === 'hit') continue;
    if (run.length >= SHORTEST_RUN) entries.push({ line, run });
    else entries.push(...run.map((single) => ({ line: single })));
    run = [];
  }
  return entries;
}
