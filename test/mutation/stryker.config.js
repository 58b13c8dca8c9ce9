// Mutation testing of the rules. docs/testing.md has the command.
export default {
  mutate: ['src/rules/**/*.ts', 'src/cards/**/*.ts'],
  buildCommand:
    'esbuild test/mutation/fast-tests.ts --bundle --platform=node --ignore-annotations ' +
    '--packages=external --alias:pandemic-rules=./src --outfile=fast-tests.cjs',
  plugins: ['./test/mutation/runner.js'],
  testRunner: 'bundle',
  coverageAnalysis: 'perTest',
  // A mutant in code that runs only as a module loads would face every test.
  ignoreStatic: true,
  // Stryker would rewrite tsconfig.json with a TypeScript that it cannot find under npx.
  ignorePatterns: ['/dist', '/docs', '/examples', '/tsconfig.json'],
  concurrency: 1,
  timeoutMS: 30_000,
  reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportMutants: false, reportTests: false },
};
