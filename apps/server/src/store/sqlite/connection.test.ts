import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../../test/support/operator.ts';
import { openForWriting } from './connection.ts';

// Only a power cut could show the difference, so this reads the settings.
test("a commit waits for the drive's own cache, also on macOS", () => {
  const { driver, close } = openForWriting(scratchFolder());
  const FULL = 2;
  const settings = ['synchronous', 'fullfsync'].map((name) =>
    driver.pragma(name, { simple: true }),
  );
  close();
  expect(settings).toEqual([FULL, 1]);
});
