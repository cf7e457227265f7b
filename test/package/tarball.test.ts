import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DRIVER, DRIVER_BINARY, emptyFolder, launch, newShell, run } from './clean-machine.ts';
import { playRound } from './play-round.ts';

const folder = emptyFolder();

test('the packed tarball, installed in an empty folder, serves a round', async () => {
  await run(['npm', 'pack', '--pack-destination', folder]);
  const [tarball] = readdirSync(folder);
  const cwd = join(folder, 'empty');
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await run(['npm', 'install', '--ignore-scripts', join(folder, tarball)], { cwd });

  // The image's test compiles the driver. This one borrows the checkout's, if it is the same.
  const version = async (path) =>
    (await run(['node', '--print', `require('./${DRIVER}/package.json').version`], { cwd: path }))
      .stdout;
  if ((await version(cwd)) === (await version('.')))
    cpSync(DRIVER_BINARY, join(cwd, DRIVER_BINARY));
  else await run(['npm', 'rebuild', 'better-sqlite3'], { cwd });

  const env = newShell({ HOST: '127.0.0.1', PORT: '0' });
  const { url } = await launch(['npx', '--no', 'sappers', 'serve'], { cwd, env });
  await playRound(url);
  expect(readdirSync(join(cwd, 'node_modules'))).not.toContain('@sappers');
});
