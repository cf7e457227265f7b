import { expect, test } from 'vitest';
import {
  buttonOf,
  cellOf,
  describeInBrowser,
  devtoolsOf,
  PHONE,
  visit,
} from '../support/browser.ts';
import {
  guestNamed,
  LAST_SAFE,
  open,
  rename,
  roomOn,
  say,
  sees,
  serve,
  unfoldPanel,
} from './rooms.ts';

const NAMES = ['W'.repeat(32), 'مرحبا بالعالم', '🚩'.repeat(32), '<img src=x onerror=alert(1)>'];

/** Controls and headings that stick out at the side of the screen. */
function overflowing(page) {
  return page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const sticksOut = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return element.checkVisibility() && (left < -1 || right > clientWidth + 1);
    };
    const parts = [...document.querySelectorAll('a, button, input, h1, h2, dl, bdi')];
    const culprits = parts.filter(sticksOut).map(({ outerHTML }) => outerHTML);
    return scrollWidth > clientWidth ? ['the page', ...culprits] : culprits;
  });
}

describeInBrowser('awkward browsers and names', () => {
  test('with storage blocked, a player keeps their seat through a reload', async () => {
    const beforeLoad = () => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    };
    const ada = await visit((await serve()).url, { beforeLoad });
    await ada.getByRole('radio', { name: 'Beginner' }).check();
    await buttonOf(ada, 'Play').click();
    await open(ada, 'E5');
    await ada.reload();
    await cellOf(ada, 'E5', 'empty').waitFor();
    await unfoldPanel(ada);
    expect(await ada.locator('.roster li').count()).toBe(1);
  });

  test('without the clipboard API, the link is still copied', async () => {
    const beforeLoad = () => delete Navigator.prototype.clipboard;
    const link = await roomOn(await serve());
    const ada = await visit(link, { beforeLoad });
    await unfoldPanel(ada);
    await buttonOf(ada, 'Copy').click();
    await buttonOf(ada, 'Copied').waitFor();
    const message = ada.getByRole('textbox', { name: 'Message' });
    await message.press('ControlOrMeta+V');
    expect(await message.inputValue()).toContain(new URL(link).pathname);
  });

  test.each([
    ['a 320 px phone', { ...PHONE, viewport: { width: 320, height: 568 } }],
    ['a phone on its side', { ...PHONE, viewport: { width: 740, height: 360 } }],
    ['200% zoom', { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 }],
  ])('on %s nothing sticks out, and the result leaves the board free', async (_, screen) => {
    const server = await serve();
    const ada = await visit(server.url, screen);
    await buttonOf(ada, 'Play').waitFor();
    expect(await overflowing(ada)).toEqual([]);

    await ada.goto(await roomOn(server));
    await rename(ada, NAMES[0]);
    await open(ada, 'E5');
    expect(await overflowing(ada)).toEqual([]);
    await ada.getByRole('grid').press('0');
    await open(ada, ...LAST_SAFE);
    await sees(ada, 'Board cleared!');
    const board = await ada.getByRole('grid').boundingBox();
    const result = await ada.locator('.prompt-card').boundingBox();
    expect(result.y >= board.y + board.height || result.x + result.width <= board.x).toBe(true);

    await ada.getByRole('button', { name: 'Players and chat' }).click();
    await sees(ada, 'Watch the replay');
    expect(await overflowing(ada)).toEqual([]);
    await buttonOf(ada, 'Invite').click();
    await ada.getByRole('dialog').waitFor();
    expect(await overflowing(ada)).toEqual([]);
  });

  test('names and messages that are long, right-to-left, emoji or HTML stay text', async () => {
    const link = await roomOn(await serve(), { mode: 'race' });
    const ada = await visit(link);
    await buttonOf(ada, 'Start').waitFor();
    for (const name of NAMES) {
      const guest = await guestNamed(name, link);
      await guest.send({ type: 'chat', text: `${name}${name}` });
      await ada.getByRole('log').getByText(`${name}${name}`, { exact: true }).waitFor();
    }
    expect((await ada.locator('.roster bdi').allTextContents()).slice(1)).toEqual(NAMES);
    expect(await ada.locator('img:not(.logo)').count()).toBe(0);
    await say(ada, 'x'.repeat(501));
    await sees(ada, 'The message can have 500 characters at most.');
    expect(await ada.getByRole('textbox', { name: 'Message' }).inputValue()).toHaveLength(501);
    expect(await overflowing(ada)).toEqual([]);
  });

  test('the page can be installed, and a pasted link has its picture', async () => {
    const ada = await visit(await roomOn(await serve()));
    const devtools = await devtoolsOf(ada);
    const { url, data, errors } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const picture = await ada.locator('meta[property="og:image"]').getAttribute('content');
    for (const source of [picture, ...JSON.parse(data).icons.map(({ src }) => src)]) {
      const answer = await fetch(new URL(source, url));
      expect(answer.headers.get('content-type')).toMatch(/^image\//);
    }
  });
});
