const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

const counted = (count: number, thing: string): string =>
  `${NUMBERS[count] ?? count} ${thing}${count === 1 ? '' : 's'}`;

/** The board's toolbar, and all that it says to a screen reader. */
export const boardStrings = {
  label: 'Minefield',
  instructions: 'Arrow keys move, Space reveals, F flags, question mark lists all keys.',

  row: (number: number) => `Row ${number}`,
  column: (letters: string) => `Column ${letters}`,
  percent: (percent: number) => `${percent}%`,

  tools: 'Board tools',
  tapDoes: 'What a tap does',
  dig: 'Dig',
  flag: 'Flag',
  ping: 'Ping a cell',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  overview: 'Fit the board, or go back',
  listKeys: 'Keys and controls',

  faces: {
    empty: 'empty',
    hidden: 'hidden',
    flag: 'flag',
    question: 'question mark',
    hit: 'exploded mine',
    found: 'found mine',
    mine: 'mine',
    wrongFlag: 'wrong flag',
  },
  highlights: {
    look: 'look here',
    first: 'first number',
    second: 'second number',
    safe: 'shown as safe',
    mine: 'shown as a mine',
    wrong: 'shown as wrong',
  },
  start: 'start here',
  by: (name: string) => `by ${name}`,
  flagsNearby: (count: number) => `${counted(count, 'flag')} nearby`,
  hitsNearby: (count: number) => `${counted(count, 'known mine')} nearby`,
  chance: (percent: number) => `${percent}% chance of a mine`,
  list: (parts: readonly string[]) => parts.join(', '),
  sentences: (parts: readonly string[]) =>
    parts.map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(' '),

  you: 'You',
  someone: 'Someone',
  did: (name: string, deeds: readonly string[]) => `${name} ${deeds.join(' and ')}`,
  opened: (count: number) => `opened ${counted(count, 'cell')}`,
  flagged: (count: number, cell: string) =>
    count === 1 ? `flagged ${cell}` : `set ${counted(count, 'flag')}`,
  hit: (count: number, cell: string) =>
    count === 1 ? `hit a mine at ${cell}` : `hit ${counted(count, 'mine')}`,
  found: (count: number, cell: string) =>
    count === 1 ? `found a mine at ${cell}` : `found ${counted(count, 'mine')}`,
  pinged: (name: string, cell: string) => `${name} pinged ${cell}`,
  goToPing: (name: string) => `Go to the ping by ${name}`,
  othersPlayed: (count: number) => `${count} more ${count === 1 ? 'player' : 'players'} moved`,
  noEdge: 'No other cell is left to decide',
  noPlayer: (name: string) => `${name} has not been on the board yet`,
  noPing: 'Nobody has pinged a cell',
  minesLeft: (count: number) => `${counted(count, 'mine')} left`,
};
