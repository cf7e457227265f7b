import { decodeText } from '@sappers/formats/text';
import { ImpossiblePosition, solve, type Solution } from '@sappers/solver';
import { readBytes } from '../files/read-bytes.ts';
import { Failure } from '../output/failure.ts';
import { print } from '../output/print.ts';
import type { Progress } from '../output/progress.ts';
import { looksLikeJson, readJson } from './positions/json.ts';
import type { FoundPosition } from './positions/position.ts';
import { readText } from './positions/text.ts';
import { makeSolutionText } from './solution-text.ts';

const MOST_MEGABYTES = 64;

export async function solveFile(path: string, json: boolean, progress: Progress): Promise<void> {
  const name = path === '-' ? 'The input' : path;
  const limit = MOST_MEGABYTES * 1024 * 1024;
  const bytes = await readBytes(path, limit);
  if (bytes.length > limit) throw new Failure(`${name} is over ${MOST_MEGABYTES} MB. Split it up.`);

  const text = decodeText(bytes);
  let solved = 0;
  for (const position of looksLikeJson(text) ? readJson(text) : readText(text)) {
    progress.show(`Position ${solved + 1}`);
    const solution = solutionOf(position);
    const gap = solved++ > 0 ? '\n' : '';
    await print(
      json ? makeJson(solution) : gap + makeSolutionText(position.board, solution),
      progress,
    );
  }
  if (solved === 0) {
    throw new Failure(
      `${name} holds no position: no line of {width, height, mines, rows}, ` +
        'and no board under a line such as 30x16/99 or 30x16x99.',
    );
  }
}

function solutionOf({ board, place, doubt = '' }: FoundPosition): Solution {
  try {
    return solve(board);
  } catch (error) {
    if (!(error instanceof ImpossiblePosition)) throw error;
    throw new Failure(`${place}: ${error.message} ${doubt}`.trim());
  }
}

function makeJson({ probabilities, exact }: Solution): string {
  const p = Array.from(probabilities);
  return JSON.stringify(exact ? { p } : { p, estimate: true });
}
