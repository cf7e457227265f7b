import {
  COUNTDOWN_MS,
  isRevealable,
  Round,
  type BoardSize,
  type Cell,
  type Move,
  type Random,
  type Settings,
  type VisibleBoard,
} from '@sappers/model';
import { generateNoGuess, planNearby, playOut, think } from '@sappers/solver';

/** Chooses a move, and says how long it takes to make. */
export type Style = (
  board: VisibleBoard,
  cursor: Cell,
  random: Random,
) => { move: Move; ms: number };

export interface Price {
  /** Null for the mode's own. */
  readonly penalty: number | null;
  readonly freezeMs: number;
}

/** The slowest bot's pace, without its slips. */
export const careful: Style = (board, cursor, random) => {
  const plan =
    planNearby(board, cursor, true) ?? think({ board, near: cursor, mayFlag: true, hunt: null });
  if (!plan) throw new Error('No move is left on an unfinished board.');
  const play = playOut(plan, board, { strength: 'easy', random, cursor, isRival: false });
  return { move: play.move, ms: play.lookMs + play.travelMs };
};

/** Ten blind reveals a second. */
export const clicker: Style = (board, _, random) => {
  for (;;) {
    const cell = random(board.cells.length);
    if (isRevealable(board.cells[cell] ?? 0)) return { move: { type: 'reveal', cell }, ms: 100 };
  }
};

/** A player's next move, and when it lands. */
interface Turn {
  readonly seat: number;
  readonly style: Style;
  readonly move: Move;
  readonly at: number;
}

/** The round sees moves this far apart, so that its own freeze is over and ours can be varied. */
const ROUND_STEP_MS = 60_000;

export function newContest(size: BoardSize, penalty: number | null): Round {
  const settings: Settings = {
    ...size,
    mode: 'contest',
    noGuess: true,
    hard: false,
    lives: null,
    hints: false,
    suddenDeath: false,
    openBoards: false,
  };
  return new Round(settings, penalty === null ? undefined : { mode: 'contest', penalty });
}

/** Plays one Contest to its end, and returns each style's score. */
export function simulate(size: BoardSize, price: Price, styles: Style[], random: Random): number[] {
  const round = newContest(size, price.penalty);
  const layout = generateNoGuess(size, { hard: false, random });
  round.lay(layout);
  round.apply({ type: 'begin', at: 0, seats: styles.map((_, index) => index + 1) });
  round.apply({ type: 'deadline', at: COUNTDOWN_MS });

  const turnOf = (seat: number, style: Style, cursor: Cell, from: number): Turn => {
    const cells = round.boardsSeenBy(seat)[0]?.cells ?? new Uint8Array();
    const { move, ms } = style({ ...size, cells }, cursor, random);
    return { seat, style, move, at: from + ms };
  };

  const turns = styles.map((style, index) => turnOf(index + 1, style, layout.start ?? 0, 0));
  for (let step = 1; ; step++) {
    const turn = turns.reduce((first, other) => (other.at < first.at ? other : first));
    const { seat, style, move, at } = turn;
    const hitsBefore = round.player(seat)?.hits;
    round.apply({ type: 'move', at: step * ROUND_STEP_MS, seat, move });
    if (round.result) return round.players.map(({ score }) => score);
    const freezeMs = round.player(seat)?.hits === hitsBefore ? 0 : price.freezeMs;
    turns[seat - 1] = turnOf(seat, style, move.cell, at + freezeMs);
  }
}
