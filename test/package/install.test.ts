import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { compile, emptyProject, install, ROOT, run, tool } from './project.js';

const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

const ENTRIES = {
  game: 'pandemic-rules',
  bots: 'pandemic-rules/bots',
  diagram: 'pandemic-rules/diagram',
  rulebook: 'pandemic-rules/rulebook',
  deRules: 'pandemic-rules/rulebook/de',
  faRules: 'pandemic-rules/rulebook/fa',
  frRules: 'pandemic-rules/rulebook/fr',
  jaRules: 'pandemic-rules/rulebook/ja',
  tabletop: 'pandemic-rules/tabletop',
  text: 'pandemic-rules/text',
  de: 'pandemic-rules/text/de',
  fa: 'pandemic-rules/text/fa',
  fr: 'pandemic-rules/text/fr',
  ja: 'pandemic-rules/text/ja',
};

/** Plays a game under both drivers and uses every entry. It is valid as JavaScript and as strict TypeScript. */
const PROGRAM = `
let state = game.createGame({ seed: 1, players: 2 });
const simulator = new bots.Simulator(state);
const bot = bots.greedyBot(1);
while (!state.outcome) {
  const action = bot.choose(game.view(state));
  state = game.apply(state, action);
  simulator.apply(action);
}
const errors = [
  () => game.apply(state, { type: 'pass' }),
  () => simulator.apply({ type: 'pass' }),
  () => text.parseMove('drive nowhere'),
].map((attempt) => {
  try {
    attempt();
  } catch (error) {
    return error instanceof game.RulesError && error.code;
  }
});
console.log(JSON.stringify({
  waitingFor: game.decision(state).kind,
  driversAgree: JSON.stringify(simulator.snapshot()) === JSON.stringify(state),
  errors,
  picture: diagram.toSvg(state).slice(0, 4),
  rule: rulebook.rules.some((rule) => rule.id === 'outbreak.chain'),
  translated: [deRules.de, faRules.fa, frRules.fr, jaRules.ja].every((language) => rulebook.ruleById('game.team', { language }).text),
  planned: game.check(game.createGame({ seed: 1, players: 2 }), bots.plannerBot(1).choose(game.view(game.createGame({ seed: 1, players: 2 })))).ok,
  languages: [text.en, de.de, fa.fa, fr.fr, ja.ja].map((language) => language.tag),
}));`;

const EXPECTED = {
  waitingFor: 'over',
  driversAgree: true,
  errors: ['game-over', 'game-over', 'invalid-move'],
  picture: '<svg',
  rule: true,
  translated: true,
  planned: true,
  languages: ['en', 'de', 'fa', 'fr', 'ja'],
};

async function playsFromEveryKindOfModule(folder) {
  const withImports = (line) => Object.entries(ENTRIES).map(line).join('\n') + PROGRAM;
  const esm = withImports(([name, entry]) => `import * as ${name} from '${entry}';`);
  const cjs = withImports(([name, entry]) => `const ${name} = require('${entry}');`);
  const files = { 'plain.mjs': esm, 'plain.cjs': cjs, 'typed.mts': esm, 'typed.cts': esm };
  for (const [file, source] of Object.entries(files)) writeFileSync(join(folder, file), source);
  await compile(folder, ['typed.mts', 'typed.cts']);
  for (const file of ['plain.mjs', 'plain.cjs', 'typed.mjs', 'typed.cjs']) {
    expect(JSON.parse(await run(folder, 'node', file)), file).toEqual(EXPECTED);
  }
  const schemas = `['state', 'action', 'record'].every((name) => require('pandemic-rules/schemas/' + name + '.json').$schema)`;
  expect(await run(folder, 'node', '--print', schemas)).toContain('true');
}

function installed() {
  return join(inject('project'), 'node_modules/pandemic-rules');
}

function shipped() {
  return readdirSync(installed(), { recursive: true })
    .filter((file) => !file.startsWith('node_modules'))
    .map((file) => join(installed(), file))
    .filter((file) => statSync(file).isFile());
}

describe('the packed tarball', () => {
  it('has no entry that these tests leave out', () => {
    const entries = Object.keys(exports).filter((entry) => !entry.endsWith('.json'));
    expect(entries.map((entry) => `pandemic-rules${entry.slice(1)}`)).toEqual(Object.values(ENTRIES));
  });

  it('plays a game from ESM, CJS and strict TypeScript', () => playsFromEveryKindOfModule(inject('project')));

  it('holds only what users need', async () => {
    const files = (await run(ROOT, 'tar', '-tzf', inject('tarball'))).trim().split('\n');
    const others = files.filter(
      (file) => !/^package\/dist\/.*\.(c?js|d\.c?ts|json|py)$|^package\/docs\/.*\.(md|svg|png)$/.test(file),
    );
    expect(others.sort()).toEqual(
      ['CHANGELOG.md', 'LICENSE', 'README.md', 'package.json'].map((file) => `package/${file}`),
    );
  });

  it('takes under 8 MB once it is installed', () => {
    const bytes = shipped().reduce((total, file) => total + statSync(file).size, 0);
    expect(bytes).toBeLessThan(8_000_000);
  });

  it('has the manual, and every page and picture that its pages link to', () => {
    const files = shipped();
    const pages = files.filter((file) => file.endsWith('.md'));
    expect(pages.map((page) => basename(page))).toContain('getting-started.md');
    const broken = pages.flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)]
        .filter(([, target]) => !files.includes(resolve(page, '..', target)))
        .map(([, target]) => `${basename(page)}: ${target}`),
    );
    expect(broken).toEqual([]);
  });

  it('has no script that an install would run, or warn about', () => {
    const { scripts } = JSON.parse(readFileSync(join(installed(), 'package.json'), 'utf8'));
    expect(['preinstall', 'install', 'postinstall', 'prepare'].filter((name) => name in scripts)).toEqual([]);
  });

  it('satisfies publint', async () => {
    expect(await run(ROOT, tool('publint'), '--strict', inject('tarball'))).toContain('All good');
  });

  it('satisfies attw', async () => {
    expect(await run(ROOT, tool('attw'), inject('tarball'))).toContain('No problems found');
  });
});

describe('an install from git', () => {
  it('plays a game from ESM, CJS and strict TypeScript', async () => {
    const folder = emptyProject();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    await install(folder, `git+${pathToFileURL(ROOT).href}`);
    await playsFromEveryKindOfModule(folder);
  });
});
