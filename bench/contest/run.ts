// How often a fast blind clicker beats a slow careful player at Contest, by what a mine costs.
import { CONTEST_FREEZE_MS, PRESETS, type BoardSize } from '@sappers/model';
import { atMost, flags, report, rounded } from '../report.ts';
import { seededRandom } from '../sampling.ts';
import { careful, clicker, newContest, simulate, type Price } from './simulate.ts';

const ROUNDS = flags.quick ? 40 : 400;
const BOARDS = ['beginner', 'intermediate', 'expert'] as const;
const MULTIPLES = [0, 0.5, 1, 1.5, 2];
const MOST_CLICKER_WINS = 5;

/** In percent. A draw counts for the clicker. */
function clickerWins(size: BoardSize, price: Price): number {
  const random = seededRandom('contest');
  let wins = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [blind = 0, slow = 0] = simulate(size, price, [clicker, careful], random);
    if (blind >= slow) wins++;
  }
  return rounded((100 * wins) / ROUNDS);
}

function rowFor(name: (typeof BOARDS)[number], freezeMs: number): object {
  const size = PRESETS[name];
  const breakEven = (size.width * size.height - size.mines) / size.mines;
  const wins = MULTIPLES.map((multiple): [string, number] => [
    `${multiple}x`,
    clickerWins(size, { penalty: Math.ceil(multiple * breakEven), freezeMs }),
  ]);
  return { board: name, freezeMs, ...Object.fromEntries(wins) };
}

console.log(`Clicker's wins in % of ${ROUNDS} rounds, by the penalty over safe cells per mine`);
console.table(BOARDS.flatMap((name) => [rowFor(name, 0), rowFor(name, CONTEST_FREEZE_MS)]));

report(
  BOARDS.map((name) => {
    const { state } = newContest(PRESETS[name], null);
    const penalty = state.mode === 'contest' ? state.penalty : NaN;
    const wins = clickerWins(PRESETS[name], { penalty: null, freezeMs: CONTEST_FREEZE_MS });
    return atMost(
      `${name}, at ${penalty} points a mine: clicker's wins, %`,
      wins,
      MOST_CLICKER_WINS,
    );
  }),
);
