// Stryker's vitest runner starts a worker for each mutant, which takes about a second. This one evaluates a
// bundle of the tests afresh in one process, so that no cache outlives the mutant that filled it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { expect } from 'vitest';

const require = createRequire(import.meta.url);

/** Evaluates the bundle, and gives the tests that it declares. They must be synchronous. */
function collect(bundle) {
  const tests = [];
  const withEach = (declare) =>
    Object.assign(declare, {
      each: (rows) => (title, run) =>
        rows.forEach((row) => declare(title, () => (Array.isArray(row) ? run(...row) : run(row)))),
    });
  const describe = withEach((_title, declare) => declare());
  const test = withEach((name, run) => tests.push({ id: String(tests.length), name, run }));
  bundle((id) => (id === 'vitest' ? { describe, expect, it: test, test } : require(id)));
  return tests;
}

/** Sets what Stryker's instrumented code reads: the active mutant, the running test, a limit for endless loops. */
function instruments(settings) {
  return (globalThis.__stryker__ = settings);
}

class BundleRunner {
  capabilities() {
    return { reloadEnvironment: true };
  }

  init() {
    this.bundle = compileFunction(readFileSync('fast-tests.cjs', 'utf8'), ['require']);
  }

  dryRun() {
    const probe = instruments({});
    const tests = collect(this.bundle).map(({ id, name, run }) => {
      const began = Date.now();
      probe.currentTestId = id;
      run();
      return { id, name, status: 0, timeSpentMs: Date.now() - began };
    });
    return { status: 'complete', tests, mutantCoverage: probe.mutantCoverage };
  }

  mutantRun({ activeMutant, testFilter, hitLimit }) {
    instruments({ activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    const ran = [];
    try {
      for (const { id, run } of collect(this.bundle)) {
        if (testFilter && !testFilter.includes(id)) continue;
        ran.push(id);
        run();
      }
      return { status: 'survived', nrOfTests: ran.length };
    } catch (error) {
      return {
        status: 'killed',
        nrOfTests: ran.length,
        killedBy: ran.slice(-1),
        failureMessage: error.message,
      };
    }
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundle', injectableClass: BundleRunner }];
