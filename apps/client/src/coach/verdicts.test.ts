import { judgeReveal } from '@sappers/solver';
import { expect, test } from 'vitest';
import { drawnBoard } from '../../../../test/support/drawn-board.ts';
import { reviewSteps } from './verdicts.ts';

const nameOf = (seat) => ['Nobody', 'Ada', 'Bo'][seat];

/** The verdict on revealing `cell` of a board drawn with digits and `?`. */
function verdictOn(rows, mines, cell, seat = 1) {
  const board = drawnBoard(mines, ...rows);
  return { seat, cell, board, chord: null, wrongFlags: [], judgement: judgeReveal(board, cell) };
}

function wordsFor(verdict) {
  const [{ title, text }] = reviewSteps({ verdicts: [verdict], skipped: 0 }, 1, nameOf);
  return `${title} ${text}`;
}

test('a provable mine is shown with the number that proves it', () => {
  expect(wordsFor(verdictOn(['01?', '011'], 1, 2))).toMatch(
    /^You hit C1\. It could be proven a mine\. There is only one place left for the mine of the 1 at/,
  );
});

test('a needless guess is shown with the safe move that there was', () => {
  expect(wordsFor(verdictOn(['????', '11??'], 2, 0))).toMatch(
    /risk of 50%, and none was needed\. C[12] was safe\./,
  );
});

test('a forced guess is called bad luck, with its odds', () => {
  expect(wordsFor(verdictOn(['??', '11'], 1, 0))).toBe(
    'You hit A1. Bad luck: no cell was certain. The risk was 50%. No cell had better odds.',
  );
});

test('the viewer’s own mines come first, and those not reviewed are owned up to', () => {
  const verdicts = [verdictOn(['??', '11'], 1, 0, 2), verdictOn(['??', '11'], 1, 1, 1)];
  const steps = reviewSteps({ verdicts, skipped: 3 }, 1, nameOf);
  expect(steps.map(({ title }) => title)).toEqual(['1/2 · You hit B1.', '2/2 · Bo hit A1.']);
  expect(steps[0].text).toContain('3 earlier mines not reviewed');
});
