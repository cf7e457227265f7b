import { FLAG, HIDDEN, parseCellName } from '@sappers/model';
import { solve } from '@sappers/solver';
import { expect, test } from 'vitest';
import { cellsPainted, focusedLabel, seeAnnounced, seeCells } from '../support/board-page.ts';
import { buttonOf, cellOf, describeInBrowser, devtoolsOf, visit } from '../support/browser.ts';
import { flag, openRoom, openServer, reveal } from '../support/table.ts';
import { sees } from './rooms.ts';

/** Can be cleared from the centre without a guess. */
const ROWS = [
  '*...*..**',
  '.........',
  '......**.',
  '.*......*',
  '......*..',
  '.........',
  '.........',
  '...*.....',
  '*.*......',
];
const SIZE = { width: 9, height: 9, mines: 12 };

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** What a screen reader is given: Chromium's own accessibility tree. */
async function readerOf(page) {
  const session = await devtoolsOf(page);
  return async () => {
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const withRole = (role) => nodes.filter((node) => node.role?.value === role);
    const property = (node, name) => node?.properties.find((each) => each.name === name)?.value;
    const [grid] = withRole('grid');
    const active = property(grid, 'activedescendant')?.relatedNodes[0]?.backendDOMNodeId;
    const cells = withRole('gridcell');
    return {
      isOnBoard: property(grid, 'focused')?.value === true,
      focus: cells.find((cell) => cell.backendDOMNodeId === active)?.name.value,
      labels: cells.map((cell) => cell.name.value),
      text: withRole('StaticText')
        .map((node) => node.name.value)
        .join(' '),
    };
  };
}

const cellIn = (label) => parseCellName(SIZE, label.split(',')[0]);

function boardFrom(labels) {
  const cells = new Uint8Array(labels.length);
  for (const label of labels) {
    const state = label.split(', ')[1];
    cells[cellIn(label)] =
      { hidden: HIDDEN, mine: HIDDEN, flag: FLAG, empty: 0 }[state] ?? Number(state);
  }
  return { ...SIZE, cells };
}

function arrowsBetween(from, to) {
  const across = (to % SIZE.width) - (from % SIZE.width);
  const down = Math.floor(to / SIZE.width) - Math.floor(from / SIZE.width);
  return [
    ...Array(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
    ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
  ];
}

/** A page that has just loaded, which puts the keyboard on the board's centre, E5. */
async function sitDown(players, options) {
  const { room, clients } = await openRoom({ rows: ROWS, players, noGuess: true });
  const page = await visit(room.url, options);
  await seeCells(page, 'E5, hidden, start here');
  const read = await readerOf(page);
  await expect.poll(async () => (await read()).isOnBoard).toBe(true);
  return { page, read, friend: clients[0] };
}

describeInBrowser('the keyboard', () => {
  test('wins a round and starts the next, reading only the accessibility tree', async () => {
    const { page, read } = await sitDown(0);
    expect((await read()).focus).toBe('E5, hidden, start here');
    const board = async () => boardFrom((await read()).labels);
    const isOpen = async (cell) => (await board()).cells[cell] <= 8;
    await press(page, 'Enter');
    await expect.poll(() => isOpen(40)).toBe(true);

    for (;;) {
      const safe = solve(await board()).proofs.filter(({ isMine }) => !isMine);
      if (safe.length === 0) break;
      let focus = cellIn((await read()).focus);
      for (const { cell } of safe) {
        await press(page, ...arrowsBetween(focus, cell), 'Space');
        focus = cell;
      }
      await expect.poll(() => isOpen(focus)).toBe(true);
    }

    await expect.poll(async () => (await read()).text).toContain('Board cleared!');
    await press(page, 'F2');
    await expect.poll(async () => (await read()).focus).toBe('E5, hidden, start here');
  });

  test('is on the board after Play, and asks for a hint with T', async () => {
    const page = await visit((await openServer()).url);
    await buttonOf(page, 'Play').press('Enter');
    await page.locator('[role=grid]:focus').waitFor();
    await expect.poll(() => buttonOf(page, 'Hint').isEnabled()).toBe(true);
    await press(page, 't');
    await sees(page, 'Just begin');
  });

  test('moves a visible focus, marks, chords and pings', async () => {
    const { page, friend } = await sitDown(1);
    const pings = [];
    friend.on('ping', (_, cell) => pings.push(cell));
    await reveal(friend, 'E5');
    await seeCells(page, 'E5, empty');

    await press(page, 'l', 'l', 'f', 'k', 'q');
    await seeCells(page, 'G5, flag', 'G4, question mark');
    await expect.poll(() => cellsPainted(page, '--board-focus', [0.5, 0.03])).toBe('G4');
    await press(page, 'h', 'j');
    expect(await focusedLabel(page)).toBe('F5, 1, 1 flag nearby');
    await press(page, 'Space', 'p');
    await seeCells(page, 'G4, 3');
    await expect.poll(() => pings).toEqual([41]);
  });

  test('reads out the neighbours, the score and what a friend did', async () => {
    const { page, friend } = await sitDown(1);
    await page.clock.install();
    await reveal(friend, 'E5');
    await flag(friend, 'G5');
    await seeCells(page, 'G5, flag, by ');
    await press(page, 'Home', 'PageUp', 'n');
    await seeAnnounced(page, 'B1, 1. A2, hidden. B2, 1.');
    await press(page, 's');
    await seeAnnounced(page, /11/);
    await page.clock.runFor(4000);
    await seeAnnounced(page, /opened \d+ cells\. [\w ]+ flagged G5\./);
  });

  test('lists the keys, and comes back to the board', async () => {
    const { page, read } = await sitDown(0);
    await press(page, '?');
    const list = page.getByRole('dialog', { name: 'Keys and controls' });
    await list.getByText('Nearest unfinished edge').waitFor();
    await press(page, 'Escape');
    await list.waitFor({ state: 'detached' });
    expect((await read()).isOnBoard).toBe(true);
  });

  test("takes a screen reader's click on a cell as a tap", async () => {
    const { page } = await sitDown(0);
    await cellOf(page, 'E5').dispatchEvent('click');
    await seeCells(page, 'E5, empty');
  });

  test("has a board in the system's colours when they are forced", async () => {
    const { page } = await sitDown(0, { forcedColors: 'active', colorScheme: 'dark' });
    const corner = await page.locator('sappers-board canvas').evaluate((canvas) => {
      const { x, y } = canvas.getBoundingClientRect();
      const cell = canvas.parentElement.querySelector('[role=gridcell]').getBoundingClientRect();
      return [...canvas.getContext('2d').getImageData(cell.x - x + 9, cell.y - y + 9, 1, 1).data];
    });
    expect(corner).toEqual([0, 0, 0, 255]);
  });
});
