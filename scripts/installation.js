// This runs before anything is installed, so it uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const OPEN_A_DATABASE = "new (require('better-sqlite3'))(':memory:')";
const DRIVER_ADVICE = `Where the binary of SQLite's driver can't be downloaded, it is compiled.
That takes Python 3 and a C++ compiler (on Debian: apt install python3 make g++),
and npm's ignore-scripts must be off.`;

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean }} LockedPackage */

/**
 * Installs what is missing, or ends the process with the reason why it can't.
 * @param {{ tools: boolean }} needs Whether the tools for building and testing are needed too.
 */
export function install({ tools }) {
  checkNodeVersion();
  if (isAnythingMissing(tools)) {
    console.error('Installing dependencies. The first time, this can take a few minutes.');
    // Not `npm ci`, which would throw away a compiled driver. NODE_ENV must not drop the tools.
    if (!npm('install', '--include=dev', '--no-save'))
      fail(`The install failed: see above.\n${DRIVER_ADVICE}`);
  }
  if (!doesDriverLoad()) {
    console.error(`Building SQLite's driver for Node ${process.version}.`);
    if (!npm('rebuild', 'better-sqlite3') || !doesDriverLoad())
      fail(`The driver still doesn't load.\n${DRIVER_ADVICE}`);
  }
}

/**
 * Runs the npm that started this script, if one did.
 * @param {...string} words
 * @returns {boolean} Whether it succeeded.
 */
export function npm(...words) {
  const args = [...words, '--no-audit', '--no-fund'];
  const { npm_execpath: cli } = process.env;
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { stdio: ['ignore', process.stderr, process.stderr] };
  // On Windows `npm` is a batch file, which only a shell can start.
  const { status } = cli?.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [cli, ...args], options)
    : spawnSync(['npm', ...args].join(' '), { ...options, shell: true });
  return status === 0;
}

function checkNodeVersion() {
  const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;
  if (!isInRange(process.versions.node, range))
    fail(`Sappers needs Node ${range}, and this is ${process.versions.node}.`);
}

/**
 * @param {string} version
 * @param {string} range Alternatives such as `^20.19 || >=22.12`.
 */
export function isInRange(version, range) {
  return Array.from(range.matchAll(/(\^|>=)((\d+)[\d.]*)/g)).some(([, kind, least = '', major]) => {
    const isNewEnough = version.localeCompare(least, 'en', { numeric: true }) >= 0;
    return isNewEnough && (kind === '>=' || version.startsWith(`${major}.`));
  });
}

/** @param {boolean} tools */
function isAnythingMissing(tools) {
  // npm writes this file last, so an install that was cut short is done again.
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).some(([path, locked]) => {
    if (path === '' || locked.optional || (locked.dev && !tools)) return false;
    return !existsSync(path) || !installed[path] || installed[path].version !== locked.version;
  });
}

/**
 * @param {string} lockfile
 * @returns {Record<string, LockedPackage>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/** In a process of its own: a driver that was built for another Node may crash it. */
function doesDriverLoad() {
  const args = ['--input-type=commonjs', '--eval', OPEN_A_DATABASE];
  return spawnSync(process.execPath, args).status === 0;
}

/** @param {string} reason */
function fail(reason) {
  console.error(reason);
  process.exit(1);
}
