import { centreOf, EVERYBODY, HIDDEN } from '@sappers/model';
import type { Cell, Grid, Round, Side } from '@sappers/model';
import { isInArea, type Ahead, type Area } from '@sappers/protocol';
import { Foresight } from '@sappers/solver';
import type { RoundChanges } from '../round/lifecycle.ts';
import type { RoomState } from '../state.ts';
import { areaAround, stillSuits } from './area.ts';
import type { Connection } from './connections.ts';

const LAYERS = 2;
/** A layer takes 13 bytes a cell, so a round with more cells than this gets only one. */
const MOST_CELLS_FOR_ALL_LAYERS = 65_536;

interface Followed {
  readonly foresight: Foresight;
  /** The cells that have become foreseen since the flush before this one. */
  fresh: Cell[];
}

/** Tells players the numbers that they could learn at no risk, so that they needn't wait for them. */
export class LookAhead {
  /** The round that is followed. Null while nobody may have a look-ahead. */
  #round: Round | null = null;
  /** By the side whose board it is. A board is followed from when somebody first asks. */
  readonly #boards = new Map<Side, Followed>();
  #hasStartedOver = false;

  constructor(private readonly state: RoomState) {}

  /** Call it once in each flush, before `takeFor`. */
  follow({ events }: RoundChanges): void {
    const { round, pause } = this.state.lifecycle;
    const isAllowed = round.mode.allowsLookAhead && !this.state.details.current.noLookAhead;
    const isOn = isAllowed && round.isLive && !pause;
    const followed = isOn ? round : null;
    this.#hasStartedOver = followed !== this.#round;
    this.#round = followed;
    if (this.#hasStartedOver) this.#boards.clear();

    for (const event of events) {
      if (event.type !== 'cells') continue;
      const foresight = this.#boards.get(event.board)?.foresight;
      if (foresight)
        event.cells.forEach((cell, nth) => foresight.see(cell, event.faces[nth] ?? HIDDEN));
    }
    for (const board of this.#boards.values()) board.fresh = board.foresight.advance();
  }

  /** Whether a connection's player has moved so far that it needs another area. */
  isBehind({ area, focus, areaFocus }: Connection): boolean {
    if (area === null || focus === null || focus === areaFocus) return false;
    return !stillSuits(this.state.lifecycle.round.settings, area, focus);
  }

  /** What a connection has yet to be told, if anything. Call it for each of them in every flush. */
  takeFor(connection: Connection): Ahead | undefined {
    const { seat, visitor } = connection;
    const round = this.#round;
    const isPlaying = seat !== null && round?.player(seat)?.status === 'playing';
    if (!isPlaying || this.#hasStartedOver) connection.area = null;
    if (!isPlaying || !visitor.lookahead) return undefined;

    const side = round.mode.sharedBoard ? EVERYBODY : (round.sideOf(seat) ?? seat);
    const { foresight, fresh } = this.#follow(round, side);
    const grid = round.settings;
    const before = connection.area;
    const isBehind = this.isBehind(connection);
    connection.areaFocus = connection.focus;
    if (before && !isBehind) {
      const near = fresh.filter((cell) => isInArea(grid, before, cell));
      return near.length > 0 ? { numbers: numbersOf(round, near) } : undefined;
    }

    const area = areaAround(grid, connection.focus ?? round.start ?? centreOf(grid));
    connection.area = area;
    const isNew = (cell: Cell): boolean =>
      !before || !isInArea(grid, before, cell) || fresh.includes(cell);
    return { area, numbers: numbersOf(round, foreseenIn(foresight, grid, area).filter(isNew)) };
  }

  #follow(round: Round, side: Side): Followed {
    const known = this.#boards.get(side);
    if (known) return known;
    const { settings, minefield } = round;
    const board = round.boards.find(({ id }) => id === side);
    if (!board) throw new Error(`Side ${side} has no board.`);
    const layers = this.state.lifecycle.cellsFor() > MOST_CELLS_FOR_ALL_LAYERS ? 1 : LAYERS;
    const visible = { ...settings, cells: board.cells };
    const foresight = new Foresight(visible, layers, (cell) => minefield.numberAt(cell));
    const followed = { foresight, fresh: foresight.advance() };
    this.#boards.set(side, followed);
    return followed;
  }
}

function foreseenIn(foresight: Foresight, grid: Grid, area: Area): Cell[] {
  const cells: Cell[] = [];
  for (let y = area.top; y < area.top + area.height; y++) {
    const first = y * grid.width + area.left;
    for (let cell = first; cell < first + area.width; cell++)
      if (foresight.foresees(cell)) cells.push(cell);
  }
  return cells;
}

function numbersOf({ minefield }: Round, cells: Cell[]): Ahead['numbers'] {
  const numbers: number[] = [];
  for (const cell of cells) numbers.push(cell, minefield.numberAt(cell));
  return numbers;
}
