import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRoom } from '@sappers/sdk';
import { beforeAll, describe, expect, test } from 'vitest';
import { enter } from '../support/table.ts';
import {
  cloneInto,
  DRIVER,
  DRIVER_BINARY,
  emptyFolder,
  launch,
  newShell,
  run,
} from './clean-machine.ts';
import { playRound } from './play-round.ts';

const folder = emptyFolder();

async function tarball() {
  await run(['npm', 'pack', '--pack-destination', folder]);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}

async function gitUrl() {
  const cwd = join(folder, 'repository');
  cloneInto(cwd);
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '--message', 'All']]) {
    await run(['git', ...args], { cwd });
  }
  return `git+${pathToFileURL(cwd).href}`;
}

/** The image's test compiles the driver. These borrow the checkout's, if it is the same. */
async function supplyDriver(cwd) {
  const script = `require('./${DRIVER}/package.json').version`;
  const versionIn = async (path) => (await run(['node', '--print', script], { cwd: path })).stdout;
  if ((await versionIn(cwd)) === (await versionIn('.')))
    cpSync(DRIVER_BINARY, join(cwd, DRIVER_BINARY));
  else await run(['npm', 'rebuild', 'better-sqlite3'], { cwd });
}

describe.each([
  ['the packed tarball', tarball, ['--ignore-scripts']],
  // Without its scripts a git install would build nothing, so this one runs just as a user's does.
  ['a git URL', gitUrl, []],
])('installed in an empty folder from %s', (name, source, flags) => {
  const cwd = join(folder, name.replaceAll(' ', '-'));
  const npx = ['npx', '--no', '--', 'sappers'];
  const sappers = async (args, { input = '', ...settings } = {}) => {
    const running = run([...npx, ...args], { cwd, env: newShell(settings) });
    running.child.stdin.end(input);
    return (await running).stdout;
  };

  beforeAll(async () => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    await run(['npm', 'install', ...flags, await source()], { cwd });
    if (flags.length > 0) await supplyDriver(cwd);
    expect(readdirSync(join(cwd, 'node_modules'))).not.toContain('@sappers');
  });

  test('it serves a round, and the commands that need a server work', async () => {
    const ADMIN_TOKEN = 'a-long-enough-secret-for-a-test';
    const env = newShell({ HOST: '127.0.0.1', PORT: '0', ADMIN_TOKEN });
    const { url } = await launch([...npx, 'serve'], { cwd, env });
    await playRound(url);

    const room = await createRoom(url, { noGuess: false });
    const ada = await enter(room.url);
    expect(await sappers(['play', room.url], { input: 'flag A1\n' })).toMatch(/^ 1 f \?/m);
    const bot = sappers(['bot', room.url]).catch((error) => error);
    const { members } = await ada.until((view) => view.members.some((member) => member.bot));
    await ada.send({ type: 'remove', seat: members.at(-1).seat });
    await bot;
    expect(await sappers(['admin', '--url', url, 'rooms'], { ADMIN_TOKEN })).toContain('coop');

    await sappers(['backup', 'rooms.backup']);
    await sappers(['restore', 'rooms.backup'], { DATA_DIR: 'restored' });
    expect(readdirSync(join(cwd, 'restored'))).toContain('sappers.sqlite');
  });

  test('the commands that need no server work', async () => {
    const { rows } = JSON.parse(await sappers(['generate', '--no-guess', '--json']));
    await sappers(['convert', '-', 'board.mbf'], { input: rows.join('\n') });
    expect(JSON.parse(await sappers(['inspect', 'board.mbf', '--json'])).rows).toEqual(rows);

    const input = JSON.stringify({ width: 2, height: 2, mines: 1, rows: ['1?', '1?'] });
    expect(JSON.parse(await sappers(['solve', '-', '--json'], { input })).p).toEqual([
      0, 0.5, 0, 0.5,
    ]);
    expect(await sappers(['play'], { input: 'flag A1\n' })).toMatch(/^ 1 f \?/m);
  });

  test('a program on its API type-checks and runs, and so does the example test', async () => {
    cpSync('test/package/consumer.ts', join(cwd, 'consumer.ts'));
    cpSync('examples/protocol.test.js', join(cwd, 'protocol.test.js'));
    const tsc = ['node', resolve('node_modules/typescript/bin/tsc'), 'consumer.ts'];
    const types = ['--typeRoots', resolve('node_modules/@types'), '--types', 'node'];
    await run([...tsc, '--strict', '--module', 'nodenext', '--skipLibCheck', ...types], { cwd });

    const { stdout } = await run(['node', 'consumer.js'], { cwd });

    expect(stdout).toBe('provable: true 9x9/10\nflagged: true\n');
    await run(['node', '--test', 'protocol.test.js'], { cwd });
  });
});
