import { percentOf } from '@sappers/solver';
import { counted, isolated } from './game.ts';

export function chance(risk: number, exact: boolean): string {
  return `${exact ? '' : 'about '}${percentOf(risk)}%`;
}

export const coach = {
  number: (face: number, cell: string) => `the ${face} at ${cell}`,
  list: (numbers: string[]) => new Intl.ListFormat('en').format(numbers),
  numbersAround: 'the marked numbers',

  reasons: {
    full: (number: string) =>
      `Every mine of ${number} is accounted for, so its other cells are safe.`,
    tight: (number: string, needs: number) =>
      `There ${needs === 1 ? 'is only one place' : `are only ${needs} places`} left for the ${needs === 1 ? 'mine' : 'mines'} of ${number}.`,
    pairMine: (first: string, needs: number, second: string, allows: number) =>
      `The cells with both outlines hold at most ${counted(allows, 'mine')}, because of ${second}. But ${first} needs ${needs}.`,
    pairSafe: (first: string, second: string, shared: number) =>
      `For ${first}, the cells with both outlines must hold ${counted(shared, 'mine')}. That is all that ${second} needs.`,
    countMine: 'As many mines are left as there are hidden cells.',
    countSafe: 'Every mine on the board is accounted for.',
    cases: (numbers: string) => `Every way to satisfy ${numbers} agrees on it.`,
    casesAndCount: 'Every way to place the mines that are left agrees on it.',
  },

  hint: {
    start: { title: 'Just begin.', text: 'The first cell that you open is always safe.' },
    look: (numbers: string) => `Look at ${numbers}.`,
    lookAtCounter: 'Look at the mine counter.',
    minesMarked: 'The cells with a warning sign are mines.',
    nudges: {
      number: 'Compare it with the cells around it.',
      pair: 'How many mines are in the cells that have both of their outlines?',
      count: 'Compare it with the cells that are left.',
      cases: 'Suppose a mine somewhere beside them, and see what follows.',
      'cases-and-count': 'Few mines are left, which rules out some layouts.',
    },
    moves: {
      reveal: (cell: string) => `${cell} is safe.`,
      flag: (cell: string) => `${cell} is a mine.`,
      unflag: (cell: string) => `The flag on ${cell} is wrong.`,
    },
    noProof: (exact: boolean) => (exact ? 'No cell is certain.' : 'No certain cell was found.'),
    mustGuess: 'This one takes a guess.',
    bestGuess: (cell: string) => `${cell} is your best bet.`,
    risk: (risk: number, exact: boolean) => `Its chance of a mine is ${chance(risk, exact)}.`,
  },

  review: {
    position: (index: number, count: number) => `${index}/${count}`,
    hit: (name: string | null, cell: string) =>
      `${name === null ? 'You' : isolated(name)} hit ${cell}.`,
    wrongFlag: (owner: string | null, cell: string) =>
      `The chord trusted ${owner === null ? 'your' : `${isolated(owner)}’s`} wrong flag on ${cell}.`,
    provenMine: 'It could be proven a mine.',
    needless: (risk: number, exact: boolean) =>
      `It was a guess, with a risk of ${chance(risk, exact)}, and none was needed.`,
    safeMove: (cell: string) => `${cell} was safe.`,
    forced: (risk: number, exact: boolean) =>
      `Bad luck: ${exact ? 'no cell was certain' : 'no certain cell could be found'}. The risk was ${chance(risk, exact)}.`,
    bestOdds: 'No cell had better odds.',
    betterOdds: (cell: string, risk: number, exact: boolean) =>
      `${cell} was safer, at ${chance(risk, exact)}.`,
    blind: 'Bad luck: nothing was known yet.',
    skipped: (count: number) => `(${counted(count, 'earlier mine')} not reviewed.)`,
    tomorrow: {
      title: 'This review opens at midnight UTC.',
      text: 'Until then it would give the daily board away. Find it under Your games.',
    },
    nothing: { title: 'Nothing to review.', text: 'No mine was hit in this round.' },
  },
};
