import type { BoardSize, ModeName } from '@sappers/model';
import type { Limits, SettingsProblem } from '@sappers/protocol';
import { counted, figure } from './game.ts';

const modeMottos: Record<ModeName, string> = {
  coop: 'Together',
  race: 'Fastest wins',
  contest: 'Most cells',
  hunt: 'Take turns',
};

const problems: Record<SettingsProblem['reason'] | 'incomplete', (limits: Limits) => string> = {
  incomplete: () => 'A board needs whole numbers: at least 2 by 2, with 1 mine or more.',
  'too-large': ({ boardSide, roomCells }) =>
    boardSide ** 2 <= roomCells
      ? `A board can be up to ${figure(boardSide)} cells wide and high.`
      : `A board can be up to ${figure(boardSide)} cells wide and high, and ${figure(roomCells)} in all.`,
  'too-small': () =>
    'The shared start would clear this board. Make it larger, or change the mines.',
  'too-sparse': () => 'The shared start would clear this board. Add more mines.',
  'no-guess-unavailable': () => 'This size has no board that needs no guess.',
};

export const settingsText = {
  mode: 'Mode',
  modeMottos,
  board: 'Board',
  usual: 'Standard',
  custom: 'Custom',
  anySize: 'Any size',
  size: ({ width, height, mines }: BoardSize) => `${width}×${height} · ${mines}`,
  width: 'Width',
  height: 'Height',
  mines: 'Mines',
  options: 'Options',
  noGuess: { label: 'No guessing', detail: 'Logic alone always clears the board.' },
  hard: { label: 'Hard', detail: 'At least one step needs you to weigh cases.' },
  hints: { label: 'Hints', detail: 'Anyone may ask. They are counted in the result.' },
  suddenDeath: { label: 'Sudden death', detail: 'A mine puts you out, instead of freezing you.' },
  openBoards: {
    label: 'Open boards',
    detail:
      'Watchers see the racers’ boards. Nothing stops a racer who watches in a private window.',
  },
  lives: 'Shared lives',
  unlimited: 'Unlimited',
  carryOn: {
    label: 'Carry on',
    detail: 'When the last life goes, you may finish the board. The result says so.',
  },
  summary: {
    noGuess: 'no guessing',
    hard: 'hard, no guessing',
    guessing: 'may need guesses',
    lives: (lives: number | null) =>
      lives === null ? 'unlimited lives' : counted(lives, 'life', 'lives'),
    hints: 'hints',
    suddenDeath: 'sudden death',
  },
  problems,
  boardKept: 'You keep the same board, with its mines where they are.',
  boardReplaced: 'This will be a new random board, not the one that is here now.',
  noGuessRange: (min: number, max: number) =>
    `At this size, a board that needs no guess can have ${figure(min)} to ${counted(max, 'mine')}.`,
  useMines: (mines: number) => `Use ${counted(mines, 'mine')}`,
  allowGuessing: 'Allow guessing',
  minesChanged: (asked: number, mines: number) =>
    `This board will have ${counted(mines, 'mine')}, not ${figure(asked)}: ` +
    (Math.abs(asked - mines) === 1 && mines % 2 === 1
      ? 'the nearest count that works.'
      : 'at most 90% of the cells can be mines.'),
};
