import { createRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { enter } from '../support/table.ts';
import {
  BOARD,
  chooseFromMenu,
  confirm,
  flag,
  manage,
  guestNamed,
  LAST_SAFE,
  NOT_FOUND,
  open,
  rename,
  roomOn,
  say,
  sees,
  serve,
  signedInAs,
  visitorNamed,
  unfoldPanel,
} from './rooms.ts';

describeInBrowser('hosting a room', () => {
  test('the host clears flags, mutes, removes, replaces the links and hands over', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link);
    const bo = await visitorNamed('Bo', link);
    const cleo = await visitorNamed('Cleo', link);
    expect(await bo.getByRole('button', { name: /^Manage|Change game/ }).count()).toBe(0);

    await open(ada, 'E5');
    await flag(bo, 'B9');
    await cellOf(cleo, 'B9', 'flag').waitFor();
    await manage(ada, 'Bo', 'Clear their flags');
    await confirm(ada, 'Clear the flags');
    await cellOf(cleo, 'B9', 'hidden').waitFor();
    await manage(ada, 'Bo', 'Mute in chat');
    await sees(bo, 'The host has muted you.');

    await manage(ada, 'Bo', 'Remove from the room');
    await confirm(ada, 'Remove');
    await sees(bo, 'The host removed you');
    // It has come where Remove was, so a click this soon would count as half of a double click.
    await buttonOf(ada, 'Replace the links').press('Enter');
    await confirm(ada, 'Replace');
    await cleo.waitForURL((url) => url.href !== link);
    await sees(await visit(link, { expected: [NOT_FOUND] }), 'There is no room here');
    await cleo.reload();

    await manage(ada, 'Cleo', 'Make host');
    await confirm(ada, 'Hand over');
    await buttonOf(cleo, 'Manage Ada').waitFor();
  });

  test('the host undoes a removal, and resets the score', async () => {
    const link = await roomOn(await serve());
    const ada = await visitorNamed('Ada', link);
    const bo = await guestNamed('Bo', link);
    await open(ada, 'E5', ...LAST_SAFE);
    await manage(ada, 'Bo', 'Remove from the room');
    await confirm(ada, 'Remove');
    await buttonOf(ada, 'Lock the room').click();
    await sees(ada.getByRole('banner'), 'Locked');

    await chooseFromMenu(ada, 'Room settings');
    await buttonOf(ada, 'Let back in: Bo').click();
    await sees(ada, 'They have their seat again');
    const back = await enter(link, { token: bo.token });
    expect(back.view.room.wins).toBe(1);
    await chooseFromMenu(ada, 'Room settings');
    await buttonOf(ada, 'Reset the score').click();
    await confirm(ada, 'Reset');
    await back.until(({ room }) => room.wins === 0);
  });

  test('a player who leaves a locked room is promised no way back', async () => {
    const link = await roomOn(await serve());
    const ada = await guestNamed('Ada', link);
    const bo = await visitorNamed('Bo', link);
    await ada.send({ type: 'setRoom', locked: true });
    await chooseFromMenu(bo, 'Leave the room');
    await sees(bo, 'you can’t come back until its host unlocks it');
    await confirm(bo, 'Leave');
    await sees(bo, 'only once its host unlocks it');
    expect(await buttonOf(bo, 'Rejoin').count()).toBe(0);
  });

  test('a board that was brought is kept through Change game, and the form says when it isn’t', async () => {
    const server = await serve({ layouts: undefined });
    const rows = BOARD.map((row) => row.replace('S', '.'));
    const ada = await visit((await createRoom(server.url, { layout: { rows } })).url);
    await chooseFromMenu(ada, 'Change game');
    await ada.getByRole('radio', { name: 'Hunt' }).check();
    await sees(ada, 'This will be a new random board');
    await ada.keyboard.press('Escape');
    await chooseFromMenu(ada, 'Change game');
    await ada.getByRole('radio', { name: 'Race' }).check();
    await sees(ada, 'You keep the same board');
    await buttonOf(ada, 'Set up the round').click();
    await buttonOf(ada, 'Start').waitFor();
    await sees(ada.getByRole('banner'), 'Known board');
  });

  test('a named public room is listed, and a locked one turns newcomers away', async () => {
    const server = await serve();
    const link = await roomOn(server);
    const ada = await visit(link);
    await chooseFromMenu(ada, 'Room settings');
    await ada.getByRole('textbox', { name: 'Room name' }).fill('Friday <night>');
    await ada.keyboard.press('Enter');
    await ada.getByRole('switch', { name: 'Public' }).click();
    await sees(ada.getByRole('banner'), 'Public');

    const bo = await visit(server.url);
    await bo.getByRole('link', { name: 'Friday <night>' }).click();
    await expect.poll(() => bo.title()).toBe('Friday <night> · Sappers');
    await ada.getByRole('switch', { name: 'Locked' }).click();
    await sees(bo, 'Locked');
    await sees(await visit(link), 'This room is locked');
    await bo.reload();
    await cellOf(bo, 'E5').waitFor();
  });

  test('a code typed in any case and spacing leads to the room', async () => {
    const server = await serve();
    const ada = await visit(await roomOn(server));
    await buttonOf(ada, 'Invite').click();
    await ada.getByRole('img', { name: 'QR code' }).waitFor();
    const code = await ada.locator('.room-code').textContent();

    const bo = await visit(server.url, { expected: [NOT_FOUND] });
    const join = async (typed) => {
      await bo.getByRole('textbox', { name: 'Room code' }).fill(typed);
      await bo.keyboard.press('Enter');
    };
    await join('abc');
    await sees(bo, 'A room code has ten letters and digits');
    await join('00000 00000');
    await sees(bo, 'No room has this code');
    await join(` ${[...code].join(' ')} `);
    await bo.waitForURL(ada.url());
  });

  test('an operator can turn chat and public rooms off', async () => {
    const server = await serve({ env: { CHAT: 'off', PUBLIC_ROOMS: 'off' } });
    const ada = await visit(server.url);
    await buttonOf(ada, 'Play').waitFor();
    await ada.getByText('Quick play').waitFor({ state: 'detached' });
    await ada.goto(await roomOn(server));
    await unfoldPanel(ada);
    await buttonOf(ada, 'Feed').waitFor();
    expect(await ada.getByRole('textbox', { name: 'Message' }).count()).toBe(0);
  });
});

describeInBrowser('coming alone', () => {
  test('a public room offers its host a bot when nobody comes', async () => {
    const link = await roomOn(await serve({ layouts: undefined }), { mode: 'hunt' });
    const host = await guestNamed('Ada', link);
    const ada = await visit(link, { beforeLoad: signedInAs(host) });
    await sees(ada, 'This takes two.');
    await ada.clock.install();
    await host.send({ type: 'setRoom', public: true });
    await ada.locator('sappers-bot-offer').waitFor({ state: 'attached' });
    await ada.clock.fastForward(8000);
    await buttonOf(ada.locator('sappers-bot-offer'), 'Add a bot').click();
    await buttonOf(ada, 'Start').click();
    await sees(ada, 'Get ready…');
  });

  test('a private link carries a player to another device, and one button deletes them', async () => {
    const server = await serve();
    const link = await roomOn(server);
    const bo = await visit(link);
    const ada = await visit(link, { permissions: ['clipboard-read', 'clipboard-write'] });
    await rename(ada, 'Ada');
    await say(ada, 'forget this');
    await sees(bo.getByRole('log'), 'forget this');
    await ada.goto(`${server.url}me`);
    await buttonOf(ada, 'Copy private link').click();
    const { hash } = new URL(await ada.evaluate(() => navigator.clipboard.readText()));

    const phone = await visit(`${server.url}me${hash}`);
    await sees(phone, 'makes this browser Ada');
    expect(phone.url()).toBe(`${server.url}me`);
    await buttonOf(phone, 'Switch').click();
    await sees(phone, 'You play as Ada');

    await buttonOf(phone, 'Delete my data').click();
    await buttonOf(phone, 'Delete for good').click();
    await sees(phone, 'Your data is deleted');
    await bo.getByRole('log').getByText('forget this').waitFor({ state: 'detached' });
  });
});
