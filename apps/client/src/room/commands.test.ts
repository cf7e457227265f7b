import { expect, test } from 'vitest';
import { commandFor } from './commands.ts';

const ADA = 1;
const BO = 2;
const ENDED = { phase: 'ended', result: {} };

/** A room that Ada hosts, as seen from this seat. */
function viewFrom(seat, { mode = 'coop', isBoHere = true, ...round } = {}) {
  return {
    seat,
    room: { host: ADA },
    limits: { roomCells: 1000 },
    members: [
      { seat: ADA, online: true },
      { seat: BO, online: isBoHere },
    ],
    round: {
      phase: 'running',
      origin: { kind: 'random' },
      settings: { mode, width: 9, height: 9 },
      ...round,
    },
  };
}

test.each([
  ['restarts for a host alone', viewFrom(ADA, { isBoHere: false }), { type: 'next' }],
  ['leaves a round with others alone', viewFrom(ADA), null],
  [
    'gives no second try at the daily board',
    viewFrom(ADA, { isBoHere: false, origin: { kind: 'daily' } }),
    null,
  ],
  ['asks for another board after co-op', viewFrom(BO, ENDED), { type: 'next' }],
  [
    'starts a rematch for the host of a race',
    viewFrom(ADA, { ...ENDED, mode: 'race' }),
    { type: 'start' },
  ],
  [
    'leads to the lobby if a rematch lacks a rival',
    viewFrom(ADA, { ...ENDED, mode: 'hunt', isBoHere: false }),
    { type: 'next' },
  ],
  ['does nothing for a watcher', viewFrom(null, ENDED), null],
])('F2 %s', (_, view, expected) => {
  expect(commandFor(view, { type: 'next' }, false)).toEqual(expected);
});

test('a click drops a bomb only while the player aims', () => {
  const click = { type: 'reveal', cell: 4 };
  expect(commandFor(viewFrom(BO), click, false)).toEqual(click);
  expect(commandFor(viewFrom(BO), click, true)).toEqual({ type: 'bomb', cell: 4 });
});
