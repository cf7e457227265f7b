// The pages around the game.
import { cellOf } from '../../support/browser.ts';
import { evf } from '../../support/replay-files.ts';
import { openServer, ROWS } from '../../support/table.ts';
import { BOARD, guestNamed, roomOn } from '../rooms.ts';
import { TYPED } from './tourist.ts';

export async function home(tourist) {
  const server = await openServer({ layouts: [BOARD] });
  const zoe = await guestNamed(TYPED.own, await roomOn(server));
  await zoe.send({ type: 'setRoom', public: true, title: TYPED.title });
  const sara = await guestNamed(TYPED.arabic, await roomOn(server, { mode: 'race' }));
  await sara.send({ type: 'setRoom', public: true });
  await tourist.arrive(server.url, { as: zoe });
  await tourist.see('Your rooms');
  await tourist.stop('home', 'Open rooms');
  await tourist.dialog('preferences', 'Preferences');

  await tourist.press('Custom', 'radio');
  await tourist.type('Mines', '200', 'spinbutton');
  await tourist.page.locator('summary').first().dispatchEvent('click');
  await tourist.type('Room code', '?');
  await tourist.press('Join');
  await tourist.stop('options and mistakes', { css: '.problem' });

  await tourist.press('Race', 'radio');
  await tourist.press('Beginner', 'radio');
  await tourist.page.locator('sappers-evening-options summary').dispatchEvent('click');
  await tourist.press('Series', 'radio');
  await tourist.press('Mix in another game');
  await tourist.stop('a series is set up');
  await tourist.press('Knockout', 'radio');
  await tourist.stop('a knockout is set up');

  await tourist.page.goto(`${server.url}no/such/page`);
  await tourist.stop('no such page', 'Nothing under this cell');
  await tourist.page.goto(`${server.url}r/0000000000`);
  await tourist.stop('no such room', 'There is no room here');
  await tourist.page.goto(`${server.url}replay/0000000000000000`);
  await tourist.stop('no such replay', 'No such replay');
}

export async function tutorial(tourist) {
  await tourist.arrive(`${(await openServer()).url}how-to-play`);
  const click = (name, button) => cellOf(tourist.page, name).click({ button });
  await tourist.stop('tutorial', { css: '[role=gridcell]' });
  await click('B2');
  await click('D3');
  await tourist.stop('tutorial: a mine', { css: '.practice .notice' });
  await click('D3', 'right');
  await tourist.stop('tutorial: a safe cell', { css: 'progress[value="2"]' });
  await click('D4');
  await tourist.stop('tutorial: a chord', { css: 'progress[value="3"]' });
  await click('E2');
  await tourist.stop('tutorial: the rest', { css: 'progress[value="4"]' });
  for (const name of ['H3', 'H4', 'F5']) await click(name);
  await tourist.stop('tutorial: done', 'Play Beginner');
}

export async function files(tourist) {
  await tourist.arrive(`${(await openServer()).url}replay`);
  const choose = (name, buffer) =>
    tourist.page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer });
  const paste = async (text) => {
    await tourist.type('A link, a game ID, or a grid of mines', text);
    await tourist.press('Open');
  };
  await tourist.stop('no file', 'Boards and replays');
  const replay = evf(ROWS, [[0, 'lr', 56, 40]], { timeMs: 9000 });
  await choose('1.evf', replay.subarray(0, 30));
  await tourist.stop('a damaged file', { css: '.problem' });
  await choose('2.evf', replay);
  await tourist.stop('a replay from a file', { css: 'sappers-replay-player' });

  await tourist.open('Paste a board');
  await paste('..*\n.');
  await tourist.stop('a bad grid', { css: 'dialog .problem' });
  await paste(ROWS.join('\n'));
  await tourist.stop('a pasted board', 'Show the mines');
}
