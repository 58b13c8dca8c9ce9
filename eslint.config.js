import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each layer may import those before it, and none after it. */
const LAYERS = ['model', 'schema', 'rules', 'cards', 'rulesets', 'engine', 'parsers', 'setup', 'history'];
/** The optional entries build on the layers, and never on each other, except that pictures and rules use words. */
const ENTRIES = ['bots', 'diagram', 'rulebook', 'tabletop', 'text'];

const noNode = {
  regex: `^(node:.*|${builtinModules.join('|')})$`,
  message: 'The library runs in browsers too.',
};

function importsOf(folder, forbidden) {
  const direction = {
    regex: `^(\\.\\./)+(${[...forbidden, 'cli'].join('|')})/`,
    message: `Imports point one way: ${LAYERS.join(' ← ')} ← ${ENTRIES.join(', ')}.`,
  };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [noNode, direction] }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', 'coverage', 'docs/site', '.stryker-tmp']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**', 'examples/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/**'],
    ignores: ['src/cli/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Buffer',
        'crypto',
        'fetch',
        'global',
        'globalThis',
        'require',
        'self',
        'setInterval',
        'setTimeout',
        'Date',
        'console',
        'document',
        'performance',
        'process',
        'window',
      ],
      'no-restricted-imports': ['error', { patterns: [noNode] }],
      'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: 'Imports are static.' }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  LAYERS.map((layer, index) => importsOf(layer, [...LAYERS.slice(index + 1), ...ENTRIES])),
  ENTRIES.map((entry) =>
    importsOf(
      entry,
      ENTRIES.filter(
        (other) => other !== entry && !(['diagram', 'rulebook'].includes(entry) && other === 'text'),
      ),
    ),
  ),
);
