import {
  cellAt,
  centreOf,
  columnOf,
  isOnGrid,
  isWonAtStart,
  Minefield,
  MODES,
  rowOf,
  type Cell,
  type Grid,
} from '@sappers/model';
import { resolveEvening, type EveningRequest, type Limits, type NewRoom } from '@sappers/protocol';
import { packLayout, type RoomPlan } from '@sappers/room';
import { compress } from '../system.ts';

/** A layout that somebody has brought, and what they ask for with it. */
export interface KnownBoard {
  readonly layout: NonNullable<NewRoom['layout']>;
  readonly request: EveningRequest;
  readonly limits: Limits;
}

/** The size of a layout that somebody has brought, or a message that says what is wrong with it. */
export function gridOfRows(rows: readonly string[], limits: Limits): Grid | string {
  const width = rows[0]?.length ?? 0;
  const height = rows.length;
  if (rows.some((row) => row.length !== width)) return 'layout.rows must all have the same length.';
  if (Math.min(width, height) < 2 || Math.max(width, height) > limits.boardSide) {
    return `layout.rows must make a board with sides from 2 to ${limits.boardSide}.`;
  }
  return { width, height };
}

/** A first round on rows that `gridOfRows` has passed, or a message that says why not. */
export function planKnownBoard({ layout, request, limits }: KnownBoard): RoomPlan | string {
  const { rows, start = null } = layout;
  const { noGuess, hard } = request.settings;
  if (noGuess || hard) return 'noGuess cannot be promised for a given layout.';

  const minefield = Minefield.fromRows(rows);
  const { width, height, mines } = minefield;
  const asked = { ...request.settings, width, height, mines, noGuess: false };
  const evening = resolveEvening({ ...request, settings: asked }, limits);
  if (typeof evening === 'string') return evening;
  const { settings } = evening;
  if (settings.mines !== mines) {
    return `layout has ${mines} mines, and the nearest that this mode can play is ${settings.mines}.`;
  }

  const plan = { ...evening, minesAsked: null, origin: { kind: 'known' } } as const;
  if (MODES[settings.mode].start === 'none')
    return { ...plan, layout: packLayout({ minefield, start: null }, compress) };
  if (start !== null && (!isOnGrid(minefield, start) || minefield.isMine(start))) {
    return 'layout.start must be a safe cell of the board.';
  }
  const chosen = chooseStart(minefield, start);
  if (chosen === null) return 'layout is cleared by its first reveal.';
  return { ...plan, layout: packLayout({ minefield, start: chosen }, compress) };
}

/** The wanted cell, else an opening, else a number: the first that doesn't clear the whole board. */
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
  const [centreX, centreY] = [columnOf(minefield, centre), rowOf(minefield, centre)];
  let best: Cell | null = null;
  let bestDistance = Infinity;
  for (let y = 0; y < minefield.height; y++) {
    for (let x = 0; x < minefield.width; x++) {
      const distance = (x - centreX) * (x - centreX) + (y - centreY) * (y - centreY);
      if (distance >= bestDistance) continue;
      const cell = cellAt(minefield, x, y);
      if (minefield.isMine(cell) || !suits(cell)) continue;
      best = cell;
      bestDistance = distance;
    }
  }
  return best;
}
