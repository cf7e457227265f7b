import { clearScreenDown, cursorTo, type Interface } from 'node:readline';
import { centreOf, isOnGrid, type Cell, type Grid } from '@sappers/model';
import { printable } from '../output/printable.ts';
import type { Game } from './game.ts';
import { paintBoard } from './paint.ts';

const NEWS_LINES = 4;

/** Keeps a terminal showing the game, above the line that is being typed. */
export class Display {
  centre: Cell | null = null;
  #replies: readonly string[] = ['Type a move such as "reveal B2", or "help".'];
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
    this.redraw();
  }

  /** For when something else has written to the terminal. */
  redraw(): void {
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
    const news = this.game.latestNews?.(NEWS_LINES) ?? [];
    const text = ['', ...status, ...news, ...this.#replies].map(printable);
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
