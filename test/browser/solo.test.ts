import { readFile } from 'node:fs/promises';
import { fetchProfile, makeSecret, uploadRound } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { ABANDONED, uploadOf, winIn } from '../support/uploads.ts';
import { chooseFromMenu, confirm, open, playable, sees, serve, signedInAs } from './rooms.ts';
import { begin, goToYourGames, labelsOf, lose, roundsIn, win } from './solo.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

const visitSolo = async (options) => visit(`${(await serve()).url}solo`, options);

async function choose(page, kind, board) {
  await chooseFromMenu(page, 'Change game');
  for (const name of [new RegExp(`^${kind}`), board])
    await page.getByRole('radio', { name }).check();
  await page.getByRole('dialog').locator('.primary').click();
  await page.getByRole('heading', { name: board }).waitFor();
  await playable(page);
}

describeInBrowser('Solo', () => {
  test('is one press from home, hides its board in a pause, and survives a reload', async () => {
    const ada = await visit((await serve()).url);
    await ada.getByRole('link', { name: 'Solo' }).click();
    await begin(ada);
    expect(await axeViolations(ada)).toEqual([]);
    const board = await labelsOf(ada);
    await buttonOf(ada, 'Pause').click();
    await ada.getByRole('grid').waitFor({ state: 'hidden' });
    expect(await axeViolations(ada)).toEqual([]);
    await buttonOf(ada, 'Resume').click();
    await playable(ada);

    await ada.reload();
    await buttonOf(ada, 'Resume').click();
    await expect.poll(() => labelsOf(ada)).toEqual(board);
    await win(ada);
    await goToYourGames(ada);
    await roundsIn(ada, 'Your rounds').getByText('With help: a pause').waitFor();
  });

  test.each(['Guessing', 'No guessing'])('%s restarts before the next frame', async (kind) => {
    const ada = await visitSolo();
    await choose(ada, kind, 'Intermediate');
    if (kind === 'Guessing') await open(ada, 'E5');
    else await begin(ada);
    // The worker that makes boards answers once it has made those that it was asked for.
    for (const worker of ada.workers())
      await worker.evaluate(() => new Promise((done) => setTimeout(done)));
    const afterRestart = () => {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'F2', bubbles: true }));
      const stage = document.querySelector('sappers-stage');
      return new Promise(requestAnimationFrame).then(() => stage.view.round);
    };
    expect(await ada.evaluate(afterRestart)).toMatchObject({ phase: 'running', startedAt: null });
    await goToYourGames(ada);
    await roundsIn(ada, 'Your rounds').getByText('Abandoned').waitFor();
  });

  test('pauses at the key in P’s place, on a keyboard without Latin letters', async () => {
    const ada = await visitSolo();
    await begin(ada);
    await ada.locator('body').dispatchEvent('keydown', { key: 'з', code: 'KeyP' });
    await buttonOf(ada, 'Resume').waitFor();
  });

  test('leads to a room of the same game in one press', async () => {
    const ada = await visitSolo();
    await playable(ada);
    await buttonOf(ada, 'Play with friends').click();
    await buttonOf(ada, 'Invite').waitFor();
    await ada.getByRole('heading', { name: /Beginner/ }).waitFor();
  });

  test('moves to a second tab, and back when it is asked to', async () => {
    const first = await visitSolo();
    await begin(first);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await sees(first, 'Solo is open in another tab');
    await buttonOf(second, 'Resume').click();
    await win(second);
    await second.close();
    await buttonOf(first, 'Play here').click();
    await sees(first, 'Board cleared!');
  });

  test.each([
    ['full', () => (Storage.prototype.setItem = () => void new Array(-1))],
    ['blocked', () => Object.defineProperty(window, 'localStorage', { get: () => new Array(-1) })],
  ])('with %s storage it says so, and the game still reaches the server', async (_, beforeLoad) => {
    const ada = await visitSolo({ beforeLoad, preferences: null });
    await sees(ada, 'storage is blocked or full');
    await begin(ada);
    await win(ada);
    await goToYourGames(ada);
    await roundsIn(ada, 'Your rounds').getByText('Won').waitFor();
  });

  test('says that a damaged save is lost, and deals a new board', async () => {
    const ada = await visitSolo();
    await begin(ada);
    await ada.getByRole('link', { name: 'Home' }).click();
    await buttonOf(ada, 'Play').waitFor();
    await ada.evaluate(() => {
      const saved = JSON.parse(localStorage['sappers.solo.room']);
      localStorage['sappers.solo.room'] = JSON.stringify({ ...saved, checkpoint: '{"a":' });
    });
    await ada.goBack();
    await sees(ada, 'Your saved game couldn’t be opened');
    await cellOf(ada, '\\w+', '.*start here').waitFor();
  });

  test('says why the server would not keep a round, and sends it no more', async () => {
    const ada = await visitSolo({ expected: [/status of 400/] });
    await ada.route('**/api/me/rounds', (route) =>
      route.continue({ postData: route.request().postData()?.replace('"mines":10', '"mines":11') }),
    );
    await begin(ada);
    await win(ada);
    await sees(ada, /wouldn’t keep a Solo round.*the settings say 11/);
    await goToYourGames(ada);
    await ada.getByRole('heading', { name: 'Your rounds' }).waitFor();
    expect(await ada.locator('.round-line').count()).toBe(0);
  });

  test('a round on which the server always fails waits, and holds up no other', async () => {
    const ada = await visitSolo({ expected: [/status of 500/] });
    let first;
    await ada.route('**/api/me/rounds', (route) => {
      const upload = route.request().postDataJSON();
      first ??= upload?.id;
      return upload && upload.id === first ? route.fulfill({ status: 500 }) : route.continue();
    });
    await begin(ada);
    await lose(ada);
    await buttonOf(ada, 'Play again').click();
    await begin(ada);
    await win(ada);
    await goToYourGames(ada);
    await roundsIn(ada, 'Your rounds').getByText('Won').waitFor();
    await roundsIn(ada, 'Waiting on this device').getByText('Lost').waitFor();
  });

  test('deleting your data waits for an upload that another tab has begun', async () => {
    const { url } = await serve();
    const token = makeSecret();
    const first = await visit(`${url}me`, { beforeLoad: signedInAs({ token }) });
    await first.getByRole('heading', { name: 'Your rounds' }).waitFor();
    const second = await first.context().newPage();
    let held;
    await second.route('**/api/me/rounds', (route) => void (held = route));
    await second.goto(`${url}solo`);
    await begin(second);
    await win(second);
    await expect.poll(() => held).toBeDefined();

    await buttonOf(first, 'Delete my data').click();
    await confirm(first, 'Delete for good');
    const waiting = async () => (await navigator.locks.query()).pending.length;
    await expect.poll(() => first.evaluate(waiting)).toBe(1);
    await held.continue();
    await sees(first, 'Your data is deleted');
    expect(await fetchProfile(url, token)).toMatchObject({ name: null, rounds: 0 });
    await second.close();
  });

  test('deleting your data takes its games from the device too', async () => {
    const ada = await visitSolo();
    await begin(ada);
    await win(ada);
    await goToYourGames(ada);
    await roundsIn(ada, 'Your rounds').waitFor();
    await buttonOf(ada, 'Delete my data').click();
    await confirm(ada, 'Delete for good');
    await roundsIn(ada, 'Your rounds').waitFor({ state: 'detached' });
    const keys = () => Object.keys(localStorage).filter((key) => key.includes('solo'));
    await expect.poll(() => ada.evaluate(keys)).toEqual([]);
  });
});

describeInBrowser('progress', () => {
  test('Your games adds the rounds up, charts the weeks, pages back and exports', async () => {
    const { url } = await serve();
    const token = makeSecret();
    const play = (actions, options) => uploadRound(url, token, uploadOf(actions, options));
    await play(winIn(1000, { type: 'hint', at: 1500, seat: 1 }), { ageMs: 2 * WEEK_MS });
    await play(ABANDONED, { ageMs: 2 * WEEK_MS });
    for (let nth = 0; nth < 10; nth++) await play(winIn(8000), { ageMs: WEEK_MS });
    for (let nth = 0; nth < 10; nth++) await play(winIn(4000));

    const ada = await visit(`${url}me`, { beforeLoad: signedInAs({ token }) });
    const progress = ada.locator('sappers-progress');
    const chart = progress.getByRole('img').first();
    expect(await chart.getAttribute('aria-label')).toMatch(/8\.0+ s.*4\.0+ s/);
    const figures = await progress.locator('dd').allInnerTexts();
    expect(figures.slice(0, 6)).toEqual(['22', '21', '1', '1', '20', '20']);
    expect(figures.slice(6).map(parseFloat)).toEqual([4, 6, 0.33]);
    await expect.poll(() => roundsIn(ada, 'Your rounds').count()).toBe(20);
    expect(await axeViolations(ada)).toEqual([]);

    await buttonOf(ada, 'Older rounds').click();
    await sees(ada, 'With help: hints');
    expect(await roundsIn(ada, 'Your rounds').count()).toBe(2);
    const [download] = await Promise.all([
      ada.waitForEvent('download'),
      buttonOf(ada, 'Export CSV').click(),
    ]);
    expect((await readFile(await download.path(), 'utf8')).trim().split('\r\n')).toHaveLength(23);
  });
});
