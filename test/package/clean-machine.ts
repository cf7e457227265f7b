import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, onTestFinished } from 'vitest';

export const DRIVER = 'node_modules/better-sqlite3';
export const DRIVER_BINARY = `${DRIVER}/build/Release/better_sqlite3.node`;

/** What npm and the test runner add to the environment, and the server's own settings. */
const NOT_IN_A_NEW_SHELL =
  /^(npm_(?!config_)|npm_config_local_prefix|VITEST|(NODE_ENV|HOST|DATA_DIR|DATABASE_URL|PUBLIC_URL|TRUST_PROXY|LOG_LEVEL|PORT)$)/;

/** An environment that can't reach this checkout's tools, and refuses packages for a newer Node. */
export function newShell(settings = {}) {
  const kept = Object.entries(process.env).filter(([name]) => !NOT_IN_A_NEW_SHELL.test(name));
  const folders = process.env.PATH.split(delimiter).filter((path) => !/node_modules/.test(path));
  const PATH = folders.join(delimiter);
  return { ...Object.fromEntries(kept), PATH, npm_config_engine_strict: 'true', ...settings };
}

/** Removed after the file's tests. Call it at the top of the file. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sappers-package-'));
  chmodSync(folder, 0o755);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Copies the files that a clone would have, with any edits that aren't committed yet. */
export function cloneInto(folder, keep = () => true) {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = execFileSync('git', args, { encoding: 'utf8' }).split('\0').filter(existsSync);
  for (const path of paths.filter(keep)) cpSync(path, join(folder, path));
}

/** Runs a program to its end. Rejects, with what it printed, if it fails. */
export function run([program, ...args], options) {
  return promisify(execFile)(program, args, { env: newShell(), maxBuffer: 2 ** 26, ...options });
}

/** Starts a command that serves, and resolves once it has printed its address. */
export async function launch([program, ...args], options) {
  const child = spawn(program, args, { ...options, detached: true });
  const signalAll = (signal) => process.kill(-child.pid, signal);
  let isOver = false;
  // Its output closes only when every process that it started has ended too.
  const ended = once(child, 'close').finally(() => (isOver = true));
  onTestFinished(() => isOver || signalAll('SIGKILL'));

  let printed = '';
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      printed += chunk;
      const [, port] = /running at http:\/\/\S+:(\d+)\//.exec(printed) ?? [];
      if (port) resolve(`http://127.0.0.1:${port}/`);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then(() => reject(new Error(`It ended without serving:\n${printed}`)), reject);
  });
  return { url, printed, child, ended, signalAll };
}
