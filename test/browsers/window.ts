import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { ENGINES, openSession } from './webdriver.ts';

/** WebDriver's codes for keys that type nothing. */
export const KEYS = { control: '\uE009', enter: '\uE007', left: '\uE012', right: '\uE014' };
const RIGHT_BUTTON = 2;

// A target is a CSS selector, and a pattern for the element's label or text.
export const button = (name) => ['button, a', `^${name}$`];
export const cell = (name, state = '') => ['[role=gridcell]', `^${name}, ${state}`];

/** Runs in the page. The box of the first such element that shows, also inside a board. */
function findBox(selector, pattern) {
  const boards = [...document.querySelectorAll('sappers-board')];
  const element = [document, ...boards.flatMap(({ shadowRoot }) => shadowRoot ?? [])]
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((one) => one.getClientRects().length > 0 && !one.disabled)
    // For a moment after a round's end, what has just appeared takes no presses.
    .filter((one) => !one.matches('button, a') || getComputedStyle(one).pointerEvents !== 'none')
    .find((one) => new RegExp(pattern).test(one.ariaLabel ?? one.textContent.trim()));
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** Runs in the page. Skips to the end of what is moving. */
function readyForPicture() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  // Without something to draw, WebKit's driver may never answer the request for a picture.
  document.body.animate({ opacity: [1, 0.999] }, 3000);
}

/** A browser's window, worked with the pointer and the keys as a person would. */
export async function openWindow(engine) {
  const send = await openSession(ENGINES[engine]);
  await send('POST', 'window/rect', { width: 1280, height: 900 });

  const evaluate = (script, ...args) =>
    send('POST', 'execute/sync', { script: `return (${script})(...arguments)`, args });
  const act = (type, actions) =>
    send('POST', 'actions', { actions: [{ type, id: type, actions }] });
  const text = () => evaluate(() => document.body.innerText);

  async function boxOf(target) {
    let box;
    await expect
      .poll(async () => (box = await evaluate(findBox, ...target)), { message: target.join(' ') })
      .not.toBeNull();
    return box;
  }

  /** Follows the target with the pointer until it stands still, as it may not while a part loads. */
  async function hover(target) {
    const arrive = async () => {
      const box = await boxOf(target);
      const middle = {
        x: Math.round(box.x + box.width / 2),
        y: Math.round(box.y + box.height / 2),
      };
      await act('pointer', [{ type: 'pointerMove', duration: 0, ...middle }]);
      await evaluate(async () => {
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      });
      expect(await boxOf(target)).toEqual(box);
    };
    await vi.waitFor(arrive, { timeout: 60_000 });
  }

  async function click(target, button = 0) {
    await hover(target);
    await act('pointer', [
      { type: 'pointerDown', button },
      { type: 'pointerUp', button },
    ]);
  }

  return {
    evaluate,
    boxOf,
    hover,
    go: (url) => send('POST', 'url', { url }),
    async followNewTab() {
      const own = await send('GET', 'window');
      const others = async () => (await send('GET', 'window/handles')).filter((one) => one !== own);
      await expect.poll(others).toHaveLength(1);
      await send('POST', 'window', { handle: (await others())[0] });
    },
    url: () => send('GET', 'url'),
    sees: (expected) => expect.poll(text).toMatch(expected),
    missing: (expected) => expect.poll(text).not.toMatch(expected),
    click,
    /** WebKit's driver can't let go of the right button, so there it is a Mac's Ctrl+click. */
    async secondaryClick(target) {
      if (engine !== 'WebKit') return click(target, RIGHT_BUTTON);
      await act('key', [{ type: 'keyDown', value: KEYS.control }]);
      await click(target);
      await act('key', [{ type: 'keyUp', value: KEYS.control }]);
    },
    type: (keys) =>
      act(
        'key',
        [...keys].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    /** Saves a picture in the folder that `SCREENSHOTS` names, if it names one. */
    async screenshot(name) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      await evaluate(readyForPicture);
      writeFileSync(
        join(folder, `${name}-${engine}.png`),
        await send('GET', 'screenshot'),
        'base64',
      );
    },
  };
}
