import { msg } from '@lit/localize';
import type { BoardSize, ModeName } from '@sappers/model';
import type { Limits, SettingsProblem } from '@sappers/protocol';
import { fill } from '../language/fill.ts';
import { figure } from '../language/formats.ts';
import { translated } from '../language/translated.ts';
import { gridText } from './game.ts';

const modeMottos: Record<ModeName, string> = translated(() => ({
  coop: msg('Together'),
  race: msg('Fastest wins'),
  contest: msg('Most cells'),
  hunt: msg('Take turns'),
}));

const problems: Record<SettingsProblem['reason'] | 'incomplete', (limits: Limits) => string> = {
  incomplete: () => msg('A board needs whole numbers: at least 2 by 2, with 1 mine or more.'),
  'too-large': ({ boardSide, roomCells }) =>
    boardSide ** 2 <= roomCells
      ? fill(msg('A board can be up to {boardSide} cells wide and high.'), { boardSide })
      : fill(msg('A board can be up to {boardSide} cells wide and high, and {roomCells} in all.'), {
          boardSide,
          roomCells,
        }),
  'too-small': () =>
    msg('The shared start would clear this board. Make it larger, or change the mines.'),
  'too-sparse': () => msg('The shared start would clear this board. Add more mines.'),
  'no-guess-unavailable': () => msg('This size has no board that needs no guess.'),
};

export const settingsText = translated(() => ({
  mode: msg('Mode'),
  modeMottos,
  board: msg('Board'),
  usual: msg('Standard'),
  custom: msg('Custom'),
  anySize: msg('Any size'),
  size: (size: BoardSize) => `${gridText(size)} · ${figure(size.mines)}`,
  width: msg('Width'),
  height: msg('Height'),
  mines: msg('Mines'),
  options: msg('Options'),
  noGuess: { label: msg('No guessing'), detail: msg('Logic alone always clears the board.') },
  hard: { label: msg('Hard'), detail: msg('At least one step needs you to weigh cases.') },
  hints: { label: msg('Hints'), detail: msg('Anyone may ask. They are counted in the result.') },
  suddenDeath: {
    label: msg('Sudden death'),
    detail: msg('A mine puts you out, instead of freezing you.'),
  },
  openBoards: {
    label: msg('Open boards'),
    detail: msg(
      'Watchers see the racers’ boards. Nothing stops a racer who watches in a private window.',
    ),
  },
  lives: msg('Shared lives'),
  unlimited: msg('Unlimited'),
  carryOn: {
    label: msg('Carry on'),
    detail: msg('When the last life goes, you may finish the board. The result says so.'),
  },
  summary: {
    noGuess: msg('no guessing'),
    hard: msg('hard, no guessing'),
    guessing: msg('may need guesses'),
    lives: (lives: number | null) =>
      lives === null
        ? msg('unlimited lives')
        : fill(msg('{lives, plural, one {# life} other {# lives}}'), { lives }),
    hints: msg('hints'),
    suddenDeath: msg('sudden death'),
  },
  problems,
  boardKept: msg('You keep the same board, with its mines where they are.'),
  boardReplaced: msg('This will be a new random board, not the one that is here now.'),
  noGuessRange: (min: number, max: number) =>
    fill(
      msg(
        'At this size, a board that needs no guess can have {min} to {max, plural, one {# mine} other {# mines}}.',
      ),
      { min, max },
    ),
  useMines: (mines: number) =>
    fill(msg('Use {mines, plural, one {# mine} other {# mines}}'), { mines }),
  allowGuessing: msg('Allow guessing'),
  minesChanged: (asked: number, mines: number) =>
    Math.abs(asked - mines) === 1 && mines % 2 === 1
      ? fill(
          msg(
            'This board will have {mines, plural, one {# mine} other {# mines}}, not {asked}: the nearest count that works.',
          ),
          { mines, asked },
        )
      : fill(
          msg(
            'This board will have {mines, plural, one {# mine} other {# mines}}, not {asked}: at most 90% of the cells can be mines.',
          ),
          { mines, asked },
        ),
}));
