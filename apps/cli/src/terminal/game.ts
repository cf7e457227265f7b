import {
  cellCount,
  makeCellName,
  parseCellName,
  type Cell,
  type Grid,
  type Mark,
  type VisibleBoard,
} from '@sappers/model';

/** What a player is shown. */
export interface Screen {
  /** Null for a watcher from whom the boards are kept. */
  readonly board: VisibleBoard | null;
  readonly status: readonly string[];
}

/** A line to show in answer to a command, if the board doesn't say it all. */
export type Reply = string | null;

/** A command that a player can type, such as `reveal`. */
export interface Verb {
  readonly name: string;
  readonly short?: string;
  readonly argument?: 'CELL' | 'TEXT' | 'NUMBER';
  readonly help: string;
  run(argument: string): Reply | Promise<Reply>;
}

/** A local game or a room, as the prompt sees it. */
export interface Game {
  readonly verbs: readonly Verb[];
  /** Aborted, with a `Failure`, if the game can't go on. */
  readonly signal?: AbortSignal;
  screen(): Screen;
  /** Chat and notices that came since the last call. */
  takeNews?(): string[];
  /** The last few that the room still keeps. What a player has deleted is not among them. */
  latestNews?(count: number): string[];
  close?(): void;
}

/** The moves that every game has. */
export interface Moves {
  reveal(cell: Cell): Reply | Promise<Reply>;
  chord(cell: Cell): Reply | Promise<Reply>;
  mark(cell: Cell, mark: Mark): Reply | Promise<Reply>;
}

type CellAction = (cell: Cell) => Reply | Promise<Reply>;

export function moveVerbs(gridOf: () => Grid, moves: Moves): Verb[] {
  const verb = (name: string, help: string, act: CellAction): Verb => ({
    ...cellVerb(name, help, gridOf, act),
    short: name.charAt(0),
  });
  return [
    verb('reveal', 'open a cell', (cell) => moves.reveal(cell)),
    verb('flag', 'flag a cell as a mine', (cell) => moves.mark(cell, 'flag')),
    verb('question', 'put a question mark on a cell', (cell) => moves.mark(cell, 'question')),
    verb('unflag', 'take a flag or question mark off', (cell) => moves.mark(cell, 'none')),
    verb('chord', 'open the cells around a number that has its flags', (cell) => moves.chord(cell)),
  ];
}

export function cellVerb(name: string, help: string, gridOf: () => Grid, act: CellAction): Verb {
  const run = (argument: string): Reply | Promise<Reply> => {
    const grid = gridOf();
    const cell = parseCellName(grid, argument.replace(/\s/g, ''));
    if (cell !== null) return act(cell);
    const last = makeCellName(grid, cellCount(grid) - 1);
    const problem = argument ? `There is no cell "${argument}".` : `Say which cell: ${name} B2.`;
    return `${problem} Cells run from A1 to ${last}.`;
  };
  return { name, argument: 'CELL', help, run };
}
