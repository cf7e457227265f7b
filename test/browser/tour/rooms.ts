// A room in each mode, with its dialogs, and what is left of its rounds.
import { openServer, reveal, startRound } from '../../support/table.ts';
import { BOARD, guestNamed, LAST_SAFE, roomOn } from '../rooms.ts';
import { TYPED } from './tourist.ts';

export const PLAYABLE = { css: '[role=grid][aria-readonly=false]' };
export const RESULT = { css: '.prompt-card .actions .primary' };

/** The tourist hosts a room. Their moves are made by the first of the `players`, on the sdk. */
export async function host(tourist, settings, guests, rows = BOARD) {
  const server = await openServer({ layouts: [rows] });
  const link = await roomOn(server, settings);
  const players = [];
  for (const name of [TYPED.own, ...guests]) players.push(await guestNamed(name, link));
  await tourist.arrive(link, { as: players[0] });
  return { server, clock: server.clock, link, players };
}

export async function coop(tourist) {
  const { server, link, players } = await host(tourist, { lives: 2 }, []);
  const [zoe] = players;
  await tourist.stop('co-op', PLAYABLE);
  await tourist.panel('alone', { Players: '.invitation', Rounds: 'sappers-archive .empty' });
  await reveal(zoe, 'E5');
  await tourist.see({ css: '[data-cell="63"][aria-label*="1"]' });
  await tourist.press('Hint');
  await tourist.stop('a hint', 'Show me');
  await tourist.press('Show me');
  await tourist.stop('a hint’s move', '{cell} is a mine.');
  await tourist.press('Close');

  const jorg = await guestNamed(TYPED.friend, link);
  const sara = await guestNamed(TYPED.arabic, link);
  await jorg.send({ type: 'chat', text: TYPED.chat });
  await reveal(sara, 'A9');
  await tourist.panel('in company', { Players: '.roster li:nth-child(3)', Chat: '.event.hit' });
  await reveal(zoe, 'B1');
  await tourist.stop('out of lives', RESULT);
  await tourist.press('Review');
  await tourist.stop('a review', 'You hit {cell}.');
  await tourist.press('Close');
  await tourist.panel('lost', { Result: 'sappers-archive a', Rounds: '.past-rounds' });

  await zoe.send({ type: 'next' });
  await zoe.until(({ round }) => round.id === 2 && round.phase === 'running');
  await reveal(zoe, 'E5', ...LAST_SAFE);
  await tourist.stop('cleared', 'Board cleared!');
  await zoe.send({ type: 'handOver', seat: sara.view.seat });
  await tourist.stop('a notice', '{name} is now the host.');
  await server.stop();
  await tourist.stop('reconnecting', { css: '.outage' });
}

export async function dialogs(tourist) {
  const { players } = await host(tourist, { mode: 'race' }, [TYPED.long]);
  const [zoe, guest] = players;
  await tourist.dialog('invite', 'Invite');
  await tourist.dialog('menu', 'Menu');
  for (const item of ['Change game', 'Add a bot', 'Change your name', 'Big screen'])
    await tourist.dialog(item, 'Menu', item);
  await tourist.dialog('replace the links?', 'Menu', 'Room settings', 'Replace the links');

  await zoe.send({ type: 'next', settings: { ...zoe.view.round.settings, mode: 'coop' } });
  await zoe.until(({ round }) => round.phase === 'running');
  await reveal(guest, 'E5');
  await reveal(zoe, 'B9');
  await tourist.see(PLAYABLE);
  await tourist.page.locator('[role=grid]').press('?');
  await tourist.stop('keys', { css: '.key-list' });
  await tourist.closeDialogs();
  await tourist.dialog('end the round?', 'Menu', 'End this round for everyone');

  await tourist.page
    .locator('.panel-toggle[aria-pressed=false]')
    .evaluateAll(([shut]) => shut?.click());
  await tourist.dialog('a player', 'Manage {name}');
  await tourist.dialog('hand over?', 'Manage {name}', 'Make host');
  await tourist.open('Manage {name}');
  await tourist.open('Remove from the room');
  await tourist.stop('remove?');
  await tourist.press('Remove');
  await tourist.stop('keep them out?', 'Keep them out?');
  await tourist.closeDialogs();
  await tourist.dialog('room settings', 'Menu', 'Room settings');
  await tourist.open('Menu');
  await tourist.open('Leave the room');
  await tourist.stop('leave?');
  await tourist.press('Leave');
  await tourist.stop('left', 'You left the room');
}

export async function race(tourist) {
  const settings = { mode: 'race', openBoards: true };
  const { server, clock, players } = await host(tourist, settings, [TYPED.arabic, TYPED.long]);
  const [zoe, sara, gwen] = players;
  await sara.send({ type: 'ready', ready: true });
  await tourist.stop('lobby', '{ready} of {all} ready');
  await zoe.send({ type: 'start' });
  await tourist.stop('countdown', { css: '.countdown' });
  clock.advance(3000);
  await tourist.stop('race', PLAYABLE);
  await tourist.dialog('give up?', 'Menu', 'Give up this round');
  await reveal(gwen, 'A9');
  clock.advance(2000);
  await reveal(sara, ...LAST_SAFE);
  await tourist.stop('last call', 'Ends in');
  await reveal(zoe, 'B9');
  clock.advance(60_000);
  await tourist.stop('a race is over', RESULT);
  await tourist.panel('race', { Result: '.progress-chart', Rounds: 'sappers-archive li' });

  await tourist.page.goto(`${server.url}replay/${zoe.view.round.replay}`);
  await tourist.press('Mine odds');
  await tourist.stop('replay', { css: '.moments li' });
  await tourist.dialog('export', 'Export');

  await tourist.page.goto(`${server.url}me`);
  await tourist.see('Your rooms');
  await tourist.stop('your games', 'Your rounds');
  await tourist.dialog('private link', 'Show as QR code');
  await tourist.dialog('delete?', 'Delete my data');
  await tourist.page.goto('about:blank');
  await tourist.page.goto(`${server.url}me#player=${sara.token}`);
  await tourist.stop('switch player?', 'Switch player?');
}

export async function contest(tourist) {
  const guests = [TYPED.long, TYPED.arabic, TYPED.friend];
  const { server, clock, players } = await host(tourist, { mode: 'contest' }, guests);
  const [zoe, gwen] = players;
  await startRound(clock, ...players);
  await tourist.stop('contest', PLAYABLE);
  await reveal(zoe, 'A9');
  await tourist.stop('frozen', 'Frozen for {seconds} s');
  await reveal(gwen, ...LAST_SAFE);
  await tourist.stop('a contest is over', RESULT);
  await tourist.panel('contest', { Result: 'sappers-archive a' });

  await startRound(clock, ...players);
  await tourist.see(PLAYABLE);
  gwen.close();
  await server.stop();
  await tourist.stop('no connection', 'No connection');
  await server.start();
  await tourist.stop('paused', 'Paused');
}

export async function hunt(tourist) {
  const rows = BOARD.with(8, '*****.**.');
  const { clock, players } = await host(
    tourist,
    { mode: 'hunt' },
    [TYPED.long, TYPED.friend],
    rows,
  );
  const [zoe, gwen] = players;
  await tourist.stop('a queue', '{names} play next. The winner stays on.');
  await startRound(clock, ...players);
  if (zoe.view.round.state.turn.seat === zoe.view.seat) await reveal(zoe, 'F9');
  await tourist.stop('a rival’s turn', 'It is {name}’s turn.');
  await gwen.until(({ round, seat }) => round.state.turn.seat === seat);
  await reveal(gwen, 'A9', 'I9');
  await tourist.stop('your turn', 'Your turn: find a mine.');
  await tourist.press('Bomb');
  await tourist.stop('a bomb', 'Choose where the 5×5 bomb lands.');
  await gwen.send({ type: 'resign' });
  await tourist.stop('a hunt is over', RESULT);
}
