import { Board, layMines, PRESETS, type Random, type VisibleBoard } from '@sappers/model';
import { solve, think } from '@sappers/solver';
import { atMost, flags, percentile, type Target } from '../report.ts';
import { seededRandom, shareWithInterval } from '../sampling.ts';

const CORNER = 0;

/** Expert as the classic game lays it: the first cell is safe, but need not open an area. */
function classicExpert(random: Random): Board {
  for (;;) {
    const minefield = layMines(PRESETS.expert, random, null);
    if (!minefield.isMine(CORNER)) return new Board(minefield);
  }
}

/** Plays by the strongest bot's logic. It takes all safe cells at once, which changes no outcome. */
function wins(random: Random, onStuck?: (board: VisibleBoard) => void): boolean {
  const board = classicExpert(random);
  board.reveal(CORNER);
  while (board.status === 'playing') {
    const safe = solve(board).proofs.filter(({ isMine }) => !isMine);
    for (const { cell } of safe) board.reveal(cell);
    if (safe.length > 0) continue;
    onStuck?.(board);
    const plan = think({ board, near: CORNER, mayFlag: false, hunt: null });
    if (!plan) throw new Error('The bot found no move on an unfinished board.');
    board.reveal(plan.move.cell);
  }
  return board.status === 'won';
}

export function measureOdds(): Target[] {
  const random = seededRandom('odds');
  const positions: VisibleBoard[] = [];
  while (positions.length < (flags.quick ? 500 : 3000)) {
    wins(random, ({ cells }) => {
      // A corner with a few numbers in it would flatter the figures.
      const isUnderWay = cells.filter((face) => face <= 8).length >= 30;
      if (isUnderWay) positions.push({ ...PRESETS.expert, cells: cells.slice() });
    });
  }

  let estimates = 0;
  const times = positions.map((board) => {
    const start = performance.now();
    if (!solve(board).exact) estimates++;
    return performance.now() - start;
  });
  return [
    atMost('stuck Expert position: median ms', percentile(times, 0.5), 0.5),
    atMost('stuck Expert position: p99 ms', percentile(times, 0.99), 2.5),
    atMost(`stuck Expert position: estimates among ${positions.length}`, estimates, 0),
  ];
}

export function measureWins(): void {
  const random = seededRandom('wins');
  const games = flags.quick ? 500 : 10_000;
  let won = 0;
  for (let game = 0; game < games; game++) won += Number(wins(random));
  console.log(
    `The hard bot wins ${shareWithInterval(won, games)} of ${games} guessing Expert games.`,
  );
}
