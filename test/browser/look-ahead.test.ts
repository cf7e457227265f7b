import { expect, test } from 'vitest';
import { hover, seeAnnounced, seeCells, seePressed } from '../support/board-page.ts';
import { cellOf, describeInBrowser, visit, WITH_MOTION_AND_SOUND } from '../support/browser.ts';
import { openProxy } from '../support/proxy.ts';
import { caughtUp, flag, openRoom, reveal, startRound } from '../support/table.ts';
import { cellOf as numberOf } from '../support/table.ts';
import { open, playable } from './rooms.ts';

// The start opens A1 to C3. With D2 open too, logic proves E1, E2 and E3, and from those the flood
// behind F1. G6 is safe, but only a guess would find that out.
const ROWS = [
  'S..*....', //
  '........',
  '...*..*.',
  '*.*.....',
  '........',
  '.*...*.*',
];

/** In the page: `looks(name)` gives a cell's pixels, and `felt` lists the sounds and the speech. */
function watchTheBoard() {
  const root = () => document.querySelector('sappers-board').shadowRoot;
  window.looks = (name) => {
    const canvas = root().querySelector('canvas');
    const origin = canvas.getBoundingClientRect();
    const { x, y, width } = root()
      .querySelector(`[aria-label^="${name},"]`)
      .getBoundingClientRect();
    const pen = new OffscreenCanvas(width, width).getContext('2d');
    pen.drawImage(canvas, Math.round(origin.x - x), Math.round(origin.y - y));
    return pen.getImageData(0, 0, width, width).data.reduce((sum, byte) => (sum * 31 + byte) | 0);
  };
  window.felt = { sounds: 0, rippling: 0, said: [] };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...args) {
    window.felt.sounds++;
    start.apply(this, args);
  };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    if (this.globalAlpha < 1) window.felt.rippling++;
    drawImage.apply(this, args);
  };
  const region = root().querySelector('[aria-live]');
  new MutationObserver(() => window.felt.said.push(region.textContent)).observe(region, {
    childList: true,
  });
}

/** A page behind a proxy. From `hold` until `release`, nothing that the server says reaches it. */
async function joinGame(mode = 'coop', options = {}) {
  const { server, clock, room, clients } = await openRoom({ rows: ROWS, players: 1, mode });
  const [friend] = clients;
  let held = null;
  let letGo;
  const proxy = await openProxy(server, () => held);
  const page = await visit(proxy.linkTo(room), options);
  await friend.until((view) => view.members.length === 2);
  await (mode === 'coop' ? reveal(friend, 'A1') : startRound(clock, friend));
  await seeCells(page, 'A1, empty');
  await playable(page);
  await page.evaluate(watchTheBoard);
  await open(page, 'D2');

  /** Waits until the page has heard all that the server has done, and has drawn it. */
  let lines = 0;
  const settle = async () => {
    await caughtUp(friend);
    await friend.send({ type: 'chat', text: `line ${++lines}` });
    await page.getByText(`line ${lines}`).first().waitFor({ state: 'attached' });
    await nextFrame(page);
  };
  await friend.until(({ round }) => round.players.some(({ seat, score }) => seat === 2 && score));
  await settle();
  return {
    page,
    friend,
    hold: () => void (held = new Promise((resolve) => (letGo = resolve))),
    release: () => {
      letGo();
      return settle();
    },
  };
}

const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

async function looksOf(page, name) {
  await nextFrame(page);
  return page.evaluate((name) => window.looks(name), name);
}

/** Clicks a cell. The function that this gives lists how it has looked, from that very frame on. */
async function clickAndFilm(page, name) {
  await page.evaluate((name) => {
    window.film = new Set();
    const shoot = () => {
      window.film.add(window.looks(name));
      requestAnimationFrame(shoot);
    };
    addEventListener('pointerup', () => requestAnimationFrame(shoot), { once: true });
  }, name);
  await cellOf(page, name).click();
  return () => page.evaluate(() => [...window.film]);
}

describeInBrowser('with the answer held back', () => {
  test.each(['coop', 'race', 'contest'])(
    'a safe click in a %s is drawn in its own frame as it will stay, and a guess stays pressed',
    async (mode) => {
      const { page, hold, release } = await joinGame(mode);
      hold();
      const film = await clickAndFilm(page, 'E3');
      await cellOf(page, 'G6').click();
      await seeCells(page, 'E3, 1', 'G6, hidden');
      await seePressed(page, 'G6');

      await release();
      await seeCells(page, 'G6, 2');
      expect(await film()).toEqual([await looksOf(page, 'E3')]);
    },
  );

  test('hovering, pressing and focusing tell a safe cell from a guess in no way', async () => {
    const { page, hold } = await joinGame();
    hold();
    const examine = async (name) => {
      const seen = [await looksOf(page, name)];
      await hover(page, name);
      seen.push(await looksOf(page, name));
      await page.mouse.down();
      seen.push(await looksOf(page, name));
      await page.mouse.move(2, 400);
      await page.mouse.up();
      for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
      seen.push(await looksOf(page, name));
      return { seen, label: (await cellOf(page, name).getAttribute('aria-label')).slice(2) };
    };
    const safe = await examine('E3');
    expect(new Set(safe.seen).size).toBe(4);
    expect(await examine('G6')).toEqual(safe);
    await cellOf(page, 'E3').click();
    await seeCells(page, 'E3, 1');
  });

  test('a flood is heard, animated and spoken once, at the click', async () => {
    const { page, hold, release } = await joinGame('coop', WITH_MOTION_AND_SOUND);
    const felt = () => page.evaluate(() => window.felt);
    await expect.poll(felt).toMatchObject({ sounds: 1, said: ['You opened 1 cell.'] });
    hold();
    await cellOf(page, 'F1').click();
    await seeCells(page, 'H1, empty', 'H2, 1');
    await seeAnnounced(page, 'You opened 8 cells.');
    const isStill = async () => {
      const before = (await felt()).rippling;
      await looksOf(page, 'F1');
      return (await felt()).rippling === before && before > 0;
    };
    await expect.poll(isStill).toBe(true);
    const { rippling } = await felt();

    await release();
    await page.keyboard.press('n');
    await seeAnnounced(page, 'E1, 1.');
    const { said, ...effects } = await felt();
    expect(effects).toEqual({ sounds: 2, rippling });
    expect(said.join().match(/You opened/g)).toHaveLength(2);
  });

  test('a number that is not confirmed yet can be chorded on', async () => {
    const { page, friend, hold, release } = await joinGame();
    hold();
    await cellOf(page, 'D1').click({ button: 'right' });
    await cellOf(page, 'E1').click({ clickCount: 2 });
    await seeCells(page, 'E2, 2', 'H1, empty');
    await release();
    await friend.until(({ round }) => round.boards[0].cells[numberOf(friend, 'H1')] === 0);
    await seeCells(page, 'E2, 2', 'H1, empty');
  });

  test('a cell that a teammate opened first never flickers', async () => {
    const { page, friend, hold, release } = await joinGame();
    hold();
    await reveal(friend, 'F1');
    const film = await clickAndFilm(page, 'E1');
    await release();
    await seeCells(page, 'E1, 1', 'H1, empty');
    expect(await film()).toHaveLength(1);
  });

  test('a cell that a rival opened first changes only its colour', async () => {
    const { page, friend, hold, release } = await joinGame('contest');
    hold();
    await reveal(friend, 'E3');
    const film = await clickAndFilm(page, 'E3');
    await seeCells(page, 'E3, 1$');
    await release();
    await seeCells(page, 'E3, 1, by ');
    expect(await film()).toHaveLength(2);
  });

  test('a refusal takes the drawing back', async () => {
    const { page, friend, hold, release } = await joinGame();
    await Promise.all([flag(friend, 'D1'), flag(friend, 'D3')]);
    await seeCells(page, 'D2, 2, 2 flags nearby');
    const hidden = await looksOf(page, 'E2');
    hold();
    await friend.mark(numberOf(friend, 'D1'), 'none');
    await cellOf(page, 'D2').click();
    await seeCells(page, 'E2, 2');
    await release();
    await seeCells(page, 'E2, hidden');
    expect(await looksOf(page, 'E2')).toBe(hidden);
  });
});
