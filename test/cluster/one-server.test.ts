// What needs Linux, or a proxy, but no cluster.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRoom } from '@sappers/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/operator.ts';
import { enterRaw } from '../support/raw-client.ts';
import { enter, flag, OK, openServer, rowsOf } from '../support/table.ts';
import { layCable } from './rig/cable.ts';
import { answersOk, findProgram, freePort, Program } from './rig/programs.ts';
import { ServerProcess } from './rig/server-process.ts';

test.runIf(process.platform === 'linux')(
  'while the disk takes no writes, a move waits and the server is unready; then play resumes',
  async () => {
    const server = await ServerProcess.start({ DATA_DIR: scratchFolder() });
    onTestFinished(() => server.kill());
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.program.child.pid}`, `--fsize=${bytes}:`]);
    const room = await createRoom(server.url, { noGuess: false });
    const ada = await enter(room.url);
    await flag(ada, 'A1');

    limitFiles(0);
    const answer = flag(ada, 'B1');
    await expect.poll(() => ada.status.bye?.code).toBe('unavailable');
    expect(await answersOk(`${server.url}readyz`)).toBe(false);
    await expect(createRoom(server.url)).rejects.toMatchObject({ status: 503 });
    expect(rowsOf(ada)[0]).toMatch(/^f\?/);

    limitFiles('unlimited');
    expect(await answer).toEqual(OK);
    expect(await answersOk(`${server.url}readyz`)).toBe(true);
    expect(rowsOf(await enter(room.url))[0]).toMatch(/^ff\?/);
  },
);

test('a stop is clean though clients have gone silent, on either transport', async () => {
  const server = await ServerProcess.start({ DATA_DIR: scratchFolder() });
  const cable = await layCable(server.port);
  onTestFinished(() => cable.close());
  const { id } = await createRoom(server.url, { noGuess: false });
  await enterRaw(`http://127.0.0.1:${cable.port}/r/${id}`);
  cable.cut();

  const endpoint = `${server.url}socket.io/?EIO=4&transport=polling&key=${id}`;
  const { sid } = JSON.parse((await (await fetch(endpoint)).text()).slice(1));
  // It speaks out of turn, which makes the server hang up on it, and never polls to hear that.
  await fetch(`${endpoint}&sid=${sid}`, { method: 'POST', body: '42["command"]' });
  expect(await server.program.end('SIGTERM')).toBe(0);
});

/** The shipped configuration, with only its ports changed. */
async function startNginx(port, server) {
  const folder = scratchFolder();
  const site = readFileSync('deploy/nginx.conf', 'utf8')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace('127.0.0.1:3000', new URL(server.url).host);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((use) => `${use}_temp_path ${folder};`)
    .join(' ');
  const file = join(folder, 'nginx.conf');
  const main = `error_log stderr; daemon off; master_process off; pid ${folder}/pid; events {}`;
  writeFileSync(file, `${main} http { access_log off; ${scratch} ${site} }`);
  const nginx = new Program(findProgram('nginx'), ['-e', 'stderr', '-c', file]);
  onTestFinished(() => nginx.end('SIGKILL'));
  await nginx.until('nginx answers', () => answersOk(`http://127.0.0.1:${port}/sappers/readyz`));
  return nginx;
}

test("with the server down, nginx's log has no room's key", async () => {
  const port = await freePort();
  const server = await openServer({ env: { PUBLIC_URL: `http://127.0.0.1:${port}/sappers/` } });
  const nginx = await startNginx(port, server);
  await server.stop();

  expect((await fetch(`http://127.0.0.1:${port}/sappers/r/k7m2qx9d4f`)).status).toBe(502);

  await nginx.end('SIGTERM');
  expect(nginx.output).not.toContain('k7m2qx9d4f');
});

test.each([findProgram('caddy'), process.env.SECOND_CADDY].filter(Boolean))(
  'the Caddyfile serves with no BIND_ADDRESS, as the compose file has it, on %s',
  async (program) => {
    const server = await openServer();
    const port = await freePort();
    const env = {
      HOME: scratchFolder(),
      SITE_ADDRESS: `:${port}`,
      NODES: new URL(server.url).host,
    };
    const caddy = new Program(program, ['run', '--config', 'deploy/Caddyfile'], { env });
    onTestFinished(() => caddy.end('SIGKILL'));
    await caddy.until('Caddy answers', () => answersOk(`http://127.0.0.1:${port}/readyz`));

    const room = await createRoom(`http://127.0.0.1:${port}/`, { noGuess: false });

    expect(await flag(await enter(room.url), 'A1')).toEqual(OK);
  },
);

test('behind nginx under a sub-path, pages, links and both transports work', async () => {
  const port = await freePort();
  const base = `http://127.0.0.1:${port}/sappers/`;
  const env = { PUBLIC_URL: base, TRUST_PROXY: 'loopback', MAX_ADDRESS_NEW_ROOMS: '1' };
  await startNginx(port, await openServer({ env }));

  const room = await createRoom(base, { noGuess: false });
  expect(room.url).toBe(`${base}r/${room.id}`);
  const page = await (await fetch(room.url)).text();
  expect(page).toContain('<base href="/sappers/"');
  const script = new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], base);
  expect((await fetch(script)).headers.get('content-type')).toContain('javascript');

  for (const transport of ['websocket', 'polling']) {
    const ada = await enterRaw(room.url, { path: '/sappers/socket.io/', transports: [transport] });
    expect(await ada.command({ type: 'mark', cell: 0, mark: 'flag' })).toBeUndefined();
  }
  const disguised = { method: 'POST', headers: { 'x-forwarded-for': '192.0.2.1' } };
  expect((await fetch(`${base}api/rooms`, disguised)).status).toBe(429);
});
