import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const src = fileURLToPath(new URL('src', import.meta.url));

export default defineConfig({
  // Tests import the package by its name, as users do, and get the source.
  resolve: { alias: [{ find: /^pandemic-rules(\/.*)?$/, replacement: `${src}$1` }] },
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/package/**'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Loading the source once for each worker, not for each file, saves a quarter of the time.
    isolate: false,
    coverage: { include: ['src/rules/**', 'src/cards/**'], thresholds: { branches: 98 } },
  },
});
