import {
  bbbvOf,
  Board,
  columnOf,
  isOnGrid,
  isOpen,
  isRevealable,
  isShut,
  MARK_FACES,
  MODES,
  presetOf,
  rowOf,
  type Action,
  type Cell,
  type Move,
  type Seat,
} from '@sappers/model';
import { makeGridLines } from '../boards/grid-lines.ts';
import { FormatError } from '../error.ts';
import { nextMark, SQUARE_SIZE, type MouseCode } from './mouse.ts';
import { finalRound, playThrough, NO_FLAG_CAP, type Replay } from './replay.ts';

const LEVELS: Partial<Record<string, string>> = { intermediate: 'Intermediate', expert: 'Expert' };

/** The players who had a board to themselves: racers without teammates, or someone who played co-op alone. */
export function soloSeats({ settings, actions }: Replay): Seat[] {
  const { seats = [], teams = [] } = actions.find((action) => action.type === 'begin') ?? {};
  const hasNoMate = (_: Seat, nth: number): boolean =>
    teams.filter((team) => team === teams[nth]).length < 2;
  const mode = MODES[settings.mode];
  if (mode.competitive) return mode.sharedBoard ? [] : seats.filter(hasNoMate);
  const movers = new Set(actions.flatMap((action) => (action.type === 'move' ? action.seat : [])));
  if (movers.size === 0) return seats.slice(0, 1);
  return movers.size === 1 ? [...movers] : [];
}

/** RAWVF knows one life, so a game that went on after a mine is written up to that mine. */
export function makeRawvf(replay: Replay, seat: Seat, player: string | null): string {
  if (!soloSeats(replay).includes(seat)) {
    throw new FormatError("RAWVF holds one player's game, and this board was shared.", {
      code: 'shared-board',
    });
  }
  const { minefield, start } = replay.layout;
  const round = finalRound(replay);
  const isOwn = (action: Action): boolean => 'seat' in action && action.seat === seat;
  const marks = replay.actions.filter(isOwn).some(isQuestion);
  const writer = new EventWriter(new Board(minefield, NO_FLAG_CAP), start, marks);
  if (start !== null && round.mode.competitive) writer.play({ type: 'reveal', cell: start }, 0);
  for (const { action, timeMs } of playThrough(replay)) {
    if (!isOwn(action)) continue;
    if (action.type === 'move') writer.play(action.move, timeMs);
    if (action.type === 'clearFlags') writer.clearMarks(timeMs);
  }
  writer.waitUntil(round.result?.timeMs ?? 0);

  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Sappers',
    Player: player?.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ') ?? '',
    Level: LEVELS[presetOf(minefield) ?? ''] ?? 'Custom',
    Width: minefield.width,
    Height: minefield.height,
    Mines: minefield.mines,
    Marks: marks ? 'On' : 'Off',
    Time: secondsOf(writer.timeMs),
    BBBV: bbbvOf(minefield),
    Mode: 'Classic',
  };
  return [
    ...Object.entries(header).map(([key, value]) => `${key}: ${value}`),
    'Board:',
    ...makeGridLines(minefield, '*', '0'),
    'Events:',
    ...writer.events,
  ].join('\n');
}

const isQuestion = (action: Action): boolean =>
  action.type === 'move' && action.move.type === 'mark' && action.move.mark === 'question';

const secondsOf = (ms: number): string => (ms / 1000).toFixed(3);

/** Writes the mouse events that make each move. */
class EventWriter {
  readonly events: string[] = [];
  timeMs = 0;
  #firstOpened: Cell | null = null;

  constructor(
    private readonly board: Board,
    private readonly start: Cell | null,
    private readonly questionMarks: boolean,
  ) {}

  play(move: Move, timeMs: number): void {
    const { board } = this;
    if (board.status !== 'playing' || !isOnGrid(board, move.cell)) return;
    this.timeMs = timeMs;
    if (move.type === 'mark') {
      const face = board.faceOf(move.cell);
      if (isShut(face) && face !== MARK_FACES[move.mark]) {
        this.#mark(move.cell, MARK_FACES[move.mark]);
      } else {
        this.#wasteRightClick(move.cell);
      }
    } else if (move.type === 'chord') {
      this.#write(move.cell, 'mc', 'mr');
      board.chord(move.cell);
    } else {
      const isFirst = board.opened === 0 && isRevealable(board.faceOf(move.cell));
      this.#reveal(move.cell, isFirst ? this.start : null);
    }
  }

  clearMarks(timeMs: number): void {
    this.board.cells.forEach((face, cell) => {
      if (isShut(face) && face !== MARK_FACES.none) {
        this.play({ type: 'mark', cell, mark: 'none' }, timeMs);
      }
    });
  }

  /** An unfinished game lasts until its last event. */
  waitUntil(timeMs: number): void {
    if (this.board.status !== 'playing' || timeMs <= this.timeMs) return;
    this.timeMs = timeMs;
    this.#write(0, 'mv');
  }

  /** With a fixed start, the first reveal opens that cell, so any flag on it comes off first. */
  #reveal(aimedAt: Cell, start: Cell | null): void {
    if (start !== null) this.#mark(start, MARK_FACES.none);
    this.#write(start ?? aimedAt, 'lc', 'lr');
    const { opened } = this.board.reveal(start ?? aimedAt);
    this.#firstOpened ??= opened[0] ?? null;
  }

  #mark(cell: Cell, face: number): void {
    const { board } = this;
    while (isShut(board.faceOf(cell)) && board.faceOf(cell) !== face) {
      this.#write(cell, 'rc', 'rr');
      board.mark(cell, nextMark(board.faceOf(cell), this.questionMarks));
    }
  }

  /** A mark that changed nothing is still a click. Only on an open cell does it stay harmless. */
  #wasteRightClick(cell: Cell): void {
    const open = isOpen(this.board.faceOf(cell)) ? cell : this.#firstOpened;
    if (open !== null) this.#write(open, 'rc', 'rr');
  }

  #write(cell: Cell, ...codes: MouseCode[]): void {
    const x = columnOf(this.board, cell);
    const y = rowOf(this.board, cell);
    const place = `${x + 1} ${y + 1} (${(x + 0.5) * SQUARE_SIZE} ${(y + 0.5) * SQUARE_SIZE})`;
    for (const code of codes) this.events.push(`${secondsOf(this.timeMs)} ${code} ${place}`);
  }
}
