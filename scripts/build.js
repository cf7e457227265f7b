// Builds what is stale: the command into dist/, the pages into dist/client/.
import { rmSync, writeFileSync } from 'node:fs';
import { staleProducts } from './products.js';

for (const { stamp, make } of staleProducts()) {
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, '');
}
