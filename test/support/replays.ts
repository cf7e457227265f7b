import {
  cellCount,
  FLAG,
  flagsAround,
  isOpen,
  layFixedStart,
  Minefield,
  MODES,
  Round,
} from '@sappers/model';
import { seeded } from './seeded.ts';

const SETTINGS = {
  mode: 'coop',
  width: 9,
  height: 9,
  mines: 10,
  noGuess: false,
  hard: false,
  lives: 1,
  hints: false,
  suddenDeath: false,
  openBoards: false,
};

/** Plays a round with every kind of move, by players who know the mines and seldom slip. */
export function randomReplay(seed, { seats = [1], moves = 200, slips = 100, ...changed } = {}) {
  const random = seeded(seed);
  const settings = { ...SETTINGS, ...changed };
  const { competitive } = MODES[settings.mode];
  const laid = layFixedStart(settings, random);
  const layout = competitive || random(2) ? laid : { ...laid, start: null };
  const round = new Round(settings);
  round.lay(layout);

  const actions = [];
  const apply = (action) => Array.isArray(round.apply(action)) && actions.push(action);
  let at = 1_700_000_000_000;
  apply({ type: 'begin', at, seats });
  if (competitive) apply({ type: 'deadline', at: (at = round.deadline) });
  while (round.phase === 'running' && actions.length < moves) {
    const seat = seats[random(seats.length)];
    const { cells } = round.boardsSeenBy(seat)[0];
    const cell = random(cellCount(settings));
    const slip = random(slips) === 0;
    let move = { type: 'reveal', cell };
    if (isOpen(cells[cell])) {
      move = { type: 'chord', cell, flags: flagsAround(settings, (near) => cells[near], cell) };
    } else if (layout.minefield.isMine(cell) !== slip) {
      move = { type: 'mark', cell, mark: ['flag', 'flag', 'question', 'none'][random(4)] };
    } else if (cells[cell] === FLAG) {
      move = { type: 'mark', cell, mark: 'none' };
    }
    apply({ type: 'move', at: (at += random(900)), seat, move });
  }
  apply({ type: 'stop', at: at + 500 });
  return { settings, layout, actions };
}

/** A race of seats 1 and 2 on a 4×3 board, whose clock starts at 3000 with A3 open. */
export function smallRace(...actions) {
  return {
    settings: { ...SETTINGS, mode: 'race', width: 4, height: 3, mines: 3 },
    layout: { minefield: Minefield.fromRows(['*...', '..*.', '...*']), start: 8 },
    actions: [{ type: 'begin', at: 0, seats: [1, 2] }, { type: 'deadline', at: 3000 }, ...actions],
  };
}

/** A RAWVF file of these rows and event lines. */
export function rawvf(rows, events, header = []) {
  return [
    'RawVF_Version: Rev6',
    ...header,
    `Width: ${rows[0].length}`,
    `Height: ${rows.length}`,
    `Mines: ${rows.join('').split('*').length - 1}`,
    'Board:',
    ...rows.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events,
    '',
  ].join('\n');
}

const AVF_CODES = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65 };

/** An AVF file of a custom board. An event is `[ms, code, pixel x, pixel y]`. */
export function avf(rows, events, { marks = false, name = Buffer.from('Ada'), timeMs = 0 } = {}) {
  const mines = rows.flatMap((row, y) => [...row.matchAll(/\*/g)].map((m) => [y + 1, m.index + 1]));
  const records = Buffer.alloc(8 * (events.length + 1));
  events.forEach(([ms, code, x, y], index) => {
    const second = Math.floor(ms / 1000) + 1;
    const hundredths = (ms % 1000) / 10;
    const record = [AVF_CODES[code], x >> 8, second, x, hundredths, y >> 8, second >> 8, y];
    records.set(record, 8 * index);
  });
  const summary = `[3|W4H3M3|3.9.2025.17:00:08:6660|3.17:00:14:081|B8T${(timeMs / 1000 + 1).toFixed(2)}]`;
  return Buffer.concat([
    Buffer.from([52, 9, 9, 9, 9, 6, rows[0].length - 1, rows.length - 1]),
    Buffer.from([mines.length >> 8, mines.length, ...mines.flat()]),
    Buffer.from('check [data'),
    Buffer.from([marks ? 17 : 127, summary.length, ...Buffer.from(summary), 12, 7, 11, 8, 11]),
    records,
    Buffer.from('cs=0123456789abcdef\rRealTime: 5.42\rSkin: 3.1\r'),
    name,
    Buffer.from('\rMinesweeper Arbiter 0.52.3.'),
  ]);
}
