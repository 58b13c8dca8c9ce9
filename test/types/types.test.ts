import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const PROGRAMS = ['fixture.ts', 'words.ts', 'bot-kit.ts'];

const program = ts.createProgram(PROGRAMS.map(pathOf), {
  strict: true,
  noUncheckedIndexedAccess: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts'],
  types: [],
  paths: {
    'pandemic-rules': [pathOf('../../src/index.ts')],
    'pandemic-rules/*': [pathOf('../../src/*/index.ts')],
  },
});

// An `@ts-expect-error` over a line that compiles is itself an error, so a program proves both directions.
test.each(PROGRAMS)(
  '%s compiles under strict TypeScript, but for the lines that it expects to fail',
  (name) => {
    const source = program.getSourceFile(pathOf(name));
    const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    expect(ts.formatDiagnostics(errors, ts.createCompilerHost({}))).toBe('');
  },
);
