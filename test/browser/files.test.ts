import { expect, test } from 'vitest';
import { buttonOf, describeInBrowser, visit } from '../support/browser.ts';
import { evf } from '../support/replay-files.ts';
import { inPhase, openRoom, reveal, ROWS } from '../support/table.ts';
import { goBackHome } from './rooms.ts';

async function paste(page, text) {
  await buttonOf(page, 'Paste a board').click();
  await page.getByRole('textbox', { name: /grid of mines/ }).fill(text);
  await buttonOf(page, 'Open').click();
}

describeInBrowser('opening files', () => {
  test('a replay link opens without the readers, which load when a file is opened', async () => {
    const { server, clients } = await openRoom({ players: 1, lives: 1 });
    await reveal(clients[0], 'D3');
    await reveal(clients[0], 'A2');
    const { round } = await inPhase(clients[0], 'ended');
    const page = await visit(server.url);
    const hasReaders = () =>
      page.evaluate(async () => {
        const names = performance.getEntriesByType('resource').map(({ name }) => name);
        const scripts = names.filter((name) => name.endsWith('.js'));
        const texts = await Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
        return texts.some((text) => text.includes('*rmv'));
      });

    await paste(page, `I lost: ${server.url}replay/${round.replay}.`);
    await buttonOf(page, 'Copy link').waitFor();
    expect(await hasReaders()).toBe(false);

    await goBackHome(page);
    const buffer = evf(ROWS, [[0, 'lr', 56, 40]], { timeMs: 9000 });
    await page.locator('[type=file]').setInputFiles({ name: 'a.evf', mimeType: '', buffer });
    await page.getByText('The replay may be cut').waitFor();
    expect(await hasReaders()).toBe(true);

    await goBackHome(page);
    await paste(page, '....\n....');
    await page.getByText('This board can’t be played here. It has no mines.').waitFor();
    expect(await buttonOf(page, 'Play this board').count()).toBe(0);
  });
});
