// npm runs this after an install and before it packs, also for an install from a git URL.
// An install that left out the tools leaves the build to `npm start`.
import { existsSync } from 'node:fs';

if (existsSync('node_modules/vite')) {
  await import('./build.js');
  await import('./declarations.js');
}
