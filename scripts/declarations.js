// Writes the API's types to dist/types. Only a package needs them, so a plain build leaves them out.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isStale } from './stale.js';

const TYPES = 'dist/types';
const STAMP = join(TYPES, '.built');

if (isStale(STAMP, ['api', 'packages', 'apps/server', 'package-lock.json'])) {
  rmSync(TYPES, { recursive: true, force: true });
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'api', '--noCheck'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });

  const names = readdirSync(TYPES, { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((name) => name.endsWith('.d.ts'))) {
    const path = join(TYPES, name);
    writeFileSync(path, withRelativeImports(readFileSync(path, 'utf8'), dirname(path)));
  }
  writeFileSync(STAMP, '');
}

/**
 * The workspaces are private, so a consumer can't find them by name.
 * @param {string} text
 * @param {string} folder
 */
function withRelativeImports(text, folder) {
  return text.replace(/@sappers\/(\w+)/g, (_, workspace) => {
    const index = join(
      TYPES,
      workspace === 'server' ? 'apps' : 'packages',
      workspace,
      'src/index.ts',
    );
    return relative(folder, index).replaceAll(sep, '/');
  });
}
