// Builds what is stale: the command with its worker threads into dist/, the pages into dist/client/.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { isStale } from './stale.js';

const SHARED_SOURCES = ['packages', 'scripts', 'package.json'];

if (isStale('dist/sappers.js', [...SHARED_SOURCES, 'apps/server', 'apps/cli'])) {
  const esbuild = await import('esbuild');
  rmSync('dist/chunks', { recursive: true, force: true });
  await esbuild.build({
    entryPoints: {
      sappers: 'apps/cli/src/main.ts',
      'sqlite-worker': 'apps/server/src/store/sqlite/worker.ts',
      'pool-worker': 'apps/server/src/work/pool-worker.ts',
    },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // The workspaces are private, so they are bundled; the dependencies are installed.
    external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  });
}

if (
  existsSync('apps/client/index.html') &&
  isStale('dist/client/index.html', [...SHARED_SOURCES, 'apps/client'])
) {
  const vite = await import('vite');
  process.env.NODE_ENV = 'production';
  await vite.build({ root: 'apps/client', logLevel: 'warn' });
}
