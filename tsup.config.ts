import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { jsonSchemas } from './src/json-schemas.js';

const ENTRIES = [
  'index',
  'bots/index',
  'diagram/index',
  'rulebook/index',
  'rulebook/de',
  'rulebook/fa',
  'rulebook/fr',
  'rulebook/ja',
  'tabletop/index',
  'text/index',
  'text/de',
  'text/fa',
  'text/fr',
  'text/ja',
];

const TRANSLATIONS = ['de', 'fa', 'fr', 'ja'];

const { name, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const entries = Object.fromEntries(ENTRIES.map((entry) => [entry, `src/${entry}.ts`]));

/** One file for each module, so that a bundler takes only what a program uses. */
const esm: Options = {
  entry: [
    'src/**/*.ts',
    '!src/{json-schemas,standalone}.ts',
    '!src/cli/train/**',
    `!src/rulebook/languages/{${TRANSLATIONS}}/rules/**`,
    '!src/parsers/jsonc.ts',
    '!src/bots/{search.ts,compact/**,planner/**}',
  ],
  format: 'esm',
  target: 'es2022',
  bundle: false,
  // Otherwise the command's imports of Node's modules lose their prefix.
  removeNodeProtocol: false,
  onSuccess: async () => copyFileSync('src/cli/env/pandemic_env.py', 'dist/cli/pandemic_env.py'),
};

/** The compact model and the planner as one module, since only a bundler inlines a `const enum` from another file. */
const search: Options = {
  entry: { 'bots/search': 'src/bots/search.ts' },
  format: 'esm',
  target: 'es2022',
  esbuildOptions(options) {
    // V8 reads a field more slowly if it was first defined as undefined.
    options.tsconfig = undefined;
    options.tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
  },
  esbuildPlugins: [
    {
      name: 'import-other-modules',
      setup(build) {
        build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
          const file = relative('src/bots', resolve(resolveDir, path)).replaceAll(sep, '/');
          return /^(compact|planner)\//.test(file) ? undefined : { path: `./${file}`, external: true };
        });
      },
    },
  ],
};

/** Takes the ES modules of a package that is copied in: see `src/parsers/jsonc.ts`. */
const preferModules: NonNullable<Options['esbuildOptions']> = (options) => {
  options.mainFields = ['module', 'main'];
};

const jsonc: Options = {
  entry: { 'parsers/jsonc': 'src/parsers/jsonc.ts' },
  format: 'esm',
  target: 'es2022',
  esbuildOptions: preferModules,
  banner: { js: licences(['jsonc-parser']) },
};

const translatedRules = TRANSLATIONS.map((tag) => `rulebook/languages/${tag}/rules/index`);

/** The translated rules are plain data and large, so both formats read one copy of them. */
const translations: Options = {
  entry: Object.fromEntries(translatedRules.map((path) => [path, `src/${path}.ts`])),
  format: 'cjs',
  target: 'es2022',
  async onSuccess() {
    for (const path of translatedRules)
      writeFileSync(`dist/${path}.js`, "export { rules } from './index.cjs';\n");
  },
};

const types: Options = { entry: entries, format: ['esm', 'cjs'], dts: { only: true } };

const cjs: Options = {
  entry: entries,
  format: 'cjs',
  target: 'es2022',
  // Without it, each entry would get its own copy of the error classes.
  splitting: true,
  // This is a second copy of everything, and the ES modules are there to be read.
  minify: true,
  // This has Rollup turn the chunks into CommonJS. By default Sucrase does, which breaks minified code.
  treeshake: true,
  esbuildOptions(options, context) {
    preferModules(options, context);
    // Node prints the whole line at which an error is thrown.
    options.lineLimit = 200;
  },
  esbuildPlugins: [
    {
      name: 'require-translated-rules',
      setup(build) {
        const filter = new RegExp(`^\\./languages/(${TRANSLATIONS.join('|')})/rules/index\\.js$`);
        build.onResolve({ filter }, ({ path }) => ({ path: path.replace(/js$/, 'cjs'), external: true }));
      },
    },
  ],
  async onSuccess() {
    mkdirSync('dist/schemas', { recursive: true });
    for (const [name, schema] of Object.entries(jsonSchemas())) {
      writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(schema)}\n`);
    }
  },
};

/** The licences of some packages, which must travel with a copy of their code. */
function licences(packages: string[]): string {
  const notices = packages.map((each) => {
    const folder = each === name ? '.' : `node_modules/${each}`;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${each}:\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  return `/*!\n${notices.join('\n')}*/`;
}

/** Those of the command and of the translated rulebooks. */
const NOT_IN_STANDALONE = ['@orama/stemmers', 'commander', 'marked', 'tinypool', 'write-file-atomic'];

const STANDALONE_PACKAGES = [
  name,
  ...Object.keys(dependencies).filter((each) => !NOT_IN_STANDALONE.includes(each)),
  'jsonc-parser',
  // What intl-messageformat brings.
  '@formatjs/fast-memoize',
  '@formatjs/icu-messageformat-parser',
  '@formatjs/icu-skeleton-parser',
  'tslib',
];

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
  banner: { js: licences(STANDALONE_PACKAGES) },
};

/** Written as escapes, Persian and Japanese would take twice the room or more. */
function inUtf8(build: Options): Options {
  return {
    ...build,
    esbuildOptions(options, context) {
      options.charset = 'utf8';
      build.esbuildOptions?.(options, context);
    },
  };
}

export default defineConfig(({ dts }) => {
  // Types are slow to build, so `--no-dts` leaves the last ones in place.
  const withTypes = dts !== false;
  for (const file of existsSync('dist') ? readdirSync('dist', { recursive: true, encoding: 'utf8' }) : [])
    if (/\.(c?js|json|map)$/.test(file) || (withTypes && /\.d\.c?ts$/.test(file))) rmSync(`dist/${file}`);
  return [...[esm, search, jsonc, translations, cjs, standalone].map(inUtf8), ...(withTypes ? [types] : [])];
});
