import { fetchOwnRooms } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, describeInBrowser, visit } from '../support/browser.ts';
import { enter, openRoom, reveal } from '../support/table.ts';
import { BOARD, open, sees, signedInAs } from './rooms.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 } };

describeInBrowser('a board for a week', () => {
  test('Ada comes back by the home page, hears what Bo did, and carries on to the end', async () => {
    const { server, clock, room, clients } = await openRoom({
      rows: BOARD,
      lives: 2,
      carryOn: true,
    });
    const [bo, player] = clients;
    await bo.send({ type: 'rename', name: 'Bo' });
    await reveal(player, 'E5');
    player.close();
    await bo.until(({ members }) => !members[1].online);
    await reveal(bo, 'B9', 'A9');
    clock.advance(120_000);

    const ada = await visit(server.url, { ...SMALL_PHONE, beforeLoad: signedInAs(player) });
    await ada.getByRole('link', { name: /Bo is there.*9\d% cleared/ }).click();
    await sees(ada, 'Bo opened 1 cell and hit 1 mine.');
    const boardBox = () => ada.locator('sappers-board').boundingBox();
    const place = await boardBox();
    await open(ada, 'E9');
    await sees(ada, '98% cleared · 1 cell to go');

    await open(ada, 'C9');
    await sees(ada, 'Out of lives');
    await ada.locator('[role=grid][aria-readonly=true]').waitFor();
    expect(await boardBox()).toEqual(place);
    expect(await axeViolations(ada, '.prompt')).toEqual([]);
    await buttonOf(ada, 'Carry on').click();
    await open(ada, 'H9');
    await sees(ada, 'Play carried on after the last life.');

    await ada.goto(`${server.url}me`);
    await sees(ada, 'Carried on');
    expect(await axeViolations(ada)).toEqual([]);
    await ada.getByRole('button', { name: /^Forget/ }).click();
    await sees(ada, 'Forgotten');
    expect(await fetchOwnRooms(server.url, player.token)).toEqual([]);
    expect((await fetchOwnRooms(server.url, bo.token)).map(({ id }) => id)).toEqual([room.id]);
  });

  test('a list of rooms that comes late moves nothing, and holds no link for a streamer', async () => {
    const { server, room } = await openRoom({ rows: BOARD, players: 0 });
    const player = await enter(room.url);
    await player.send({ type: 'setRoom', title: `Come to ${room.id}` });
    const beforeLoad = `${signedInAs(player)}, localStorage['sappers.streamer'] = 'on'`;
    const ada = await visit(`${server.url}how-to-play`, { beforeLoad });
    const held = new Promise((resolve) => void ada.route('**/api/me/rooms', resolve, { times: 1 }));
    await ada.getByRole('link', { name: 'Sappers' }).click();
    const join = buttonOf(ada, 'Join');
    await join.waitFor();
    const place = await join.boundingBox();

    await (await held).continue();
    const back = ada.getByRole('button', { name: /^Come to/ });
    await back.waitFor();
    expect(await join.boundingBox()).toEqual(place);
    expect(await ada.content()).not.toContain(room.id);
    await back.click();
    await open(ada, 'E5');
  });
});
