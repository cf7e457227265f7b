import { centreOf, EVERYBODY, HIDDEN, type Cell, type Round, type Side } from '@sappers/model';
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
  isBehind({ area, focus }: Connection): boolean {
    const grid = this.state.lifecycle.round.settings;
    return area !== null && focus !== null && !stillSuits(grid, area, focus);
  }

  /** What a connection has yet to be told, if anything. Call it for each of them in every flush. */
  takeFor(connection: Connection): Ahead | undefined {
    const { seat, visitor } = connection;
    const round = this.#round;
    const isPlaying = seat !== null && round?.player(seat)?.status === 'playing';
    if (!isPlaying || this.#hasStartedOver) connection.area = null;
    if (!isPlaying || !visitor.lookahead) return undefined;

    const { settings: grid, minefield } = round;
    const { foresight, fresh } = this.#follow(
      round,
      round.mode.sharedBoard ? EVERYBODY : (round.sideOf(seat) ?? seat),
    );
    const before = connection.area;
    const hasMoved = before === null || this.isBehind(connection);
    const area = hasMoved
      ? areaAround(grid, connection.focus ?? round.start ?? centreOf(grid))
      : before;
    connection.area = area;

    const numbers: number[] = [];
    const wasCovered = (cell: Cell): boolean => before !== null && isInArea(grid, before, cell);
    for (const cell of fresh) {
      if (wasCovered(cell) && isInArea(grid, area, cell))
        numbers.push(cell, minefield.numberAt(cell));
    }
    if (!hasMoved) return numbers.length > 0 ? { numbers } : undefined;
    forEachIn(grid.width, area, (cell) => {
      if (foresight.foresees(cell) && !wasCovered(cell))
        numbers.push(cell, minefield.numberAt(cell));
    });
    return { area, numbers };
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

function forEachIn(boardWidth: number, area: Area, visit: (cell: Cell) => void): void {
  for (let y = area.top; y < area.top + area.height; y++) {
    const first = y * boardWidth + area.left;
    for (let cell = first; cell < first + area.width; cell++) visit(cell);
  }
}
