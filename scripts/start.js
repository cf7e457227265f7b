// Installs what is missing, builds what is stale, and then becomes `sappers serve`.
import { spawnSync } from 'node:child_process';
import { install } from './installation.js';
import { staleProducts } from './products.js';
import { stopWithParent } from './stop-with-parent.js';

stopWithParent();
install({ tools: staleProducts().length > 0 });

// In a process of its own, so that the server doesn't carry the bundlers in its memory.
const { status } = spawnSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/sappers.js', import.meta.url).href);
