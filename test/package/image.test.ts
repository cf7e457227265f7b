import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fetchReplay } from '@sappers/sdk';
import { beforeAll, expect, test } from 'vitest';
import { emptyFolder, launch, newShell, run } from './clean-machine.ts';
import { isRoot, replayDockerfile } from './dockerfile-replay.ts';
import { playRound } from './play-round.ts';

const folder = emptyFolder();
let image;
beforeAll(async () => {
  image = await replayDockerfile(folder);
});

/** As the image's user, where this process may become another. */
function inContainer(PORT) {
  const [uid, gid] = isRoot ? image.user : [];
  const env = { ...image.env, HOST: '127.0.0.1', PORT };
  return { cwd: join(image.root, image.workdir), env, uid, gid };
}

test('the image has one base, a user who is not root, and no build tools', () => {
  expect(image.images.size).toBe(1);
  expect(image.user[0]).toBeGreaterThan(0);
  const modules = join(image.root, image.workdir, 'node_modules');
  expect(['fastify', 'vite'].map((name) => existsSync(join(modules, name)))).toEqual([true, false]);
});

test('the image serves a round, is healthy until SIGTERM, and keeps the round in its volume', async () => {
  const first = await launch(image.command, inContainer('0'));
  const checkHealth = () => run(image.healthCheck, inContainer(new URL(first.url).port));
  const replay = await playRound(first.url);
  await checkHealth();

  first.child.kill('SIGTERM');
  expect(await first.ended).toEqual([0, null]);
  await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
  const volume = join(image.root, image.volume);
  const [database] = readdirSync(volume);
  expect(statSync(join(volume, database)).uid).toBe(isRoot ? image.user[0] : process.getuid());

  const second = await launch(image.command, inContainer('0'));
  expect((await fetchReplay(second.url, replay)).layout.rows).toHaveLength(9);
});

test('the image has the sappers command on its PATH', async () => {
  const { stdout } = await run(['sappers', '--help'], inContainer('0'));
  expect(stdout).toContain('Usage: sappers');
});

async function composed(settings) {
  const args = ['--env-file', '/dev/null', 'config', '--format', 'json'];
  const options = { env: newShell(settings) };
  const { stdout } = await run(['docker-compose', ...args], options).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    return run(['docker', 'compose', ...args], options);
  });
  return JSON.parse(stdout).services.sappers;
}

test("compose publishes the image's port, keeps its volume, and restarts it", async () => {
  expect(await composed({})).toMatchObject({
    build: { dockerfile: 'Dockerfile' },
    restart: 'unless-stopped',
    ports: [{ published: '3000', target: image.port }],
    volumes: [{ type: 'volume', target: image.volume }],
  });
});

test('compose passes settings through, and PORT moves only the published port', async () => {
  const settings = { PUBLIC_URL: 'https://example.org/sappers', TRUST_PROXY: '1' };
  const { ports, environment } = await composed({ ...settings, PORT: '8080' });
  expect(ports).toMatchObject([{ published: '8080', target: image.port }]);
  expect(environment).toMatchObject(settings);
  expect(environment).not.toHaveProperty('PORT');
});
