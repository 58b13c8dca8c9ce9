import { defineConfig } from 'vitest/config';

// These tests use the package as it is published, so they need the npm registry, git and Chromium.
export default defineConfig({
  test: {
    include: ['test/package/*.test.ts'],
    globalSetup: 'test/package/install-tarball.ts',
    testTimeout: 300_000,
  },
});
