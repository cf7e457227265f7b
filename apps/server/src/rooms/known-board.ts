import {
  cellCount,
  centreOf,
  columnOf,
  isOnGrid,
  isWonAtStart,
  Minefield,
  MODES,
  rowOf,
  type Cell,
} from '@sappers/model';
import {
  resolveSettings,
  type Limits,
  type NewRoom,
  type SettingsRequest,
} from '@sappers/protocol';
import type { RoundPlan } from './rounds.ts';

/** A first round on a layout that somebody has brought, or a line on why there can't be one. */
export function planKnownBoard(
  { rows, start = null }: NonNullable<NewRoom['layout']>,
  request: SettingsRequest,
  limits: Limits,
): RoundPlan | string {
  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  if (rows.some((row) => row.length !== width)) return 'layout.rows must all have the same length.';
  if (Math.min(width, height) < 2 || Math.max(width, height) > limits.boardSide) {
    return `layout.rows must make a board with sides from 2 to ${limits.boardSide}.`;
  }
  if (request.noGuess || request.hard) return 'noGuess cannot be promised for a given layout.';

  const minefield = Minefield.fromRows(rows);
  const { mines } = minefield;
  const resolution = resolveSettings({ ...request, width, height, mines, noGuess: false }, limits);
  if (!resolution.ok) return resolution.problem.message;
  const { settings } = resolution;
  if (settings.mines !== mines) {
    return `layout has ${mines} mines, and the nearest that this mode can play is ${settings.mines}.`;
  }

  const plan = { settings, minesAsked: null, origin: { kind: 'known' } } as const;
  if (MODES[settings.mode].start === 'none') return { ...plan, layout: { minefield, start: null } };
  if (start !== null && (!isOnGrid(minefield, start) || minefield.isMine(start))) {
    return 'layout.start must be a safe cell of the board.';
  }
  const chosen = chooseStart(minefield, start);
  if (chosen === null) return 'layout is cleared by its first reveal.';
  return { ...plan, layout: { minefield, start: chosen } };
}

/** The wanted cell, else an opening, else a number: the first of them that leaves work to do. */
function chooseStart(minefield: Minefield, wanted: Cell | null): Cell | null {
  const candidates = [
    () => wanted,
    () => mostCentral(minefield, (cell) => minefield.numberAt(cell) === 0),
    () => mostCentral(minefield, (cell) => minefield.numberAt(cell) > 0),
  ];
  for (const find of candidates) {
    const cell = find();
    if (cell !== null && !isWonAtStart(minefield, cell)) return cell;
  }
  return null;
}

function mostCentral(minefield: Minefield, suits: (cell: Cell) => boolean): Cell | null {
  const centre = centreOf(minefield);
  let best: Cell | null = null;
  let bestDistance = Infinity;
  for (let cell = 0; cell < cellCount(minefield); cell++) {
    if (minefield.isMine(cell) || !suits(cell)) continue;
    const across = columnOf(minefield, cell) - columnOf(minefield, centre);
    const down = rowOf(minefield, cell) - rowOf(minefield, centre);
    const distance = across * across + down * down;
    if (distance >= bestDistance) continue;
    best = cell;
    bestDistance = distance;
  }
  return best;
}
