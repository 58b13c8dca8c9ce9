import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { jsonSchemas } from './src/io/json-schemas.js';

const ENTRIES = [
  'index',
  'bots/index',
  'rulebook/index',
  'text/index',
  'text/de',
  'text/fa',
  'text/fr',
  'text/ja',
];

export default defineConfig({
  entry: Object.fromEntries(
    ENTRIES.filter((entry) => existsSync(`src/${entry}.ts`)).map((entry) => [entry, `src/${entry}.ts`]),
  ),
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  clean: true,
  // Without it, each CJS entry would get its own copy of the error classes.
  splitting: true,
  async onSuccess() {
    mkdirSync('dist/schemas', { recursive: true });
    for (const [name, schema] of Object.entries(jsonSchemas()))
      writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
  },
});
