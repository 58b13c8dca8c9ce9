import { join } from 'node:path';
import { en } from 'pandemic-rules/text';
import { format, resolveConfig } from 'prettier';
import { openBook } from '../../src/cli/rulebook/book.js';
import { pagesOf } from '../../src/cli/rulebook/pages/index.js';
import type { Page, Site } from '../../src/cli/rulebook/pages/page.js';
import { markdownOf } from '../../src/cli/rulebook/site.js';
import { headingAnchor } from './links.js';
import { referencePage } from './reference/page.js';

const NOTICE = '<!-- Written by `npm run docs:rules`. Edit src or docs/generate instead. -->';

/** With the front matter by which typedoc names a page, and nests others under it. */
function forManual(page: Page, children: readonly Page[] = []): string {
  const nested = children.length > 0 ? ['children:', ...children.map(({ name }) => `  - ${name}.md`)] : [];
  const frontMatter = ['---', `title: ${page.title}`, ...nested, '---'].join('\n');
  return `${frontMatter}\n\n${markdownOf({ ...page, blocks: [NOTICE, ...page.blocks] })}`;
}

/** The content of every generated file, by its path from `docs`. The rules are the pages of the `rulebook` command. */
export async function generate(docs: string): Promise<Map<string, string>> {
  const site: Site = { ...openBook(en), extension: 'md', anchorOf: headingAnchor, pictures: new Map() };
  const [index, ...others] = pagesOf(site);
  const pages: [file: string, markdown: string][] = [
    ['rules/index.md', forManual(index!, others)],
    ...others.map((page): [string, string] => [`rules/${page.name}.md`, forManual(page)]),
    ['reference.md', forManual(referencePage(site))],
  ];
  const files = new Map([...site.pictures].map(([file, svg]) => [`rules/${file}`, svg]));
  for (const [file, markdown] of pages) {
    const filepath = join(docs, file);
    files.set(file, await format(markdown, { ...(await resolveConfig(filepath)), filepath }));
  }
  return files;
}
