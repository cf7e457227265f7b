import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { buttonOf, cellOf, describeInBrowser, visit } from '../support/browser.ts';
import { enter, openRoom, startRound } from '../support/table.ts';
import { BOARD, chooseFromMenu, confirm, CONNECTION_LOST, guestNamed, LAST_SAFE } from './rooms.ts';
import { open, playable, sees, visitorNamed } from './rooms.ts';

const HUNT_BOARD = BOARD.with(8, '*****.**.');

describeInBrowser('a fair round', () => {
  test('a race takes no moves through an outage and its pause, and then goes on', async () => {
    const { server, room, clock, clients } = await openRoom({
      rows: BOARD,
      mode: 'race',
      players: 1,
    });
    const [bo] = clients;
    const ada = await visit(room.url, { expected: [CONNECTION_LOST] });
    await buttonOf(ada, 'I’m ready').waitFor();
    await startRound(clock, bo);
    await open(ada, 'B9');

    await server.stop();
    bo.close();
    await sees(ada, 'No connection');
    expect(await ada.getByText('Your moves are kept').count()).toBe(0);
    await cellOf(ada, 'E9', 'hidden').click();
    clock.advance(125_000);
    await server.start();
    await sees(ada, 'The server was away, so the clocks stand still.');
    expect(await axeViolations(ada)).toEqual([]);
    await cellOf(ada, 'E9', 'hidden').click();
    expect(await ada.locator('.readout').textContent()).toMatch(/Time\s*0:00/);

    const boAgain = await enter(room.url, { token: bo.token });
    await ada.getByRole('heading', { name: 'Play goes on' }).waitFor();
    clock.advance(3000);
    await playable(ada);
    await open(ada, ...LAST_SAFE.slice(1));
    await boAgain.send({ type: 'resign' });
    await sees(ada, 'You win!');
    await sees(ada, 'It was paused, so it sets no best time.');
  });

  test('a race that its host ends while ahead is void, wherever it is shown', async () => {
    const { server, room, clock } = await openRoom({ rows: BOARD, mode: 'race', players: 0 });
    const ada = await visitorNamed('Ada', room.url);
    const bo = await guestNamed('Bo', room.url);
    await sees(ada, '0 of 1 ready');
    await buttonOf(ada, 'Start').click();
    await sees(ada, 'Get ready…');
    clock.advance(3000);
    await open(ada, 'B9');
    await chooseFromMenu(ada, 'End this round for everyone');
    await sees(ada, 'The round will be void');
    await confirm(ada, 'End the round');

    await sees(ada, 'Void round');
    await sees(
      ada.getByRole('region', { name: 'This round’s result' }),
      'The host ended the round.',
    );
    expect(await ada.getByText(/You win|1st/).count()).toBe(0);
    await buttonOf(ada, 'Rounds').click();
    await sees(ada, 'Void: it counts for nobody');
    await ada.goto(`${server.url}replay/${bo.view.round.replay}`);
    await sees(ada, 'It is void, and counts for nobody.');
  });

  test('a lobby shows Hunt’s queue, and when a public room starts by itself', async () => {
    const { room, clock } = await openRoom({ rows: HUNT_BOARD, mode: 'hunt', players: 0 });
    const ada = await guestNamed('Ada', room.url);
    await guestNamed('Bo', room.url);
    const cleo = await visitorNamed('Cleo', room.url);
    await sees(cleo, 'Ada and Bo play next.');
    await cleo
      .getByRole('listitem')
      .filter({ hasText: 'Cleo' })
      .getByLabel('Place 3 in the queue')
      .waitFor();

    await ada.send({ type: 'setRoom', public: true });
    await buttonOf(cleo, 'I’m ready').click();
    await sees(cleo, /starts by itself in \d+ s/);
    expect(await axeViolations(cleo)).toEqual([]);
    clock.advance(20_000);
    await sees(cleo, 'You are in the queue');
  });
});
