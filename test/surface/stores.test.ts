import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { parseConfig, restore } from '@sappers/server';
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT } from '../../apps/server/src/store/format.ts';
import { manualClock } from '../support/clock.ts';
import { openServer } from '../support/table.ts';
import { readEverything, releasedStores } from './released-store.ts';

async function expectWhole({ playKeys, now, read }, fill) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'sappers-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  await fill(DATA_DIR);
  const server = await openServer({ env: { DATA_DIR }, clock: manualClock(now) });
  expect(await readEverything(server, playKeys)).toMatchObject(read);
}

test.each(releasedStores('sqlite'))('$name opens whole', ({ bytes, recorded }) =>
  expectWhole(recorded, (folder) =>
    writeFileSync(join(folder, 'sappers.sqlite'), gunzipSync(bytes)),
  ),
);

test.each(releasedStores('backup'))('$name is restored whole', ({ bytes, recorded }) =>
  expectWhole(recorded, (DATA_DIR) => restore(parseConfig({ DATA_DIR }), Readable.from([bytes]))),
);

test.each(['sqlite', 'postgres', 'backup'])(
  'there is a recorded %s store of every format',
  (kind) => {
    expect(releasedStores(kind)).toHaveLength(FORMAT);
  },
);
