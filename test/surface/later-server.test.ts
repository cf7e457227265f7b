// Today's sdk and schemas, against what a later release is allowed to add.
import { createServer } from 'node:http';
import { once } from 'node:events';
import { ApiError, createRoom, fetchReplay, fetchRoom, joinRoom } from '@sappers/sdk';
import Fastify from 'fastify';
import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { openApi, socketSchema } from '../../scripts/schemas.ts';
import { enterRaw } from '../support/raw-client.ts';
import { OK, openRoom, refused, reveal } from '../support/table.ts';

/** What today's server says, with a mode, a setting, a phase and so on that it doesn't have yet. */
async function laterWords() {
  const { server, room, clients } = await openRoom({ players: 1 });
  await reveal(clients[0], 'D3');
  await clients[0].send({ type: 'stop' });
  const replay = await fetchReplay(server.url, clients[0].view.round.replay);
  const { welcome } = await enterRaw(room.url);

  const settings = { ...room.settings, mode: 'relay', lives: 20, wraps: true };
  const origin = { kind: 'weekly' };
  const round = { ...welcome.snapshot.round, settings, origin, state: { mode: 'relay' } };
  return {
    room: { ...room, settings, phase: 'paused' },
    replay: { ...replay, settings, origin, actions: [...replay.actions, { type: 'rewind' }] },
    welcome: { ...welcome, snapshot: { ...welcome.snapshot, round } },
    update: {
      seq: 1,
      ack: 1,
      refused: [{ n: 1, code: 'not-your-leg', message: 'Wait for the baton.' }],
      events: [{ type: 'baton', seat: 1 }],
    },
  };
}

async function listen(onRequest) {
  const http = createServer(onRequest).listen(0, '127.0.0.1');
  await once(http, 'listening');
  const io = new Server(http);
  onTestFinished(() => io.close());
  return { io, url: `http://127.0.0.1:${http.address().port}/` };
}

/** Gives a function that says whether a value is valid by one of a file's named schemas. */
function validatorOf(file, prefix) {
  const app = Fastify({ ajv: { customOptions: { strict: false, coerceTypes: false } } });
  app.post('/:name', async (request) => {
    const schema = { ...file, $schema: undefined, $ref: prefix + request.params.name };
    return request.validateInput(request.body, schema);
  });
  return async (name, body) => (await app.inject({ method: 'POST', url: `/${name}`, body })).json();
}

test("the sdk hands on a later server's answers whole", async () => {
  const { room, replay } = await laterWords();
  const { url } = await listen((request, response) => {
    response.end(JSON.stringify(request.url.includes('replays') ? replay : room));
  });

  expect(await createRoom(url)).toEqual(room);
  expect(await fetchRoom(url, room.id)).toEqual(room);
  expect(await fetchReplay(url, replay.id)).toEqual(replay);
});

test.each(['<h1>It works</h1>', '{"status":"ok"}'])(
  '%s, from something other than a Sappers server, is an error',
  async (answer) => {
    const { url } = await listen((_request, response) => response.end(answer));
    await expect(createRoom(url)).rejects.toBeInstanceOf(ApiError);
  },
);

test('Ada plays in a later mode, past new events, refusals and problems', async () => {
  const { room, welcome, update } = await laterWords();
  const { io, url } = await listen();
  const heard = [];
  io.on('connection', (socket) => {
    const answers = [
      ['update', update],
      ['problem', { n: 2, code: 'busy', message: 'Not just now.' }],
      ['update', { seq: 2, ack: 2, events: [] }],
    ];
    socket.on('command', (command) => {
      heard.push(command);
      socket.emit(...answers.shift());
    });
    socket.emit('welcome', welcome);
    socket.emit('weather', { sunny: true });
  });
  const ada = joinRoom(`${url}r/${room.id}`);
  onTestFinished(() => ada.close());
  const settings = { ...(await ada.until()).round.settings, mines: 5 };

  expect(await ada.reveal(0)).toEqual(refused('not-your-leg'));
  expect(await ada.send({ type: 'next', settings })).toEqual(OK);

  expect(heard.map(({ n }) => n)).toEqual([1, 2, 2]);
  expect(heard[2].settings).toEqual({ ...room.settings, mines: 5 });
});

test('the schemas let a server add, but not change what it says today', async () => {
  const { room, replay, welcome, update } = await laterWords();
  const isMessage = validatorOf(socketSchema(), '#/$defs/');
  const isBody = validatorOf(openApi(), '#/components/schemas/');

  expect(await isMessage('welcome', welcome)).toBe(true);
  expect(await isMessage('update', update)).toBe(true);
  expect(await isMessage('bye', { code: 'moved', message: '', retry: true })).toBe(true);
  expect(await isBody('Room', room)).toBe(true);
  expect(await isBody('Replay', replay)).toBe(true);

  expect(await isMessage('update', { seq: 1, events: [{ type: 'left', seat: 1 }] })).toBe(true);
  expect(await isMessage('update', { seq: 1, events: [{ type: 'left' }] })).toBe(false);
  expect(await isBody('Room', { ...room, phase: 3 })).toBe(false);
  expect(await isBody('NewRoom', { mode: 'race' })).toBe(true);
  expect(await isBody('NewRoom', { mode: 'relay' })).toBe(false);
  expect(await isMessage('command', { n: 1, round: 1, type: 'stop' })).toBe(true);
  expect(await isMessage('command', { n: 1, round: 1, type: 'pass' })).toBe(false);
});
