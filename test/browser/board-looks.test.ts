import { expect, test } from 'vitest';
import { cellsPainted, seeFlags } from '../support/board-page.ts';
import { describeInBrowser, visit } from '../support/browser.ts';
import { drawnBoard } from '../support/drawn-board.ts';
import { openRoom } from '../support/table.ts';

/** A page that holds nothing but a board with these properties. Its cells are 48 px wide. */
async function show(rows, properties, theme = 'light') {
  const { room } = await openRoom({ players: 0 });
  const page = await visit(room.url, { preferences: { theme }, deviceScaleFactor: 2 });
  await page.locator('[role=grid]').waitFor();
  await page.evaluate(
    ([board, { owners, highlights, ...properties }]) => {
      const element = Object.assign(document.createElement('sappers-board'), properties, {
        board: { ...board, owners },
        highlights: new Map(highlights),
        variant: 'plain',
        nameOf: () => 'I',
      });
      element.style.height = '600px';
      document.body.replaceChildren(element);
    },
    [drawnBoard(1, ...rows), properties],
  );
  return page;
}

const seePainted = (page, token, spot, names) =>
  expect.poll(() => cellsPainted(page, token, spot)).toBe(names);

describeInBrowser('the board', () => {
  test('shows the mines of a win as flags, and a hit one as it is', async () => {
    const page = await show(['*1f', 'X1*'], { won: true });
    await seeFlags(page, 'A1 C1 C2');
  });

  test('frames the hidden neighbours of two numbers that a hint compares', async () => {
    const highlights = [
      [1, 'first'],
      [2, 'second'],
    ];
    const page = await show(['1121', '????'], { highlights });
    await seePainted(page, '--board-focus', [0.5, 0.02], 'B1 A2 B2 C2');
    await seePainted(page, '--board-second', [0.32, 0.12], 'B2 C2 D2');
  });

  test('colours only the viewer and the leaders in a crowded contest, and signs no number', async () => {
    const ranking = [9, 2, 3, 4, 5, 1];
    const contest = { ownership: 'cells', seat: 1, owners: [...ranking, ...ranking] };
    const page = await show(['111111', '??????'], { ...contest, ranking });
    // The leader has the viewer's colour, and so goes without.
    await seePainted(page, '--cell-open', [0.85, 0.5], 'A1 D1 E1');
    await seePainted(page, '--player-2', [0.07, 0.17], '');

    await page.locator('sappers-board').evaluate((board) => (board.ranking = [1, 2, 3]));
    await seePainted(page, '--player-2', [0.07, 0.17], 'B1');
  });

  test('has bevels and pixel numerals in the classic theme', async () => {
    const page = await show(['17?', '1f?'], {}, 'classic');
    await seePainted(page, '--tile-light', [0.5, 0.05], 'C1 B2 C2');
    // The very corners of a numeral's foot and roof, which type would leave round or empty.
    await seePainted(page, '--number-1', [4 / 16, 12.9 / 16], 'A1 A2');
    await seePainted(page, '--number-7', [12.9 / 16, 3 / 16], 'B1');
  });
});
