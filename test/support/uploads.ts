import { deflateRawSync } from 'node:zlib';
import { Minefield } from '@sappers/model';
import { DEFAULT_LIMITS, resolveSettings } from '@sappers/protocol';

export const pack = (bytes) => deflateRawSync(bytes).toString('base64');

export function packActions(actions) {
  const json = JSON.stringify(actions);
  return { packed: pack(json), bytes: json.length };
}

export const reveal = (at, cell) => ({ type: 'move', at, seat: 1, move: { type: 'reveal', cell } });
export const BEGIN = { type: 'begin', at: 0, seats: [1] };

/** Cell 0 opens nothing else, cell 24 then clears the board, and cell 1 is a mine. */
const ROWS = ['.*...', '**...', '.....', '.....', '.....'];
export const winIn = (ms, ...between) => [
  BEGIN,
  reveal(1000, 0),
  ...between,
  reveal(1000 + ms, 24),
];
export const LOSS = [BEGIN, reveal(1000, 0), reveal(2000, 1)];
export const ABANDONED = [BEGIN, reveal(1000, 0), { type: 'stop', at: 2000, reason: 'abandoned' }];

let made = 0;

/** A round as a device sends it, each with an id of its own. */
export function uploadOf(actions, { rows = ROWS, ageMs = 0, ...request } = {}) {
  const minefield = Minefield.fromRows(rows);
  const { width, height, mines } = minefield;
  const asked = { width, height, mines, noGuess: false, lives: 1, ...request };
  return {
    id: String(++made).padStart(16, '0'),
    ageMs,
    settings: resolveSettings(asked, DEFAULT_LIMITS).settings,
    layout: { mines: pack(minefield.toBytes()), start: null },
    actions: packActions(actions),
  };
}
