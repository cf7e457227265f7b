// Ada and Cy play Bob and Dee. Whatever the first team does in private, the others get the same bytes.
import { parseCellName } from '@sappers/model';
import { createRoom } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { differing, openRepeatable, packetsOf, startRaw } from '../support/recording.ts';
import { sizeOf } from '../support/server.ts';

// Alike up to the wall of mines in column G, which only Ada looks behind.
const ONE = {
  rows: ['......*...', '*.....*...', '...S..*...', '*.....*.**', '......*...'],
  secrets: { reveal: 'I3', flag: 'A2', cursor: 'B1', ping: 'A4', text: 'go left' },
};
const OTHER = {
  rows: ['......*..*', '*.....*...', '...S..*...', '*.....*...', '......*.*.'],
  secrets: { reveal: 'I4', flag: 'G3', cursor: 'J5', ping: 'H1', text: 'try the right side' },
};

async function record(mode, { rows, secrets }) {
  const server = await openRepeatable(rows);
  const evening = { mode, teams: 2, match: { format: 'series' } };
  const room = await createRoom(server.url, { ...sizeOf(rows), noGuess: false, ...evening });
  const come = (key, auth) => server.come(key, { lookahead: true, ...auth });
  const clients = {};
  for (const name of ['ada', 'bob', 'cy', 'dee']) clients[name] = await come(room.id);
  const { ada, bob, cy } = clients;
  const { watch } = ada.welcome.snapshot.keys;
  clients.watcher = await come(watch);
  clients.screen = await come(room.id, { watch: true, token: ada.identity.token });
  await startRaw(server.clock, ada);

  const at = (name) => parseCellName(room.settings, name);
  const commands = [
    { type: 'mark', cell: at(secrets.flag), mark: 'flag' },
    { type: 'chat', text: secrets.text, team: true },
    // A contest's board is everybody's.
    ...(mode === 'race' ? [{ type: 'reveal', cell: at(secrets.reveal) }] : []),
  ];
  for (const command of commands) expect(await ada.command(command)).toBeUndefined();
  ada.socket.emit('pointer', { type: 'cursor', cell: at(secrets.cursor) });
  ada.socket.emit('pointer', { type: 'ping', cell: at(secrets.ping) });
  await cy.hear(({ cursors }) => cursors?.[1] === at(secrets.cursor));
  await cy.hear(({ pings }) => pings?.[1] === at(secrets.ping));
  expect(await bob.command({ type: 'setTeam', team: 1 })).toMatchObject({ code: 'round-running' });

  clients.latecomer = await come(room.id);
  clients.bobAgain = await come(room.id, { token: bob.identity.token });
  clients.bobWatching = await come(watch, { token: bob.identity.token });
  clients.cyAgain = await come(room.id, { token: cy.identity.token });
  const heard = await packetsOf(clients);
  const headers = { authorization: `Bearer ${bob.identity.token}` };
  const ofRoom = ['', '/standings', '/standings?format=csv'].map(
    (end) => `api/rooms/${watch}${end}`,
  );
  for (const route of [...ofRoom, 'api/me', 'api/me/rooms', `r/${room.id}/screen`]) {
    const response = await fetch(server.url + route, { headers });
    expect(response.status).toBe(200);
    heard[route] = await response.text();
  }
  return heard;
}

test.each(['race', 'contest'])(
  "in a %s, a team's board, flags, cursors, pings, chat and look-ahead reach nobody else",
  async (mode) => {
    const [one, other] = [await record(mode, ONE), await record(mode, OTHER)];

    expect(differing(one, other)).toEqual(['ada', 'cy', 'cyAgain']);
    expect(String(one.cy)).toMatch(/"ahead".*go left/);
  },
);
