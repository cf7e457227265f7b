import { createRoom, mainBoardOf } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { tamper } from '../support/server.ts';
import { enter, flag, OK, openRoom, openServer, refused, reveal } from '../support/table.ts';

const SILENT = { env: { LOG_LEVEL: 'silent' } };
const failing = (table, when = 'true') =>
  `CREATE TRIGGER fail BEFORE INSERT ON ${table} WHEN ${when} BEGIN SELECT RAISE(FAIL, 'no'); END`;

test.each([
  ['small', { noGuess: false }],
  ['large', { width: 300, height: 300, noGuess: false }],
])(
  'in a %s room, a command that the store keeps rejecting is refused, and those around it are not',
  async (_size, settings) => {
    const server = await openServer(SILENT);
    const { url } = await createRoom(server.url, settings);
    const [ada, bob] = [await enter(url), await enter(url)];
    tamper(server, failing('lines', "NEW.text = 'poison'"));

    const answers = [
      flag(bob, 'C1'),
      flag(ada, 'A1'),
      ada.send({ type: 'chat', text: 'poison' }),
      flag(ada, 'B1'),
      flag(bob, 'D1'),
    ];

    expect(await Promise.all(answers)).toEqual([
      OK,
      OK,
      refused('invalid', 'command-failed', { times: 3 }),
      OK,
      OK,
    ]);
    expect(mainBoardOf((await enter(url)).view).flagsUsed).toBe(4);
  },
);

test('a command that makes its room throw is refused, and the room goes on', async () => {
  // The only layout has another size than the room, so laying its mines throws.
  const [ada] = (await openRoom({ players: 1, width: 9, server: SILENT })).clients;

  const answers = [reveal(ada, 'D3'), ada.send({ type: 'chat', text: 'Still here' })];

  expect(await Promise.all(answers)).toEqual([
    refused('invalid', 'command-failed', { times: 3 }),
    OK,
  ]);
});

test('a store that takes no move, however often it is tried, has none refused', async () => {
  let drops = 0;
  const logTo = { write: (line) => line.includes('room dropped') && drops++ };
  const { server, clients } = await openRoom({ players: 1, server: { logTo } });
  tamper(server, failing('log'));

  const answer = flag(clients[0], 'A1');
  await expect.poll(() => drops).toBeGreaterThan(6);
  tamper(server, 'DROP TRIGGER fail');

  expect(await answer).toEqual(OK);
});
