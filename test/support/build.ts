import { execFileSync } from 'node:child_process';

/** Worker threads, the command and the pages are tested as built. */
export function setup() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
}
