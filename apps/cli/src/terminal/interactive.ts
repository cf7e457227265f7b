import { clearScreenDown, createInterface, cursorTo, type Interface } from 'node:readline';
import { centreOf, isOnGrid, type Cell, type Grid } from '@sappers/model';
import { answer } from './dialogue.ts';
import { cellVerb, type Game } from './game.ts';
import { paintBoard } from './paint.ts';
import { printable } from './printable.ts';

const REDRAW_INTERVAL_MS = 100;
const NEWS_LINES = 4;

/** For a terminal: colour, line editing, and a board that stays up to date. */
export async function playInteractive(game: Game): Promise<void> {
  const input = createInterface({
    input: process.stdin,
    output: process.stdout,
    signal: game.signal,
    completer: (typed: string) => {
      const names = game.verbs.map(({ name }) => `${name} `);
      return [names.filter((name) => name.startsWith(typed)), typed];
    },
  });
  const display = new Display(game, input);
  // Others' moves, freezes and turn clocks all show up by looking again.
  const timer = setInterval(() => display.draw(), REDRAW_INTERVAL_MS);
  input.once('close', () => clearInterval(timer));
  input.once('SIGINT', () => {
    input.close();
    game.close?.();
  });

  const look = cellVerb(
    'look',
    'show this part of a large board',
    () => display.grid,
    (cell) => {
      display.centre = cell;
      return null;
    },
  );
  display.draw();
  for await (const line of input) {
    const answered = await answer([...game.verbs, look], line);
    if (answered.type === 'quit') break;
    display.reply(answered.lines);
  }
  input.close();
  process.stdout.write('\n');
}

class Display {
  centre: Cell | null = null;
  #replies: readonly string[] = ['Type a move such as "reveal B2", or "help".'];
  #news: string[] = [];
  #drawn = '';
  #open = true;

  constructor(
    private readonly game: Game,
    private readonly input: Interface,
  ) {
    input.once('close', () => (this.#open = false));
  }

  get grid(): Grid {
    return this.game.screen().board ?? { width: 1, height: 1 };
  }

  reply(lines: readonly string[]): void {
    this.#replies = lines;
    this.#drawn = '';
    this.draw();
  }

  draw(): void {
    const text = this.#lines().join('\n');
    if (!this.#open || text === this.#drawn) return;
    this.#drawn = text;
    const { stdout } = process;
    stdout.cork();
    cursorTo(stdout, 0, 0);
    clearScreenDown(stdout);
    // The prompt goes back up over as many lines as a long input has wrapped onto.
    stdout.write(text + '\n'.repeat(1 + this.input.getCursorPos().rows));
    this.input.prompt(true);
    stdout.uncork();
  }

  #lines(): string[] {
    const { board, status } = this.game.screen();
    this.#news = [...this.#news, ...(this.game.takeNews?.() ?? [])].slice(-NEWS_LINES);
    const text = ['', ...status, ...this.#news, ...this.#replies].map(printable);
    if (!board) return text;

    // A terminal that doesn't know its size says zero.
    const columns = process.stdout.columns || 80;
    const textRows = text.reduce((sum, line) => sum + (Math.ceil(line.length / columns) || 1), 0);
    const rows = (process.stdout.rows || 24) - textRows - 1;
    const centre =
      this.centre !== null && isOnGrid(board, this.centre) ? this.centre : centreOf(board);
    return [
      ...paintBoard(board, { columns, rows, centre, colour: process.stdout.hasColors() }),
      ...text,
    ];
  }
}
