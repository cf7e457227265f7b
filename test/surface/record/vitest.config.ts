import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/surface/record/{conversations,stores,browser}.ts'],
    testTimeout: 90_000,
    globalSetup: 'test/support/build.ts',
  },
});
