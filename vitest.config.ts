import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Most of these tests wait on sockets or a browser, so no core need be kept free.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['{packages,apps}/*/src/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'socket', include: ['test/{socket,http,faults,cli,surface}/**/*.test.ts'] },
      },
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
    globalSetup: 'test/support/build.ts',
  },
});
