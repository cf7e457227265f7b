import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

/** The board's toolbar, and all that it says to a screen reader. */
export const boardStrings = translated(() => ({
  label: msg('Minefield'),
  instructions: msg('Arrow keys move, Space opens, F flags, question mark lists all keys.'),

  row: (number: number) => fill(msg('Row {number}'), { number }),
  column: (letters: string) => fill(msg('Column {letters}'), { letters }),

  tools: msg('Board tools'),
  tapDoes: msg('What a tap does'),
  dig: msg('Dig'),
  flag: msg('Flag', { id: 'flag-action', desc: 'A verb: to plant a flag' }),
  ping: msg('Ping a cell'),
  zoomIn: msg('Zoom in'),
  zoomOut: msg('Zoom out'),
  overview: msg('Fit the board, or go back'),
  listKeys: msg('Keys and controls'),

  faces: {
    empty: msg('empty'),
    hidden: msg('hidden'),
    flag: msg('flag'),
    question: msg('question mark'),
    hit: msg('exploded mine'),
    found: msg('found mine'),
    mine: msg('mine'),
    wrongFlag: msg('wrong flag'),
  },
  highlights: {
    look: msg('look here'),
    first: msg('first number'),
    second: msg('second number'),
    safe: msg('shown as safe'),
    mine: msg('shown as a mine'),
    wrong: msg('shown as wrong'),
  },
  start: msg('start here'),
  by: (name: string) => fill(msg('by {name}'), { name }),
  flagsNearby: (count: number) =>
    fill(msg('{count, plural, one {# flag} other {# flags}} nearby'), { count }),
  hitsNearby: (count: number) =>
    fill(msg('{count, plural, one {# known mine} other {# known mines}} nearby'), { count }),
  chance: (chance: string) => fill(msg('{chance} chance of a mine'), { chance }),
  list: (parts: readonly string[]) => parts.join(', '),
  sentences: (parts: readonly string[]) =>
    parts.map((part) => (/\p{Sentence_Terminal}$/u.test(part) ? part : `${part}.`)).join(' '),

  you: msg('You'),
  someone: msg('Someone'),
  /** A null name is the listener's own. */
  deeds: {
    opened: (name: string | null, count: number) =>
      name === null
        ? fill(msg('You opened {count, plural, one {# cell} other {# cells}}'), { count })
        : fill(msg('{name} opened {count, plural, one {# cell} other {# cells}}'), { name, count }),
    flagged: (name: string | null, count: number, cell: string) =>
      name === null
        ? fill(msg('{count, plural, =1 {You flagged {cell}} other {You set # flags}}'), {
            count,
            cell,
          })
        : fill(msg('{count, plural, =1 {{name} flagged {cell}} other {{name} set # flags}}'), {
            name,
            count,
            cell,
          }),
    hit: (name: string | null, count: number, cell: string) =>
      name === null
        ? fill(msg('{count, plural, =1 {You hit a mine at {cell}} other {You hit # mines}}'), {
            count,
            cell,
          })
        : fill(
            msg('{count, plural, =1 {{name} hit a mine at {cell}} other {{name} hit # mines}}'),
            { name, count, cell },
          ),
    found: (name: string | null, count: number, cell: string) =>
      name === null
        ? fill(msg('{count, plural, =1 {You found a mine at {cell}} other {You found # mines}}'), {
            count,
            cell,
          })
        : fill(
            msg('{count, plural, =1 {{name} found a mine at {cell}} other {{name} found # mines}}'),
            { name, count, cell },
          ),
  },
  pinged: (name: string, cell: string) => fill(msg('{name} pinged {cell}'), { name, cell }),
  goToPing: (name: string) => fill(msg('Go to the ping by {name}'), { name }),
  othersPlayed: (count: number) =>
    fill(msg('{count, plural, one {# more player} other {# more players}} moved'), { count }),
  noEdge: msg('No other cell is left to decide'),
  noPlayer: (name: string) => fill(msg('{name} has not been on the board yet'), { name }),
  noPing: msg('Nobody has pinged a cell'),
  minesLeft: (count: number) =>
    fill(msg('{count, plural, one {# mine} other {# mines}} left'), { count }),
}));
