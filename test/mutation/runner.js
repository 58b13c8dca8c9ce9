// Stryker's vitest runner starts a worker for each mutant, which takes about a second. This one keeps a bundle
// of the tests loaded in one process. A mutant that it does not kill faces a fresh copy too, whose caches are empty.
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

/** What Stryker's instrumented code reads: the active mutant, the running test, a limit for endless loops. */
const probe = (globalThis.__stryker__ = {});

/** Runs some of the tests under a mutant, or under none, up to the first that fails. */
function verdict(testsOf, { activeMutant, testFilter, hitLimit }) {
  Object.assign(probe, { activeMutant: activeMutant?.id, currentTestId: undefined, hitLimit, hitCount: 0 });
  const ran = [];
  try {
    for (const { id, run } of testsOf()) {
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

class BundleRunner {
  capabilities() {
    return { reloadEnvironment: true };
  }

  init() {
    this.bundle = compileFunction(readFileSync('fast-tests.cjs', 'utf8'), ['require']);
    this.warm = collect(this.bundle);
  }

  dryRun() {
    const tests = this.warm.map(({ id, name, run }) => {
      const began = Date.now();
      probe.currentTestId = id;
      run();
      return { id, name, status: 0, timeSpentMs: Date.now() - began };
    });
    return { status: 'complete', tests, mutantCoverage: probe.mutantCoverage };
  }

  mutantRun(options) {
    const quick = verdict(() => this.warm, options);
    const warmHits = probe.hitCount;
    if (quick.status === 'killed') {
      // The kill is this mutant's only if the same test passes without it.
      if (verdict(() => this.warm, { testFilter: quick.killedBy }).status === 'survived') return quick;
      this.warm = collect(this.bundle);
    }
    const fresh = verdict(() => collect(this.bundle), options);
    if (fresh.status === 'killed' || probe.hitCount <= warmHits) return fresh;
    // The mutant's code fills a cache, on which any test may depend without reaching it.
    return verdict(() => collect(this.bundle), { ...options, testFilter: undefined });
  }
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundle', injectableClass: BundleRunner }];
