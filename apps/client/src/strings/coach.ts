import { msg } from '@lit/localize';
import { fill, isolated } from '../language/fill.ts';
import { allOf } from '../language/formats.ts';
import { translated } from '../language/translated.ts';
import { chance } from './chance.ts';

/** An open cell that a proof rests on: the number that it shows, and its name. */
export interface Clue {
  readonly number: number;
  readonly cell: string;
}

const MOST_CLUES_NAMED = 3;

/** `the 2 at C7 and the 1 at D7` */
function clueList(clues: readonly Clue[]): string {
  const itemOf = ({ number, cell }: Clue): string =>
    fill(
      msg('the {number} at {cell}', {
        desc: 'An item of the list {clues}: a cell that shows a number, as in "the 2 at C7"',
      }),
      { number, cell },
    );
  return allOf(clues.map(itemOf));
}

export const coach = translated(() => ({
  reasons: {
    full: ({ number, cell }: Clue) =>
      fill(
        msg('Every mine of the {number} at {cell} is accounted for, so its other cells are safe.'),
        { number, cell },
      ),
    tight: ({ number, cell }: Clue, needs: number) =>
      fill(
        msg(
          '{needs, plural, one {There is only one place left for the mine of the {number} at {cell}.} other {There are only # places left for the mines of the {number} at {cell}.}}',
        ),
        { needs, number, cell },
      ),
    pairMine: (first: Clue, needs: number, second: Clue, allows: number) =>
      fill(
        msg(
          'The cells with both outlines hold at most {allows, plural, one {# mine} other {# mines}}, because of the {otherNumber} at {otherCell}. But the {number} at {cell} needs {needs}.',
        ),
        {
          number: first.number,
          cell: first.cell,
          otherNumber: second.number,
          otherCell: second.cell,
          allows,
          needs,
        },
      ),
    pairSafe: (first: Clue, second: Clue, shared: number) =>
      fill(
        msg(
          'For the {number} at {cell}, the cells with both outlines must hold {shared, plural, one {# mine} other {# mines}}. That is all that the {otherNumber} at {otherCell} needs.',
        ),
        {
          number: first.number,
          cell: first.cell,
          otherNumber: second.number,
          otherCell: second.cell,
          shared,
        },
      ),
    cases: (clues: readonly Clue[]) =>
      clues.length > MOST_CLUES_NAMED
        ? msg('Every way to satisfy the marked numbers agrees on it.')
        : fill(msg('Every way to satisfy {clues} agrees on it.'), { clues: clueList(clues) }),
    countMine: msg('As many mines are left as there are hidden cells.'),
    countSafe: msg('Every mine on the board is accounted for.'),
    casesAndCount: msg('Every way to place the mines that are left agrees on it.'),
  },

  hint: {
    start: { title: msg('Just begin.'), text: msg('The first cell that you open is always safe.') },
    look: (clues: readonly Clue[]) =>
      clues.length > MOST_CLUES_NAMED
        ? msg('Look at the marked numbers.')
        : fill(msg('Look at {clues}.'), { clues: clueList(clues) }),
    lookAtCounter: msg('Look at the mine counter.'),
    minesMarked: msg('The cells with a warning sign are mines.'),
    nudges: {
      number: msg('Compare it with the cells around it.'),
      pair: msg('How many mines are in the cells that have both of their outlines?'),
      count: msg('Compare it with the cells that are left.'),
      cases: msg('Suppose a mine somewhere beside them, and see what follows.'),
      'cases-and-count': msg('Few mines are left, which rules out some layouts.'),
    },
    moves: {
      reveal: (cell: string) => fill(msg('{cell} is safe.'), { cell }),
      flag: (cell: string) => fill(msg('{cell} is a mine.'), { cell }),
      unflag: (cell: string) => fill(msg('The flag on {cell} is wrong.'), { cell }),
    },
    noProof: (exact: boolean) =>
      exact ? msg('No cell is certain.') : msg('No certain cell was found.'),
    mustGuess: msg('This one takes a guess.'),
    bestGuess: (cell: string) => fill(msg('{cell} is your best bet.'), { cell }),
    risk: (risk: number, exact: boolean) =>
      fill(msg('Its chance of a mine is {chance}.'), { chance: chance(risk, exact) }),
  },

  review: {
    position: (index: number, count: number) => isolated([index, count].join('/')),
    hit: (name: string | null, cell: string) =>
      name === null
        ? fill(msg('You hit {cell}.'), { cell })
        : fill(msg('{name} hit {cell}.'), { name, cell }),
    wrongFlag: (owner: string | null, cell: string) =>
      owner === null
        ? fill(msg('The chord trusted your wrong flag on {cell}.'), { cell })
        : fill(msg('The chord trusted {owner}’s wrong flag on {cell}.'), { owner, cell }),
    provenMine: msg('It could be proven a mine.'),
    needless: (risk: number, exact: boolean) =>
      fill(msg('It was a guess, with a risk of {chance}, and none was needed.'), {
        chance: chance(risk, exact),
      }),
    safeMove: (cell: string) => fill(msg('{cell} was safe.'), { cell }),
    forced: (risk: number, exact: boolean) =>
      exact
        ? fill(msg('Bad luck: no cell was certain. The risk was {chance}.'), {
            chance: chance(risk, exact),
          })
        : fill(msg('Bad luck: no certain cell could be found. The risk was {chance}.'), {
            chance: chance(risk, exact),
          }),
    bestOdds: msg('No cell had better odds.'),
    betterOdds: (cell: string, risk: number, exact: boolean) =>
      fill(msg('{cell} was safer, at {chance}.'), { cell, chance: chance(risk, exact) }),
    blind: msg('Bad luck: nothing was known yet.'),
    skipped: (count: number) =>
      fill(msg('({count, plural, one {# earlier mine} other {# earlier mines}} not reviewed.)'), {
        count,
      }),
    tomorrow: {
      title: msg('This review opens once the day has ended everywhere.'),
      text: msg('Until then it would give the daily board away. Find it under Your games.'),
    },
    tryFirst: {
      title: msg('This board is now a challenge.'),
      text: msg('Its review is for those who have played it.'),
    },
    nothing: { title: msg('Nothing to review.'), text: msg('No mine was hit in this round.') },
  },
}));
