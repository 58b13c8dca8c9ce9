import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { rules, rulesOf } from 'pandemic-rules/rulebook';
import { beforeAll, describe, expect, it } from 'vitest';
import { html, text } from '../../src/cli/rulebook/markdown.js';
import { fileWriter, runHere } from '../cli/support.js';
import { ISLAND } from './games.js';

const write = fileWriter();
const folder = dirname(write('empty', ''));
const HOT_ZONE = ['--ruleset', 'hot-zone-north-america'];

const ODD_NAME = '1. <b>x</b> *a* [b](c) | www.example.com';
const cities = ISLAND.cities.map((city) => (city.id === 'a' ? { ...city, name: ODD_NAME } : city));
const variant = write('island.json', {
  extends: 'hot-zone-north-america',
  cureCards: 3,
  board: { ...ISLAND, cities },
});

async function siteOf(name, ...flags) {
  const out = join(folder, name);
  expect(await runHere('rulebook', '--out', out, ...flags)).toMatchObject({ status: 0, stderr: '' });
  const names = readdirSync(out, { recursive: true }).filter((file) => /\.\w+$/.test(file));
  return new Map(names.map((file) => [file.replaceAll('\\', '/'), readFileSync(join(out, file), 'utf8')]));
}

describe('rule', () => {
  it('prints a rule with its id, its basis and the game’s numbers', async () => {
    expect((await runHere('rule', 'ROLE.SCIENTIST.CURE')).stdout).toMatch(
      /^Scientist\nThe Scientist .*\nrole.scientist.cure · Ruling · Pandemic\n$/,
    );
    expect((await runHere('rule', 'cure.cards', '--variant', variant)).stdout).toContain(
      'exactly 3 city cards',
    );
  });

  it('answers a question, with or without quotes, in any language', async () => {
    const { stdout } = await runHere('rule', 'we', 'ran out of', 'blue', '--format', 'json', '--limit', '2');
    expect(JSON.parse(stdout)).toMatchObject([{ id: 'ending.cubes', basis: 'rulebook' }, {}]);
    const german = await runHere('rule', 'Wie viele Städte?', '--lang', 'de', '--format', 'markdown');
    expect(german.stdout).toMatch(/^### Städte und ihre Karten\n/);
  });

  it('gives every rule under the start of an id', async () => {
    const { stdout } = await runHere('rule', 'role.dispatcher', '--format', 'json', ...HOT_ZONE);
    expect(JSON.parse(stdout).map(({ id }) => id)).toEqual([
      'role.dispatcher.gather',
      'role.dispatcher.drive-only',
    ]);
  });

  it.each([
    [['outbreak.chian'], 2, 'the nearest is outbreak.chain'],
    [['mutation.cure', ...HOT_ZONE], 2, 'not of this game'],
    [['xylophone'], 1, 'no rule has any word'],
    [['cube '.repeat(101)], 2, 'at most 500 characters'],
    [['cube', '--format', 'pdf'], 2, 'text, markdown, json'],
  ])('says in one line what is wrong, case %#', async (args, status, cause) => {
    const result = await runHere('rule', ...args);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(/^Error: .*\n$/) });
    expect(result.stderr).toContain(cause);
  });
});

describe('the static site of every box', () => {
  let site;
  beforeAll(async () => {
    site = await siteOf('all', '--format', 'html');
  }, 60_000);

  it('has an anchor for each id, on the index and in its chapter', () => {
    const lacking = rules.filter(({ id, chapter }) =>
      ['index', chapter].some((page) => !site.get(`${page}.html`).includes(`<a id="${id}">`)),
    );
    expect(lacking).toEqual([]);
  });

  it('links only to what it has', () => {
    const pages = [...site].filter(([name]) => name.endsWith('.html')).map(([, page]) => page);
    const targets = new Set(pages.flatMap((page) => page.match(/(?<=(href|src)=")[^"]+/g)));
    const broken = [...targets].filter((target) => {
      const [file, id] = target.split('#');
      return !site.get(file)?.includes(id ? `id="${id}"` : '');
    });
    expect(targets.size).toBeGreaterThan(rules.length);
    expect(broken).toEqual([]);
  });

  it('tells every example', () => {
    const told = [...site.values()].join('').match(/<summary>/g);
    expect(told).toHaveLength(rules.flatMap(({ examples }) => examples).length);
  });

  it('draws before and after in one frame', () => {
    const frameOf = (name) => site.get(name).match(/viewBox="[^"]+"/)[0];
    const before = [...site.keys()].filter((name) => name.endsWith('-before.svg'));
    expect(before).toContain('pictures/outbreak.chain-1-before.svg');
    for (const name of before) expect(frameOf(name), name).toBe(frameOf(name.replace('-before', '-after')));
  });
});

describe('rulebook', () => {
  it('writes a custom board in Persian from right to left, with its names as text', async () => {
    const site = await siteOf('island', '--variant', variant, '--lang', 'fa', '--format', 'html');
    expect(site.get('index.html')).toContain('<html lang="fa" dir="rtl">');
    for (const page of ['index', 'setup', 'boards'])
      expect(site.get(`${page}.html`)).toContain(html(ODD_NAME));
    expect([...site.keys()].filter((name) => /<b>|href="(c"|http)/.test(site.get(name)))).toEqual([]);
    expect(site.has('mutation.html')).toBe(false);
  });

  it('writes the rules of one game as Markdown, and overwrites nothing unless forced', async () => {
    const site = await siteOf('hot-zone', ...HOT_ZONE);
    expect(site.get('index.md').match(/<a id=/g)).toHaveLength(rulesOf(HOT_ZONE[1]).length);
    expect(site.get('draw.md')).toContain('A hand holds at most 6 cards,');

    const out = dirname(write('turn.md', 'mine'));
    const refused = await runHere('rulebook', '--out', out, ...HOT_ZONE);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/turn\.md exists.*--force/) });
    expect(readFileSync(join(out, 'turn.md'), 'utf8')).toBe('mine');
    expect(existsSync(join(out, 'index.md'))).toBe(false);

    writeFileSync(join(folder, 'hot-zone', 'turn.md'), 'mine');
    expect(await siteOf('hot-zone', '--force', ...HOT_ZONE)).toEqual(site);
  });

  it('names a file that stands where the folder should', async () => {
    const result = await runHere('rulebook', '--out', join(folder, 'empty'), ...HOT_ZONE);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/^Error: .*empty.*\n$/) });
  });
});

it.each([
  ODD_NAME,
  '# a',
  '- a',
  '+ a',
  '> a',
  '2) a',
  '`a`',
  '~~a~~',
  '_a_',
  '![a](b)',
  'a\\*b',
  '&amp;',
  'http://a.example',
  'a@b.example',
])('Markdown shows %s as it is', (plain) => {
  expect(marked.parse(text(plain))).toBe(`<p>${html(plain)}</p>\n`);
});
