import { isDeepStrictEqual } from 'node:util';
import { cellCount, clicksOf, layFixedStart, Round } from '@sappers/model';
import { fetchReplay, makeSecret, RoomClient } from '@sappers/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { socketTransport } from '../../packages/sdk/src/socket-transport.ts';
import { seeded } from '../support/seeded.ts';
import { caughtUp, enter, inPhase, openRoom, startRound } from '../support/table.ts';

const SIZE = { width: 24, height: 24, mines: 111 };
const layoutFor = (seed) => layFixedStart(SIZE, seeded(seed)).minefield;

/** Real sockets that send some commands twice, miss some updates, and break at random. */
function unreliable(openTransport, random, weather) {
  return (target, listener) => {
    const strikes = (odds) => weather.stormy && random(odds) === 0;
    const transport = openTransport(target, {
      ...listener,
      update(message) {
        if (!strikes(40)) listener.update(message);
      },
    });
    return {
      ...transport,
      command(command) {
        const breaks = strikes(15);
        if (!breaks || random(2) === 0) transport.command(command);
        if (strikes(10)) transport.command(command);
        if (breaks) queueMicrotask(listener.lost);
      },
    };
  };
}

function randomMove(client, minefield, random) {
  const cell = random(cellCount(SIZE));
  const kind = random(10);
  if (kind < 4 && !minefield.isMine(cell)) return client.reveal(cell);
  if (kind < 6) return client.chord(cell);
  return client.mark(cell, minefield.isMine(cell) ? 'flag' : ['question', 'none'][random(2)]);
}

test.each([
  ['coop', 1],
  ['race', 2],
  ['contest', 3],
])(
  'eight play %s while dropping, resending and rejoining, and nothing is lost or doubled',
  async (mode, seed) => {
    const minefield = layoutFor(seed);
    const env = { MAX_COMMAND_BURST: '1000' };
    const opened = await openRoom({
      rows: minefield.toRows(),
      mode,
      players: 1,
      server: { env, loopLoad: () => 1 },
    });
    const { server, clock, room } = opened;
    const [host] = opened.clients;
    const weather = { stormy: false };
    const players = Array.from({ length: 8 }, (_, index) => {
      const token = makeSecret();
      const openTransport = unreliable(
        socketTransport(server.url, { token, lookahead: true }),
        seeded(`${seed} link ${index}`),
        weather,
      );
      const client = new RoomClient(openTransport, room.id);
      onTestFinished(() => client.close());
      return { client, token, accepted: 0, random: seeded(`${seed} moves ${index}`) };
    });
    const clients = players.map(({ client }) => client);
    await Promise.all(clients.map((client) => client.until()));
    if (mode !== 'coop') await startRound(clock, host, ...clients);

    const drawnAhead = new Map();
    for (const client of clients) {
      client.on('change', () => {
        for (const [cell, number] of client.prediction.numbers)
          drawnAhead.set(
            `${cell}: ${number}`,
            !minefield.isMine(cell) && minefield.numberAt(cell) === number,
          );
      });
    }

    weather.stormy = true;
    const answers = [];
    for (let wave = 0; wave < 20; wave++) {
      for (const player of players) {
        for (let move = 0; move < 4; move++) {
          const answer = randomMove(player.client, minefield, player.random);
          answers.push(answer.then(({ ok }) => (player.accepted += Number(ok))));
        }
      }
      if (wave === 10) await server.restart();
      await caughtUp(host);
      await caughtUp(host);
    }
    weather.stormy = false;
    // An update that was missed shows only when the next one comes.
    await caughtUp(...clients);
    await Promise.all(answers);

    for (const { client, token } of players) {
      const fresh = await enter(room.url, { token });
      await caughtUp(client, fresh);
      expect(isDeepStrictEqual(client.view, fresh.view)).toBe(true);
      const { cells } = fresh.view.round.boards[0];
      expect(cells.map((_, cell) => client.prediction.faceOf(cell))).toEqual(cells);
    }
    expect(drawnAhead.size).toBeGreaterThan(10);
    expect([...drawnAhead].filter(([, isTrue]) => !isTrue)).toEqual([]);
    await host.send({ type: 'stop' });
    const { round } = await inPhase(host, 'ended');
    for (const { client, accepted } of players) {
      const standing = round.result.standings.find(({ seat }) => seat === client.view.seat);
      expect(clicksOf(standing)).toBe(accepted);
      expect(accepted).toBeGreaterThan(40);
    }

    const { settings, layout, actions, result } = await fetchReplay(server.url, round.replay);
    const replayed = new Round(settings);
    replayed.lay({ minefield, start: layout.start });
    for (const action of actions) replayed.apply(action);
    expect(replayed.result).toEqual(result);
  },
);
