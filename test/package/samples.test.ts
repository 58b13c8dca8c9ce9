import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, it } from 'vitest';
import { compile, ROOT, run } from './project.js';

const project = inject('project');
const pages = (await run(ROOT, 'git', 'ls-files', '*.md')).trim().split('\n');

const samples = pages.flatMap((page) => {
  const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(
    /^ *```(?:tsx?|jsx?|typescript|javascript)\n(.*?)^ *```(?:\n\nIt prints:\n\n```text\n(.*?)^```)?/gms,
  );
  return [...blocks].map(([, code, output], index) => ({
    name: `${page.replace(/\W/g, '-')}-${index + 1}`,
    code,
    output,
  }));
});

/** The state containers that the frontend's page shows, which the package does not depend on. */
const HOSTS = ['@reduxjs', 'pinia', 'zustand'];

beforeAll(async () => {
  for (const host of HOSTS)
    symlinkSync(join(ROOT, 'node_modules', host), join(project, 'node_modules', host), 'junction');
  for (const { name, code } of samples) writeFileSync(join(project, `${name}.mts`), code);
  const files = samples.map(({ name }) => `${name}.mts`);
  await compile(project, files, {
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    skipLibCheck: true,
  });
}, 120_000);

it('finds the samples of the README and the docs', () => {
  expect(samples.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['README-md-1', 'docs-getting-started-md-1']),
  );
});

it.each(samples)('$name compiles, runs, and prints what its page shows', async ({ name, output }) => {
  expect(await run(project, 'node', `${name}.mjs`)).toEqual(output ?? expect.any(String));
});
