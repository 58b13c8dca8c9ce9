import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { jsonSchemas, withDefs } from './src/game/json-schemas.js';

const ENTRIES = [
  'index',
  'bots/index',
  'diagram/index',
  'rulebook/index',
  'text/index',
  'text/de',
  'text/fa',
  'text/fr',
  'text/ja',
];

/**
 * Bundles the rules a second time, for the Simulator alone. V8 tunes a function to the objects that it has
 * seen, and rules that have run on immer's proxies and on frozen states stay slower on plain objects.
 */
const rulesInPlace: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'rules-in-place',
  setup(build) {
    const namespace = 'in-place';
    const copied = /^src[\\/](rules[\\/]|engine[\\/]action-shape|model[\\/](collections|guards))/;
    build.onResolve({ filter: /^\./ }, (from) => {
      const path = relative('.', resolve(from.resolveDir, from.path)).replace(/\.js$/, '.ts');
      const inPlace = from.namespace === namespace || from.importer === resolve('src/bots/simulator.ts');
      return inPlace && copied.test(path) ? { path, namespace, sideEffects: false } : undefined;
    });
    // A Simulator has no drafts, and asking immer whether each list is one costs a tenth of its time.
    build.onLoad({ filter: /[\\/]drafts\.ts$/, namespace }, () => ({
      contents: 'export function peek(part) { return part; } export { peek as editable };',
    }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: readFileSync(path),
      loader: 'ts',
      resolveDir: resolve(dirname(path)),
    }));
  },
};

const modules: Options = {
  entry: Object.fromEntries(ENTRIES.map((entry) => [entry, `src/${entry}.ts`])),
  format: ['esm', 'cjs'],
  target: 'es2022',
  dts: true,
  // Types are slow to build, so `build:js` leaves the last ones in place. A full build replaces them.
  clean: ['!**/*.d.{ts,cts}', '!pandemic-rules.js', '!cli/**'],
  // Without it, each CJS entry would get its own copy of the error classes.
  splitting: true,
  esbuildPlugins: [rulesInPlace],
  async onSuccess() {
    mkdirSync('dist/schemas/strict', { recursive: true });
    for (const [name, schema] of Object.entries(jsonSchemas())) {
      writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(withDefs(schema), null, 2)}\n`);
      writeFileSync(`dist/schemas/strict/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
    }
  },
};

/** The licences of this package and its dependencies, which must travel with a copy of their code. */
function licences(): string {
  const { name, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  // Only the command uses tinypool.
  const bundled = Object.keys(dependencies).filter((each) => each !== 'tinypool');
  const notices = [name, ...bundled].map((each) => {
    const folder = each === name ? '.' : `node_modules/${each}`;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${each}:\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  return `/*!\n${notices.join('\n')}*/`;
}

/** One file with no imports, for a page that has no bundler. */
const standalone: Options = {
  entry: { 'pandemic-rules': 'src/standalone.ts' },
  format: 'esm',
  platform: 'browser',
  target: 'es2022',
  splitting: false,
  noExternal: [/./],
  env: { NODE_ENV: 'production' },
  minify: true,
  banner: { js: licences() },
};

/** `npx pandemic-rules`, which imports the library by its name. */
const command: Options = {
  entry: { main: 'src/cli/main.ts', worker: 'src/cli/arena/worker.ts' },
  outDir: 'dist/cli',
  format: 'esm',
  target: 'node20',
  external: ['pandemic-rules'],
  clean: true,
  onSuccess: async () => copyFileSync('src/cli/env/pandemic_env.py', 'dist/cli/pandemic_env.py'),
};

export default defineConfig([modules, standalone, command]);
