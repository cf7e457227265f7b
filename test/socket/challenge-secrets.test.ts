import { Minefield } from '@sappers/model';
import { createChallenge, createRoom, fetchReplay, openTry } from '@sappers/sdk';
import { expect, test } from 'vitest';
import { dialRaw } from '../support/raw-client.ts';
import { ONE, openRepeatable, OTHER, packetsOf, passCountdown } from '../support/recording.ts';
import { sizeOf } from '../support/server.ts';
import { enter, inPhase, startRound } from '../support/table.ts';

const START = 23;
const tokenOf = (name) => name.repeat(12);

/** Each clears the board with the clicks that it needs: the start, and 5 s later the rest. */
async function clear(player, rows, clock) {
  await player.reveal(START);
  clock.advance(5000);
  const minefield = Minefield.fromRows(rows);
  for (const cell of rows.join('').split('').keys())
    if (!minefield.isMine(cell) && player.view.round.boards[0].cells[cell] > 8)
      await player.reveal(cell);
}

/** Every byte that Cy and a stranger get, on every route: before Cy's try, in it, and after it. */
async function record(rows, mode) {
  const { url, clock, linkTo, come } = await openRepeatable(rows);
  const room = await createRoom(url, { mode, ...sizeOf(rows), noGuess: false });
  const ada = await enter(linkTo(room.id), { token: tokenOf('ada') });
  if (mode === 'race') await startRound(clock, ada);
  await clear(ada, rows, clock);
  const source = ada.view.round.replay;
  // It is in the server's cache before it becomes a challenge.
  await fetchReplay(url, source);
  const { id, own } = await createChallenge(url, ada.token, source);

  const keyOf = async (name) => (await openTry(url, tokenOf(name), id)).id;
  const bo = await enter(linkTo(await keyOf('bo')), { token: tokenOf('bo') });
  if (mode === 'race') clock.advance(3000);
  await inPhase(bo, 'running');
  await clear(bo, rows, clock);
  const replays = [source, bo.view.round.replay];

  const clients = {};
  const everything = async (keys) => {
    const heard = await packetsOf(clients);
    for (const who of ['cy', 'stranger', '']) {
      const headers = {
        authorization: `Bearer ${tokenOf(who)}`,
        'content-type': 'application/json',
      };
      const ask = async (route, init) => {
        const response = await fetch(url + route, { headers, ...init });
        const text = `${response.status} ${response.headers.get('etag')} ${await response.text()}`;
        heard[`${who} ${route} ${JSON.stringify(init)}`] = text;
      };
      for (const route of [
        `c/${id}`,
        `c/${id}/${own.player}`,
        'api/rooms',
        'api/me',
        'api/me/rooms',
        'api/me/challenges',
      ])
        await ask(route);
      await ask(`api/challenges/${id}?by=${own.player}`);
      for (const replay of replays) {
        await ask(`replay/${replay}`);
        await ask(`api/replays/${replay}`);
        await ask(`api/replays/${replay}`, { method: 'HEAD' });
        await ask('api/challenges', { method: 'POST', body: JSON.stringify({ replay }) });
      }
      for (const key of keys) {
        for (const route of [`r/${key}`, `api/rooms/${key}`, `api/rooms/${key}/standings`])
          await ask(route);
      }
    }
    return heard;
  };
  const byeAt = async (key, auth) => (await dialRaw(linkTo(key), { auth }).first('bye')).code;
  const asCy = { token: tokenOf('cy'), lookahead: true };

  const bosKeys = Object.values(bo.view.keys);
  const before = await everything(bosKeys);
  const key = await keyOf('cy');
  clients.cy = await come(key, asCy);
  if (mode === 'race') await passCountdown(clock, clients.cy);
  await clients.cy.command({ type: 'reveal', cell: START });
  await clients.cy.command({ type: 'next' });
  clients.cyAgain = await come(key, asCy);
  const { watch } = clients.cy.welcome.snapshot.keys;
  const byes = [
    await byeAt(key),
    await byeAt(watch, asCy),
    await byeAt(key, { ...asCy, watch: true }),
  ];
  for (const other of bosKeys) byes.push(await byeAt(other, asCy));
  expect(byes).toEqual(Array(5).fill('daily-private'));
  const during = await everything([...bosKeys, key, watch]);

  await clients.cy.command({ type: 'resign' });
  const after = await fetchReplay(url, source, tokenOf('cy'));
  return { before, during, after, replays };
}

test.each(['coop', 'race'])(
  'two minefields give a challenge in %s the same bytes on every route, until the try is over',
  async (mode) => {
    const [one, other] = [await record(ONE, mode), await record(OTHER, mode)];

    expect(one.before).toEqual(other.before);
    expect(one.during).toEqual(other.during);
    expect(String(one.during.cy)).toContain('"ahead"');
    const ownView = Object.entries(one.during).find(([name]) => name.includes('?by='))[1];
    expect(ownView).toContain('"pace":[');
    for (const replay of one.replays) expect(ownView).not.toContain(replay);
    expect(one.after.layout).not.toEqual(other.after.layout);
    expect(one.after.result.bbbv).not.toBe(other.after.result.bbbv);
  },
);
