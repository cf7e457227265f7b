import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Source that Node can load by itself. The pages import style sheets, so Vite must load those. */
const PLAIN_SOURCE = /\/packages\/\w+\/src\/.*(?<!\.test)\.ts$/;

export default defineConfig({
  test: {
    // Many tests wait on a socket or a browser, which leaves a core free for one more.
    maxWorkers: availableParallelism() + 1,
    // A worker keeps its modules and its browser from file to file: they take seconds to load.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{packages,apps}/*/src/**/*.test.ts'],
          // Vitest turns each use of an import into a getter's call, which slows tight loops.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [PLAIN_SOURCE] } },
        },
      },
      {
        extends: true,
        test: {
          name: 'integration',
          include: ['test/{browser,socket,http,faults,cli,surface}/**/*.test.ts'],
        },
      },
    ],
    globalSetup: 'test/support/build.ts',
  },
});
