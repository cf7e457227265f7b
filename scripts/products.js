// What a build makes, and from what. The tools are imported late: they may not be installed yet.
import { readFileSync, rmSync } from 'node:fs';
import { isStale } from './stale.js';

const SHARED_SOURCES = ['packages', 'scripts', 'package.json', 'package-lock.json'];
const API_MODULES = ['model', 'solver', 'protocol', 'sdk', 'server'];

/** Each stamp is written last, so a build that was cut short is done again. */
const PRODUCTS = [
  { stamp: 'dist/.command-built', sources: ['api', 'apps/server', 'apps/cli'], make: buildCommand },
  { stamp: 'dist/.client-built', sources: ['apps/client'], make: buildClient },
];

export function staleProducts() {
  return PRODUCTS.filter(({ stamp, sources }) => isStale(stamp, [...SHARED_SOURCES, ...sources]));
}

/**
 * The `sappers` command, with its worker threads and the package's API.
 * @returns {import('esbuild').BuildOptions}
 */
export function commandBundle() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  return {
    entryPoints: {
      sappers: 'apps/cli/src/main.ts',
      'sqlite-worker': 'apps/server/src/store/sqlite/worker.ts',
      'room-worker': 'apps/server/src/threads/room-worker.ts',
      'pool-worker': 'apps/server/src/threads/pool-worker.ts',
      ...Object.fromEntries(API_MODULES.map((name) => [`api/${name}`, `api/${name}.ts`])),
    },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // The workspaces are private, so they are bundled; the dependencies are installed.
    // Kysely is bundled too: loading its 280 modules one by one takes ten times the memory.
    external: Object.keys(dependencies).filter((name) => name !== 'kysely'),
  };
}

async function buildCommand() {
  const esbuild = await import('esbuild');
  rmSync('dist/chunks', { recursive: true, force: true });
  await esbuild.build(commandBundle());
}

async function buildClient() {
  // Under any other value, such as a test runner's, Vite would bundle Lit's development build.
  process.env.NODE_ENV = 'production';
  const vite = await import('vite');
  await vite.build({
    root: 'apps/client',
    logLevel: 'warn',
    build: { rolldownOptions: { checks: { pluginTimings: false } } },
  });
}
