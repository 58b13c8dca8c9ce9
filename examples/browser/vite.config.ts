import react from '@vitejs/plugin-react';
import { runnerImport, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/** Serves `virtual:coasts`: the land of each board, ready to draw. */
const coasts: Plugin = {
  name: 'coasts',
  resolveId: (id) => (id === 'virtual:coasts' ? '\0coasts' : undefined),
  async load(id) {
    if (id !== '\0coasts') return undefined;
    const { module } = await runnerImport<{ coasts: unknown }>('/src/map/coast.ts', {
      root: import.meta.dirname,
    });
    return `export default ${JSON.stringify(module.coasts)};`;
  },
};

export default defineConfig({
  base: './',
  plugins: [react(), coasts],
  // The library is a link to the repository's root, outside the folder that Vite serves by default.
  server: { fs: { allow: ['.', '../../dist'] } },
  // One chunk holds React, both coastlines and all five languages.
  build: { chunkSizeWarningLimit: 1500 },
  test: {
    include: ['test/*.test.ts'],
    globalSetup: 'test/serve.ts',
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
