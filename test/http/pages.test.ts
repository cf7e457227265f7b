import { Agent } from 'node:http';
import { createRoom } from '@sappers/sdk';
import request from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { enter, openRoom, openServer } from '../support/table.ts';

const RACE = { mode: 'race' };

test('pages carry a strict policy that still works on plain HTTP', async () => {
  const { app } = await openServer();

  const { headers } = await request(app.server).get('/').set('host', 'den.lan:3000').expect(200);

  const policy = headers['content-security-policy'];
  expect(policy).toContain("default-src 'self'");
  expect(policy).toContain('ws://den.lan:3000');
  expect(policy).not.toMatch(/unsafe|upgrade-insecure-requests/);
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  });
  expect(headers).not.toHaveProperty('strict-transport-security');
});

test("a room's link unfurls with its title, which stays text", async () => {
  const { server, room, clients } = await openRoom({ players: 1 });
  await clients[0].send({ type: 'setRoom', title: '"><script>$&</script>' });

  const { text } = await request(server.app.server).get(`/r/${room.id}`).expect(200);

  expect(text).toContain('og:title" content="&#34;&#62;&#60;script&#62;$&#38;&#60;/script&#62;');
  expect(text).toContain(`og:image" content="${server.url}social.png"`);
});

test('an unknown room or path gets the page with 404, and an unknown route gets JSON', async () => {
  const api = request((await openServer()).app.server);

  await api.get('/r/aaaaaaaaaa').expect(404).expect('content-type', /html/);
  await api.get('/nowhere').expect(404).expect('content-type', /html/);
  await api
    .get('/api/nowhere')
    .expect(404, { code: 'not-found', message: 'There is no such route.' });
  expect((await api.get('/api/rooms/%zz').expect(400)).body.code).toBe('invalid');
  await api.get('/healthz').expect(200);
  await api.get('/readyz').expect(200);
});

test('a link with something stuck to it still gets its page', async () => {
  const { server, room } = await openRoom({ players: 1 });
  const get = (url) => server.app.inject({ url });

  for (const tail of ['.', ')', '%', '%3E', '/.', '/screen', `%20${'and%20so%20on'.repeat(20)}`]) {
    const { statusCode, body } = await get(`/r/${room.id}${tail}`);
    expect([statusCode, body]).toEqual([200, expect.stringContaining('Join my Minesweeper room')]);
  }
  expect((await get('/replay/abc%')).body).toContain('A replay on Sappers');
  const { statusCode, headers } = await get('/r/%');
  expect([statusCode, headers['content-type']]).toEqual([404, 'text/html; charset=utf-8']);
});

test("the home page and a room each name their own script, and not the other's", async () => {
  const api = request((await openServer()).app.server);
  const scriptsOf = async (path) =>
    (await api.get(path)).text.match(/(home-page|room)(?=-\w{8}\.js)/g);
  expect(await scriptsOf('/')).toEqual(['home-page']);
  expect(await scriptsOf('/r/aaaaaaaaaa')).toEqual(['room']);
});

test('another site cannot make rooms through a visitor', async () => {
  const api = request((await openServer()).app.server);
  await api.post('/api/rooms').set('origin', 'https://evil.test').expect(403);
});

test('under a sub-path, pages, routes and sockets work whether or not a proxy strips it', async () => {
  const server = await openServer({ env: { PUBLIC_URL: 'https://games.test/mines' } });
  const api = request(server.app.server);

  const room = await createRoom(`${server.url}mines/`, { mode: 'race' });

  expect(room.url).toBe(`https://games.test/mines/r/${room.id}`);
  for (const path of ['/mines', '/mines/', '/', `/mines/r/${room.id}`]) {
    expect((await api.get(path).expect(200)).text).toContain('<base href="/mines/"');
  }
  await enter(`${server.url}mines/r/${room.id}`);
  await enter(`${server.url}r/${room.id}`);
});

test("a page is checked on each visit, its scripts are kept for good, and a route's answer is not kept", async () => {
  const api = request((await openServer()).app.server);

  const { text } = await api.get('/').expect('cache-control', 'no-cache');

  const [script] = /assets\/[^"]+\.js/.exec(text);
  await api
    .get(`/${script}`)
    .expect(200)
    .expect('cache-control', /immutable/);
  await api.get('/social.png').expect(200).expect('cache-control', 'no-cache');
  await api.get('/api/rooms').expect(200).expect('cache-control', 'no-store');
});

test('a cache is told that a script comes in several encodings', async () => {
  const api = request((await openServer()).app.server);
  const [script] = /assets\/[^"]+\.js/.exec((await api.get('/')).text);
  for (const encoding of ['br', 'gzip', 'identity'])
    await api
      .head(`/${script}`)
      .set('accept-encoding', encoding)
      .expect('vary', /accept-encoding/i);
});

test.each([
  ['https://games.test', 'games.test:443', 201],
  ['http://games.test', 'Games.test:80', 201],
  ['https://games.test', 'games.test:80', 403],
  ['https://games.test:8443', 'games.test:443', 403],
])('a page from %s that asks the host %s gets %i', async (origin, host, status) => {
  const { app } = await openServer();
  const headers = { origin, host };
  const answer = await app.inject({ method: 'POST', url: '/api/rooms', headers, body: RACE });
  expect(answer.statusCode).toBe(status);
});

test('a client that offers HTTP/2 over plain HTTP gets ordinary answers, on one connection', async () => {
  const { url } = await openServer();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const offer = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': 'AAMAAABk',
  };
  const api = request(url.slice(0, -1));

  const made = await api.post('/api/rooms').agent(agent).set(offer).send(RACE).expect(201);
  const found = await api.get(`/api/rooms/${made.body.id}`).agent(agent).set(offer).expect(200);

  expect(found.body.settings.mode).toBe('race');
  expect(found.request.req.reusedSocket).toBe(true);
});
