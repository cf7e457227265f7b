import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { isInRange } from '../../scripts/installation.js';

test('the scripts take the versions of Node that can build the pages, and no others', () => {
  const versions = ['20.9.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '26.0.0'];
  const taken = versions.filter((version) => isInRange(version, manifest.engines.node));
  expect(taken).toEqual(['20.19.0', '22.12.0', '26.0.0']);
});
