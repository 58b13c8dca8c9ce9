import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

// An `@ts-expect-error` over a line that compiles is itself an error, so the fixture proves both directions.
test('the fixture compiles under strict TypeScript, but for the lines that it expects to fail', () => {
  const fixture = pathOf('fixture.ts');
  const program = ts.createProgram([fixture], {
    strict: true,
    noUncheckedIndexedAccess: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    types: [],
    paths: { 'pandemic-rules': [pathOf('../../src/index.ts')] },
  });
  const source = program.getSourceFile(fixture);
  const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost({}))).toBe('');
});
