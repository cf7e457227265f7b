import { FLAG, HIDDEN, HIT, makeCellName, parseCellName, QUESTION } from '@sappers/model';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ScreenGrid } from '../screen-grid.ts';
import { pressedCells, step } from './machine.ts';
import { IDLE } from './types.ts';

//   A B C D
// 1 ? ? ? ?
// 2 f 1 ? q
// 3 1 1 0 ?
const grid = { width: 4, height: 3 };
const faces = Array.from(
  '????f1?q110?',
  (sign) => ({ '?': HIDDEN, f: FLAG, q: QUESTION })[sign] ?? Number(sign),
);
const usual = {
  grid: new ScreenGrid(grid),
  start: null,
  faceOf: (cell) => faces[cell],
  isAwaited: () => false,
  cellSize: 40,
  tool: 'dig',
  disabled: false,
  allowMarks: true,
  allowPings: true,
  chordOnClick: true,
  flagOnNumber: false,
  questionMarks: false,
  swapButtons: false,
};

const cellOf = (name) => parseCellName(grid, name);
const at = { x: 0, y: 0 };
const BUTTONS = { none: 0, left: 1, right: 2, both: 3, middle: 4, back: 8 };

/** The mouse's first button goes down; `mouse` says which are held later, and where. */
const down = (held, name, modifier = null) => ({
  ...mouse(held, name),
  type: 'mouseDown',
  modifier,
});
const mouse = (held, name) => ({
  type: 'mouse',
  buttons: BUTTONS[held],
  at,
  cell: cellOf(name),
  modifier: null,
});
const up = (name) => mouse('none', name);
const click = (held, name, modifier) => [down(held, name, modifier), up(name)];

const touch = (name, x = 0, id = 1) => ({
  type: 'touchDown',
  id,
  at: { x, y: 0 },
  cell: cellOf(name),
});
const slide = (x, id = 1) => ({ type: 'touchMove', id, at: { x, y: 0 } });
const lift = (x = 0, id = 1) => ({ type: 'touchUp', id, at: { x, y: 0 } });
const hold = { type: 'hold' };
const lost = { type: 'lost' };
const key = (key, name, more) => ({
  type: 'key',
  key,
  cell: cellOf(name),
  isCellMarked: true,
  shift: false,
  repeat: false,
  ...more,
});
const wheel = (dx, dy, ctrl = false) => ({ type: 'wheel', dx, dy, ctrl, at });

function said({ type, cell, mark, dx, dy, factor }) {
  if (type === 'pan') return `pan ${dx + 0},${dy + 0}`;
  if (type === 'zoom') return `zoom ${factor.toFixed(2)}`;
  return cell === undefined ? type : `${mark ?? type} ${makeCellName(grid, cell)}`;
}

function run(inputs, settings) {
  const context = { ...usual, ...settings };
  let state = IDLE;
  const outputs = [];
  for (const input of inputs) {
    const next = step(state, input, context);
    state = next.state;
    outputs.push(...next.outputs);
  }
  const pressed = pressedCells(state, context).toSorted((a, b) => a - b);
  return {
    does: outputs.map(said).join('; '),
    pressed: pressed.map((cell) => makeCellName(grid, cell)).join(' '),
  };
}

const AROUND_B2 = 'A1 B1 C1 C2';
/** With the preference on, and other faces for these cells. */
const flagsFrom = (changed) => ({
  flagOnNumber: true,
  faceOf: (cell) => changed[makeCellName(grid, cell)] ?? faces[cell],
});

// prettier-ignore
const CONTROLS = {
  'the left button': [
    ['shows the cell pressed', [down('left', 'A1')], { pressed: 'A1' }],
    ['drags the press along', [down('left', 'A1'), mouse('left', 'C1')], { pressed: 'C1' }],
    ['reveals where it is released', [down('left', 'A1'), up('C1')], { does: 'reveal C1' }],
    ['cancels off the board', [down('left', 'A1'), mouse('left', 'off'), up('off')], {}],
    ['presses again back on the board', [down('left', 'A1'), mouse('left', 'off'), mouse('left', 'B1')], { pressed: 'B1' }],
    ['does nothing if it was pressed elsewhere', [mouse('left', 'A1'), up('A1')], {}],
    ['neither presses nor reveals a flag', [...click('left', 'A2'), down('left', 'A2')], {}],
    ['reveals a question mark', click('left', 'D2'), { does: 'reveal D2' }],
    ["presses a number's neighbours", [down('left', 'B2')], { pressed: AROUND_B2 }],
    ['chords on a number', click('left', 'B2'), { does: 'chord B2' }],
    ['leaves an empty cell alone', [...click('left', 'C3'), down('left', 'C3')], {}],
    ['leaves numbers alone if so set', [...click('left', 'B2'), down('left', 'B2')], {}, { chordOnClick: false }],
    ['flags with Ctrl, as on a Mac', click('left', 'A1', 'ctrl'), { does: 'flag A1' }],
    ['flags when the buttons are swapped', click('left', 'A1'), { does: 'flag A1' }, { swapButtons: true }],
  ],
  'the right button': [
    ['flags on press', [down('right', 'A1')], { does: 'flag A1' }],
    ['flags once, however it is dragged', [down('right', 'A1'), mouse('right', 'B1'), up('C1')], { does: 'flag A1' }],
    ['clears a flag', click('right', 'A2'), { does: 'none A2' }],
    ['turns a flag into a question mark if so set', click('right', 'A2'), { does: 'question A2' }, { questionMarks: true }],
    ['clears a question mark', click('right', 'D2'), { does: 'none D2' }, { questionMarks: true }],
    ['leaves a number alone', click('right', 'B2'), {}],
    ['reveals when the buttons are swapped', click('right', 'A1'), { does: 'reveal A1' }, { swapButtons: true }],
  ],
  'a chord': [
    ['shows pressed with left, then right', [down('left', 'B2'), mouse('both', 'B2')], { pressed: AROUND_B2 }, { chordOnClick: false }],
    ['shows pressed with right, then left', [down('right', 'B2'), mouse('both', 'B2')], { pressed: AROUND_B2 }],
    ['shows pressed with the middle button', [down('middle', 'B2')], { pressed: AROUND_B2 }],
    ['shows pressed with Shift and left', [down('left', 'B2', 'shift')], { pressed: AROUND_B2 }, { chordOnClick: false }],
    ['follows the pointer, clipped to the board', [down('middle', 'B2'), mouse('middle', 'D1')], { pressed: 'C1 D1 C2 D2' }],
    ['comes with the first release, of left', [down('left', 'B2'), mouse('both', 'B2'), mouse('right', 'B2')], { does: 'chord B2' }],
    ['comes with the first release, of right', [down('left', 'B2'), mouse('both', 'B2'), mouse('left', 'B2')], { does: 'chord B2' }],
    ['leaves nothing for the second release', [down('left', 'B2'), mouse('both', 'B2'), mouse('left', 'B2'), up('A1')], { does: 'chord B2' }],
    ['comes once when both go up together', [down('both', 'B2'), up('B2')], { does: 'chord B2' }],
    ['comes with the middle button', click('middle', 'B2'), { does: 'chord B2' }],
    ['comes with Shift and left', click('left', 'B2', 'shift'), { does: 'chord B2' }, { chordOnClick: false }],
    ['neither flags nor reveals a hidden cell', [down('left', 'A1'), mouse('both', 'A1'), mouse('left', 'A1'), up('A1')], {}],
    ['is sent for a number that is still on its way', click('middle', 'A1'), { does: 'chord A1' }, { isAwaited: () => true }],
  ],
  'the 1.5 click': [
    ['flags, then chords', [down('right', 'A1'), mouse('both', 'B2'), up('B2')], { does: 'flag A1; chord B2' }],
    ['chords again while right stays down', [down('right', 'A1'), mouse('both', 'B2'), mouse('right', 'B2'), mouse('both', 'B3'), up('B3')], { does: 'flag A1; chord B2; chord B3' }],
  ],
  'another mouse button': [['does nothing', click('back', 'A1'), {}]],
  'the wheel': [
    ['pans', [wheel(5, 30)], { does: 'pan -5,-30' }],
    ['zooms with Ctrl', [wheel(0, -10, true), wheel(0, 10, true)], { does: 'zoom 1.11; zoom 0.90' }],
    ['zooms by one step for a coarse notch', [wheel(0, -120, true)], { does: 'zoom 1.22' }],
  ],
  'a ping': [
    ['comes with Alt+click, and reveals nothing', click('left', 'A1', 'alt'), { does: 'ping A1' }],
    ['comes with the button and a click', click('left', 'A1'), { does: 'ping A1' }, { tool: 'ping' }],
    ['comes with the button and a tap, however slow', [touch('A1'), hold, lift()], { does: 'ping A1' }, { tool: 'ping' }],
    ['comes with the button and Enter', [key('Enter', 'A1')], { does: 'ping A1' }, { tool: 'ping' }],
    ['works on a disabled board', click('left', 'A1', 'alt'), { does: 'ping A1' }, { disabled: true }],
    ["doesn't become a reveal where pings are off", click('left', 'A1', 'alt'), {}, { allowPings: false }],
  ],
  'losing focus or the pointer': [
    ['clears a press', [down('left', 'A1'), lost, mouse('left', 'A1')], {}],
    ['clears a chord, and its release does nothing', [down('middle', 'B2'), lost, up('B2')], {}],
    ['clears a touch', [touch('A1'), lost, hold, lift()], {}],
  ],
  'a finger': [
    ['shows the cell pressed', [touch('A1')], { pressed: 'A1' }],
    ['reveals with a tap', [touch('A1'), lift()], { does: 'reveal A1' }],
    ['may wobble in a tap', [touch('A1'), slide(8), lift(8)], { does: 'reveal A1' }],
    ['chords with a tap on a number', [touch('B2'), lift()], { does: 'chord B2' }, { chordOnClick: false }],
    ['chords with a slow tap too', [touch('B2'), hold, lift()], { does: 'chord B2' }],
    ['leaves a flag alone with a tap', [touch('A2'), lift()], {}],
    ['flags once with a long press', [touch('A1'), hold, hold, lift()], { does: 'flag A1; vibrate' }],
    ['clears a flag with a long press', [touch('A2'), hold, lift()], { does: 'none A2; vibrate' }],
    ['flags with a tap when switched', [touch('A1'), lift()], { does: 'flag A1' }, { tool: 'flag' }],
    ['reveals with a long press when switched', [touch('A1'), hold, lift()], { does: 'vibrate; reveal A1' }, { tool: 'flag' }],
    ['digs nothing if it rests and then pans', [touch('A1'), hold, slide(30), lift(30)], { does: 'vibrate; pan 30,0; glide' }, { tool: 'flag' }],
    ['digs nothing if it rests and then pinches', [touch('A1'), hold, touch('C1', 50, 2), lift(50, 2), lift()], { does: 'vibrate; glide' }, { tool: 'flag' }],
    ['opens the start even when switched', [touch('A1'), lift()], { does: 'reveal A1' }, { tool: 'flag', start: 0 }],
    ['still chords when switched', [touch('B2'), lift()], { does: 'chord B2' }, { tool: 'flag' }],
    ['pans with a drag, even one that returns', [touch('A1'), slide(30), hold, slide(0), lift()], { does: 'pan 30,0; pan -30,0; glide' }],
    ['plays nothing if it lifts far away', [touch('A1'), lift(50)], { does: 'glide' }],
    ['zooms with a pinch', [touch('A1'), touch('C1', 50, 2), slide(100, 2)], { does: 'pan 25,0; zoom 2.00' }],
    ['plays nothing beside a second finger', [touch('A1'), touch('C1', 50, 2), hold, lift(50, 2), lift()], { does: 'glide' }],
    ['zooms in on cells too small to hit', [touch('A1'), hold, lift()], { does: 'zoom 4.00' }, { cellSize: 10 }],
  ],
  'the keyboard': [
    ['moves with arrows', ['ArrowLeft', 'ArrowDown', 'ArrowUp', 'ArrowRight'].map((name) => key(name, 'B2')), { does: 'focus A2; focus B3; focus B1; focus C2' }],
    ['moves with hjkl', [...'hjkl'].map((name) => key(name, 'B2')), { does: 'focus A2; focus B3; focus B1; focus C2' }],
    ['stops at the edge', [key('h', 'A2'), key('l', 'D2')], { does: 'focus A2; focus D2' }],
    ['strides with Shift, Home, End and the page keys', [key('L', 'A1', { shift: true }), key('Home', 'C2'), key('End', 'A2'), key('PageDown', 'B1')], { does: 'focus D1; focus A2; focus D2; focus B3' }],
    ['reveals with Space or Enter', [key(' ', 'A1'), key('Enter', 'B1')], { does: 'reveal A1; reveal B1' }],
    ['chords with Space or Enter', [key(' ', 'B2'), key('Enter', 'B3')], { does: 'chord B2; chord B3' }, { chordOnClick: false }],
    ['sets and clears a flag with F, in either case', [key('f', 'A1'), key('F', 'A2')], { does: 'flag A1; none A2' }],
    ['sets and clears a question mark with Q', [key('q', 'A1'), key('q', 'D2')], { does: 'question A1; none D2' }],
    ['follows the screen on a turned board', ['ArrowDown', 'ArrowRight', 'End', 'PageDown'].map((name) => key(name, 'B2')), { does: 'focus C2; focus B3; focus B3; focus D2' }, { grid: new ScreenGrid(grid, true) }],
    ['only shows the focus if no cell is lit', [' ', 'f'].map((name) => key(name, 'A1', { isCellMarked: false })), { does: 'focus A1; focus A1' }],
    ['asks for one hint with T', [key('t', 'A1'), key('t', 'A1', { repeat: true })], { does: 'hint' }],
    ['pings with P', [key('p', 'A1')], { does: 'ping A1' }],
    ['starts the next round with F2', [key('F2', 'A1')], { does: 'next' }, { disabled: true }],
    ['lists the keys with ?', [key('?', 'A1')], { does: 'listKeys' }],
    ['repeats a held arrow, but no move', ['l', 'f', ' ', 'F2'].map((name) => key(name, 'A1', { repeat: true })), { does: 'focus B1' }],
  ],
  'a number that needs all its hidden neighbours': [
    ['flags them on a tap, if so set', [touch('C3'), lift()], { does: 'flag C2; flag D2; flag D3' }, flagsFrom({ C3: 3 })],
    ['counts flags and hit mines', click('left', 'C3'), { does: 'flag D3' }, flagsFrom({ C3: 3, C2: FLAG, D2: HIT })],
    ['flags nothing if one may be safe', [touch('C3'), lift()], { does: 'chord C3' }, flagsFrom({ C3: 2 })],
    ['flags nothing by default', [touch('C3'), lift()], { does: 'chord C3' }, { ...flagsFrom({ C3: 3 }), flagOnNumber: false }],
  ],
  'a screen reader': [
    ['taps a cell by clicking it', [{ type: 'activate', cell: 0 }], { does: 'reveal A1' }],
  ],
  'a board without marks': [
    ['takes no flag and no chord', [...click('right', 'A1'), ...click('left', 'B2'), key('f', 'A1')], {}, { allowMarks: false }],
    ['takes a long press as a tap', [touch('A1'), hold, lift()], { does: 'reveal A1' }, { allowMarks: false }],
  ],
  'a disabled board': [
    ['is dragged by the mouse', [down('left', 'A1'), { ...up('A1'), at: { x: 7, y: 9 } }], { does: 'pan 7,9' }, { disabled: true }],
  ],
};

describe.each(Object.entries(CONTROLS))('%s', (_, rows) => {
  for (const [behaviour, inputs, expected, settings] of rows) {
    test(behaviour, () => {
      expect(run(inputs, settings)).toEqual({ does: '', pressed: '', ...expected });
    });
  }
});

test("a key that isn't the board's is left to the page", () => {
  expect(step(IDLE, key('Tab', 'A1'), usual)).toBeNull();
});

describe('after any jumble of inputs', () => {
  const name = fc.constantFrom('A1', 'A2', 'B2', 'D2', 'off');
  const held = fc.constantFrom(...Object.keys(BUTTONS));
  const finger = fc.tuple(fc.nat(40), fc.constantFrom(1, 2));
  const jumble = fc.array(
    fc.oneof(
      fc.tuple(held, name).map((args) => down(...args)),
      fc.tuple(held, name).map((args) => mouse(...args)),
      fc.tuple(name, finger).map(([cell, args]) => touch(cell, ...args)),
      finger.map((args) => slide(...args)),
      finger.map((args) => lift(...args)),
      fc.constantFrom(hold, lost, key(' ', 'A1'), key('f', 'A1')),
    ),
  );
  const holds = (check) => fc.assert(fc.property(jumble, check), { seed: 1, numRuns: 500 });

  test('letting go of everything leaves no cell pressed', () => {
    holds((inputs) => run([...inputs, up('A1'), lift(0, 1), lift(0, 2)]).pressed === '');
  });

  test('the next click reveals its cell', () => {
    holds((inputs) => run([...inputs, ...click('left', 'C1')]).does.endsWith('reveal C1'));
  });

  test('a disabled board has played no move', () => {
    holds((inputs) => !/reveal|chord|flag|none/.test(run(inputs, { disabled: true }).does));
  });
});

test.each([
  ['a held click is played', [down('left', 'A1')], up('A1'), ['reveal A1']],
  ['a held right click flags', [down('right', 'A1')], up('A1'), ['flag A1']],
  ['a drag stays a drag', [down('left', 'A1')], { ...up('A1'), at: { x: 9, y: 0 } }, ['pan 9,0']],
  ['a tap is played', [touch('A1')], lift(), ['reveal A1']],
  ['a long press does not dig', [touch('A1'), hold], lift(), []],
])('when a freeze ends in mid-gesture, %s', (_, frozen, thawed, does) => {
  const held = frozen.reduce(
    (state, input) => step(state, input, { ...usual, disabled: true }).state,
    IDLE,
  );
  expect(step(held, thawed, usual).outputs.map(said)).toEqual(does);
});
