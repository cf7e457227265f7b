import { Board, type BoardOptions, type Reveal } from '../board.ts';
import { cellCount, type Cell } from '../grid.ts';
import type { Layout, Minefield } from '../minefield.ts';
import { HIDDEN, type Face } from '../visible.ts';
import type { Change } from './changes.ts';
import { NOBODY, type Seat } from './numbers.ts';
import { areTeammates, type Player, type Progress } from './player.ts';
import type { Settings } from './settings.ts';
import { EVERYBODY, type Audience, type Side } from './sides.ts';

/** A board's faces, and the seat that gave each cell its face. */
export interface OwnedCells {
  /** The side that plays this board, which is `EVERYBODY` if it is shared. */
  readonly id: Side;
  readonly cells: Uint8Array;
  readonly owners: Uint16Array;
}

export interface BoardInPlay extends OwnedCells {
  readonly board: Board;
  readonly audience: Audience;
}

/** A mark over a shared board, and who set it. */
export interface Note {
  readonly face: Face;
  readonly by: Seat;
}

/** Games from other programs are replayed with no cap on flags. */
export type RoundOptions = Pick<BoardOptions, 'flagCap'>;

/** The players and boards of a round, for its mode to work on. It records each change. */
export class RoundContext {
  readonly settings: Settings;
  readonly players = new Map<Seat, Player>();
  readonly boards = new Map<Side, BoardInPlay>();
  /** Marks that only their side sees, over a shared board. */
  readonly notes = new Map<Side, Map<Cell, Note>>();
  layout: Layout | null = null;
  startedAt: number | null = null;
  changes: Change[] = [];
  readonly #teamSides = new Map<Seat, Side>();
  readonly #isCompetitive: boolean;
  readonly #options: RoundOptions;

  constructor(settings: Settings, isCompetitive: boolean, options: RoundOptions) {
    this.settings = settings;
    this.#isCompetitive = isCompetitive;
    this.#options = options;
  }

  get minefield(): Minefield {
    if (!this.layout) throw new Error('The mines have not been laid.');
    return this.layout.minefield;
  }

  everyone(): Progress[] {
    return Array.from(this.players.values(), (player) => player.progress);
  }

  anyonePlaying(): boolean {
    for (const { progress } of this.players.values()) {
      if (progress.status === 'playing') return true;
    }
    return false;
  }

  /** Seats the players with whom a round begins, or goes on from a save. */
  seat(players: readonly Player[]): void {
    for (const player of players) this.players.set(player.progress.seat, player);
    for (const player of this.everyone()) {
      if (player.team === undefined) continue;
      this.#teamSides.set(player.seat, Math.min(...this.teamOf(player).map(({ seat }) => seat)));
    }
  }

  sideOf(seat: Seat): Side {
    return this.#isCompetitive ? (this.#teamSides.get(seat) ?? seat) : EVERYBODY;
  }

  /** This player, with any teammates. */
  teamOf(player: Progress): Progress[] {
    if (player.team === undefined) return [player];
    return this.everyone().filter((other) => areTeammates(other, player));
  }

  addBoard(id: Side, saved?: OwnedCells): void {
    const { width, height, mines, openBoards } = this.settings;
    const unlaid = { width, height, mines, lay: () => this.minefield };
    // Modes keep their own account of what a mine costs.
    const board = new Board(this.layout?.minefield ?? unlaid, {
      ...this.#options,
      lives: Infinity,
      cells: saved?.cells,
    });
    this.boards.set(id, {
      id,
      board,
      cells: board.cells,
      owners: saved?.owners ?? new Uint16Array(cellCount(board)),
      audience: id === EVERYBODY ? 'everyone' : { side: id, spectators: openBoards },
    });
  }

  /** The board that this seat plays on: its side's, or else the shared one. */
  boardOf(seat: Seat): BoardInPlay {
    const found = this.boards.get(this.sideOf(seat)) ?? this.boards.get(EVERYBODY);
    if (!found) throw new Error(`Seat ${seat} has no board.`);
    return found;
  }

  get sharedBoard(): BoardInPlay {
    return this.boardOf(NOBODY);
  }

  /** Opens cells of this seat's board as one move. */
  open(seat: Seat, targets: readonly Cell[], by = seat): Reveal {
    const reveal = this.boardOf(seat).board.open(targets);
    const { opened, hit } = reveal;
    this.publishCells(seat, hit.length > 0 ? opened.concat(hit) : opened, by);
    return reveal;
  }

  /** Records that these cells of this seat's board have changed. */
  publishCells(seat: Seat, cells: readonly Cell[], by = seat): void {
    if (cells.length === 0) return;
    const { id, cells: board, owners, audience } = this.boardOf(seat);
    const faces = new Uint8Array(cells.length);
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? 0;
      const face = board[cell] ?? HIDDEN;
      faces[index] = face;
      owners[cell] = face === HIDDEN ? NOBODY : by;
    }
    this.changes.push({ type: 'cells', audience, board: id, by, cells, faces });
  }

  update(player: Progress, fields: Partial<Progress>): void {
    Object.assign(player, fields);
    const isOnlyScore = Object.keys(fields).every((field) => field === 'score');
    this.changes.push({ type: 'progress', seat: player.seat, isOnlyScore });
  }

  /** The cells that this seat has changed become nobody's. */
  disown(seat: Seat): void {
    const { owners } = this.boardOf(seat);
    for (let cell = owners.indexOf(seat); cell >= 0; cell = owners.indexOf(seat, cell))
      owners[cell] = NOBODY;
  }

  /** Moves the start, and every time that a player has, by this much. */
  shift(ms: number): void {
    const moved = (time: number | null): number | null => (time === null ? null : time + ms);
    this.startedAt = moved(this.startedAt);
    for (const player of this.everyone()) {
      const { frozenUntil, finishedAt } = player;
      if (frozenUntil !== null || finishedAt !== null)
        this.update(player, { frozenUntil: moved(frozenUntil), finishedAt: moved(finishedAt) });
    }
    this.publishStatus();
  }

  publishStatus(): void {
    this.changes.push({ type: 'status' });
  }
}
