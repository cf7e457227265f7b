import { createRoom } from '@sappers/sdk';
import { onTestFinished } from 'vitest';
import { buttonOf, cellOf, visit } from '../support/browser.ts';
import { sizeOf, startServer } from '../support/server.ts';
import { enter } from '../support/table.ts';

/** A Beginner board. Its start, E5, opens all but the last row, where logic finds `LAST_SAFE`. */
export const BOARD = [
  '**.....**',
  '.........',
  '.........',
  '.........',
  '....S....',
  '.........',
  '.........',
  '.........',
  '*.**.**.*',
];
export const LAST_SAFE = ['B9', 'E9', 'H9'];

/** What Chromium logs by itself when a page or a connection fails. */
export const NOT_FOUND = /status of 404/;
export const CONNECTION_LOST = /WebSocket connection|net::ERR_|status of (400|503)/;

export async function serve(options = {}) {
  const server = await startServer({ layouts: [BOARD], ...options });
  onTestFinished(() => server.close());
  return server;
}

/** The link of a new room on `BOARD`. */
export async function roomOn(server, settings = {}) {
  return (await createRoom(server.url, { ...sizeOf(BOARD), ...settings })).url;
}

/** Another player, on the sdk, for a test that is not about their screen. */
export async function guestNamed(name, link) {
  const guest = await enter(link);
  await guest.send({ type: 'rename', name });
  return guest;
}

/** The `beforeLoad` of a visitor who is the same player as this client of the sdk. */
export function signedInAs({ token }) {
  return `if (location.origin !== 'null') localStorage['sappers.token'] = '${token}'`;
}

/** The page of a player who has this name already. */
export async function visitorNamed(name, link, options = {}) {
  const player = await guestNamed(name, link);
  const page = await visit(link, { ...options, beforeLoad: signedInAs(player) });
  await buttonOf(page, 'Menu').waitFor();
  player.close();
  return page;
}

/** Waits until the board takes moves. */
export function playable(page) {
  return page.locator('[role=grid][aria-readonly=false]').waitFor();
}

export async function open(page, ...names) {
  await playable(page);
  for (const name of names) {
    await cellOf(page, name, 'hidden').click();
    await cellOf(page, name, '(?!hidden)').waitFor();
  }
}

export async function flag(page, name) {
  await cellOf(page, name, 'hidden').click({ button: 'right' });
  await cellOf(page, name, 'flag').waitFor();
}

/** Waits until the page shows this text. */
export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function chooseFromMenu(page, item) {
  await buttonOf(page, 'Menu').click();
  await buttonOf(page.getByRole('dialog'), item).click();
}

/** Says yes to the question that the page asks before something that can't be undone. */
export async function confirm(page, action) {
  await buttonOf(page.getByRole('alertdialog'), action).click();
}

export async function giveUp(page) {
  await chooseFromMenu(page, 'Give up this round');
  await confirm(page, 'Give up');
}

/** The page that is left stays up for a moment, and may have the same controls as the home page. */
export async function goBackHome(page) {
  await page.goBack();
  await page.locator('sappers-home-page').waitFor();
}

export async function manage(host, name, action) {
  await buttonOf(host, `Manage ${name}`).click();
  await buttonOf(host.getByRole('dialog'), action).click();
}

export async function rename(page, name) {
  await chooseFromMenu(page, 'Change your name');
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Shows the players and the chat, which are folded away for somebody alone. */
export async function unfoldPanel(page) {
  const toggle = page.getByRole('button', { name: 'Players and chat' });
  if ((await toggle.getAttribute('aria-pressed')) === 'false') await toggle.click();
  await page.getByRole('complementary', { name: 'Players and chat' }).waitFor();
}

export async function say(page, text) {
  await unfoldPanel(page);
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

/** The host sets up the next round. `size` is typed in as a custom board. */
export async function changeGame(host, mode, size = {}) {
  await chooseFromMenu(host, 'Change game');
  await host.getByRole('radio', { name: mode }).check();
  for (const [field, value] of Object.entries(size)) {
    await host.getByRole('radio', { name: 'Custom' }).check();
    await host.getByRole('spinbutton', { name: field }).fill(String(value));
  }
  await buttonOf(host, 'Set up the round').click();
}

export async function watchLinkOf(page) {
  await buttonOf(page, 'Invite').click();
  const link = await page.getByRole('textbox', { name: 'Watch link' }).inputValue();
  await page.keyboard.press('Escape');
  return new URL(new URL(link).pathname, page.url()).href;
}
