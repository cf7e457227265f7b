import { createInterface } from 'node:readline';
import { answer, completionsOf } from './dialogue.ts';
import { Display } from './display.ts';
import { cellVerb, type Game, type Verb } from './game.ts';

const REDRAW_INTERVAL_MS = 100;

/** For a terminal: colour, line editing, and a board that stays up to date. */
export async function playInteractive(game: Game): Promise<void> {
  const input = createInterface({
    input: process.stdin,
    output: process.stdout,
    signal: game.signal,
    completer: (typed: string) => [completionsOf(verbs, typed), typed],
  });
  const display = new Display(game, input);
  const verbs: Verb[] = [...game.verbs, lookVerb(display)];
  // Redrawing on a timer shows others' moves, freezes and turn clocks alike.
  const timer = setInterval(() => display.draw(), REDRAW_INTERVAL_MS);
  // Ctrl+C and Ctrl+D close the input, and must also end a command that is still waiting.
  input.once('close', () => {
    clearInterval(timer);
    game.close?.();
  });
  // After Ctrl+Z, readline takes no keys until the next prompt.
  input.on('SIGCONT', () => display.redraw());

  display.draw();
  for await (const line of input) {
    const answered = await answer(verbs, line);
    if (answered.type === 'quit') break;
    display.reply(answered.lines);
  }
  input.close();
  process.stdout.write('\n');
}

function lookVerb(display: Display): Verb {
  return cellVerb(
    'look',
    'show this part of a large board',
    () => display.grid,
    (cell) => {
      display.centre = cell;
      return null;
    },
  );
}
