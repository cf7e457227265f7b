import { expect, test } from 'vitest';
import { operate } from '../support/operator.ts';
import {
  enter,
  inPhase,
  LAST_SAFE_CELLS,
  openRoom,
  reveal,
  rowsOf,
  startRound,
} from '../support/table.ts';
import { lastBoard, runSappers, startTerminalPlayer } from '../support/terminal.ts';

test('each typed move is answered by the server before the next, and the others see it', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [ada] = clients;
  const tim = await startTerminalPlayer(room.url, '--name', 'Tim');
  expect(lastBoard(tim.screen)).toEqual(Array(5).fill('???????'));

  await tim.type('reveal D3');
  await tim.type('flag A2');
  await tim.type('question A4');
  expect(await tim.type('reveal G2')).toContain('2 lives left');
  await tim.type('chord B1');
  const rows = ['110001?', 'f10001X', '?20002?', 'q10001?', '?10001?'];
  expect(lastBoard(tim.screen)).toEqual(rows);
  await expect.poll(() => rowsOf(ada)).toEqual(lastBoard(tim.screen));
  expect(await tim.endInput()).toEqual({ status: 0, stderr: '' });
});

test('a racer waits through the lobby and the countdown, and wins', async () => {
  const { room, clients, clock } = await openRoom({ mode: 'race', players: 1 });
  const [ada] = clients;
  const tim = await startTerminalPlayer(room.url, '--name', 'Tim');
  expect(tim.screen).toContain('Waiting for the host');

  const waited = tim.type('wait');
  await ada.send({ type: 'start' });
  await inPhase(ada, 'countdown');
  clock.advance(3000);
  expect(lastBoard(await waited)[2]).toBe('?20002?');

  clock.advance(1500);
  for (const cell of LAST_SAFE_CELLS) await tim.type(`reveal ${cell}`);
  await ada.send({ type: 'resign' });
  expect(await tim.type('board')).toMatch(/^1\. Tim \(you\): 31 cells, in 1\.500 s$/m);
  expect(tim.screen).toMatch(/^Replay: http:.*\/replay\/\w+$/m);
});

test('a hunter is told whose turn it is, and scores a mine', async () => {
  const rows = ['*...*', '.....', '..*..'];
  const { room, clients, clock } = await openRoom({ mode: 'hunt', rows, players: 1 });
  const [ada] = clients;
  const tim = await startTerminalPlayer(room.url, '--name', 'Tim');
  await ada.send({ type: 'start' });
  await inPhase(ada, 'countdown');
  clock.advance(3000);
  await inPhase(ada, 'running');
  expect(await tim.type('reveal A1')).toMatch(/not your turn/i);

  await reveal(ada, 'E1', 'B1');
  expect(await tim.type('wait')).toContain('Your turn');
  expect(await tim.type('bomb A1')).toMatch(/^1\. Tim \(you\): 2 mines$/m);
});

test('chat reaches a terminal as text, and a removed player is told and exits', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const [eve] = clients;
  const tim = await startTerminalPlayer(room.url);
  await eve.send({ type: 'rename', name: 'Eve\u202e\x1b[2J' });
  await eve.send({ type: 'chat', text: 'hello\x1b]0;title\x07\x9b2J\rthere' });
  expect(await tim.type('say hi')).toMatch(/^<Eve.*> hello.*there$/m);
  expect(tim.screen).not.toMatch(/[^\P{Cc}\n]|\u202e/u);

  await eve.send({ type: 'remove', seat: 2 });
  expect(await tim.exited()).toEqual({ status: 1, stderr: expect.stringMatching(/removed/) });
});

test('a watcher is told that the players won', async () => {
  const { clients, watchLink } = await openRoom({ players: 1 });
  await reveal(clients[0], 'D3', ...LAST_SAFE_CELLS);
  expect((await startTerminalPlayer(watchLink)).screen).toContain(
    'They won: the board was cleared',
  );
});

test('a token brings a player back to their seat', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const token = ['--token', 'a-secret-of-my-own-choosing'];
  await (await startTerminalPlayer(room.url, '--name', 'Tim', ...token)).endInput();
  expect((await startTerminalPlayer(room.url, ...token)).screen).toContain('Tim (you)');
  expect(clients[0].view.members).toHaveLength(2);
});

test('a wrong link, or a server that has stopped, gets one line and exit status 1', async () => {
  const { room, server } = await openRoom({ players: 0 });
  await server.stop();
  const problems = [
    [room.url, /^error: No Sappers server answers at .*\n$/],
    ['k7m2q', /^error: "k7m2q" is no room link.*\n$/],
  ];
  for (const [link, message] of problems) {
    expect(runSappers(['play', link])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  }
});

test('a name that is refused leaves no seat taken', async () => {
  const { room, clients } = await openRoom({ players: 1 });
  const { status, stderr } = await operate(['play', room.url, '--name', 'T'.repeat(33)], {});
  expect([status, stderr]).toEqual([1, expect.stringContaining('32')]);
  const { members } = await clients[0].until(({ lines }) => lines.at(-1)?.kind === 'left');
  expect(members).toHaveLength(1);
});

test('a hunter sees a pause with the turn’s clock standing, and a move waits for its end', async () => {
  const rows = ['*...*', '.....', '..*..'];
  const { server, room, clients, clock } = await openRoom({ mode: 'hunt', rows, players: 1 });
  const [ada] = clients;
  const tim = await startTerminalPlayer(room.url, '--name', 'Tim');
  await startRound(clock, ada);
  await reveal(ada, 'B1');
  await server.stop();
  ada.close();
  clock.advance(125_000);
  await server.start();
  await expect.poll(() => tim.type('board')).toMatch(/Your turn, for 30 s\.[^]*^Paused: /m);

  const moved = tim.type('reveal A1');
  const back = await enter(room.url, { token: ada.token });
  await back.until(({ round }) => round.pause?.until != null);
  clock.advance(3000);
  expect(await moved).toContain('Tim (you): 1 mine');
});

test('a void round says why and has no places, and names a player who has left', async () => {
  const { room, clients, clock } = await openRoom({ mode: 'race' });
  const [ada, bo] = clients;
  await bo.send({ type: 'rename', name: 'Bo' });
  const tim = await startTerminalPlayer(room.url, '--name', 'Tim');
  await startRound(clock, ada, bo);
  await bo.send({ type: 'leave' });
  await ada.send({ type: 'stop' });
  await expect.poll(() => tim.type('board')).toContain('The host ended it. It is void');
  expect(tim.screen).toMatch(/^- Bo: \d+ cells, gave up$/m);
  expect(tim.screen).not.toMatch(/^1\. /m);
});

test('a board that a friend has played on is discarded only after a yes', async () => {
  const { room } = await openRoom({ players: 0 });
  const tim = await startTerminalPlayer(room.url);
  const bo = await enter(room.url);
  await reveal(bo, 'D3');
  await bo.send({ type: 'leave' });
  await expect.poll(() => tim.type('board')).toMatch(/^- .* left\.$/m);
  expect(await tim.type('next')).toContain('Type "next yes"');
  expect(lastBoard(tim.screen)[2]).toBe('?20002?');
  expect(lastBoard(await tim.type('next yes'))[2]).toBe('???????');
});

test('a terminal picks a team, talks to it, and follows a series to its podium', async () => {
  const match = { format: 'series', rounds: 1 };
  const { room, clients, clock } = await openRoom({ teams: 2, match });
  const [ada, bob] = clients;
  const tim = await startTerminalPlayer(room.url, '--name', 'Tim');
  expect(await tim.type('team blue')).toContain('Say which team by its number');
  expect(await tim.type('team 2')).toContain('Tim (you) (team 2)');
  expect(await tim.type('tell left side')).toContain('[team 2] <Tim> left side');

  await startRound(clock, ada, bob);
  await reveal(bob, 'A1');
  const screen = await tim.type('reveal A3');
  expect(lastBoard(screen)[0]).toBe('110001?');
  expect(screen).toContain('Team 2 (you): 27 cells | Team 1: 25 cells');
  await reveal(bob, ...LAST_SAFE_CELLS);
  await ada.send({ type: 'resign' });
  expect(await tim.type('say gg')).toMatch(/is over\.\n +1\. Team 2 \(you\): 1 point, the winner/);
});
