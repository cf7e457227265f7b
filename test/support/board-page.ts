import { expect } from 'vitest';
import { cellOf, devtoolsOf, visit } from './browser.ts';

/** The middle of a cell on the screen. */
export async function spotOf(page, name) {
  const { x, y, width, height } = await cellOf(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const sideOf = async (page) =>
  (await page.locator('[role=gridcell]').first().boundingBox()).width;

export async function hover(page, name) {
  const { x, y } = await spotOf(page, name);
  await page.mouse.move(x, y);
}

/** Waits until each cell's label begins like this, as in `'C7, flag'`. */
export async function seeCells(page, ...labels) {
  for (const label of labels) await cellOf(page, ...label.split(/, (.*)/, 2)).waitFor();
}

/** The names of the cells that the canvas shows in a theme's colour at this spot of the cell. */
export function cellsPainted(page, token, [across, down]) {
  return page.locator('[role=grid]').evaluate(
    (grid, [token, across, down]) => {
      const canvas = grid.parentElement.querySelector('canvas');
      const origin = canvas.getBoundingClientRect();
      const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
        willReadFrequently: true,
      });
      const pixel = (x, y) => pen.getImageData(x, y, 1, 1).data.join();
      pen.fillStyle = getComputedStyle(grid).getPropertyValue(token);
      pen.fillRect(0, 0, 1, 1);
      const wanted = pixel(0, 0);
      pen.drawImage(canvas, 0, 0);
      const isPainted = (cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        const spot = [x - origin.x + width * across, y - origin.y + width * down];
        return pixel(...spot.map((length) => length * devicePixelRatio)) === wanted;
      };
      const cells = [...grid.querySelectorAll('[role=gridcell]')].filter(isPainted);
      return cells.map((cell) => cell.ariaLabel.split(',')[0]).join(' ');
    },
    [token, across, down],
  );
}

export const seePressed = (page, names) =>
  expect.poll(() => cellsPainted(page, '--cell-pressed', [0.5, 0.5])).toBe(names);

export const seeFlags = (page, names) =>
  expect.poll(() => cellsPainted(page, '--board-flag', [0.5, 0.36])).toBe(names);

/** The label of the cell that has the keyboard's focus. */
export const focusedLabel = (page) =>
  page.locator('[role=grid]').evaluate((grid) => grid.ariaActiveDescendantElement.ariaLabel);

export const seeAnnounced = (page, text) =>
  page.locator('sappers-board [aria-live=polite]', { hasText: text }).waitFor();

/** A touch screen. Each call names all the fingers that are then on it. */
export async function touchScreenOf(page) {
  const session = await devtoolsOf(page);
  const send = (type, spots) => {
    const touchPoints = spots.map((spot, id) => ({ ...spot, id }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  return {
    press: (...spots) => send('touchStart', spots),
    move: (...spots) => send('touchMove', spots),
    lift: () => send('touchEnd', []),
  };
}

function tapTheSocket() {
  const link = (window.link = { commands: [], held: null });
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', (event) => {
        if (!link.held) return;
        event.stopImmediatePropagation();
        link.held.push(() => this.onmessage(event));
      });
    }
    send(message) {
      if (message.startsWith('42["command"')) link.commands.push(JSON.parse(message.slice(2))[1]);
      super.send(message);
    }
  };
}

/**
 * Visits a room over a link that the test controls. `link.commands` gives what the page has sent.
 * Between `stall` and `resume`, the server's messages are held back.
 */
export async function visitOverLink(url, { beforeLoad = () => {}, ...options } = {}) {
  const page = await visit(url, {
    ...options,
    beforeLoad: `(${tapTheSocket})(); (${beforeLoad})()`,
  });
  await page.locator('[role=gridcell]').first().waitFor();
  const link = {
    commands: () => page.evaluate(() => window.link.commands),
    stall: () => page.evaluate(() => void (window.link.held = [])),
    resume: () =>
      page.evaluate(() => {
        for (const deliver of window.link.held) deliver();
        window.link.held = null;
      }),
  };
  return { page, link };
}
