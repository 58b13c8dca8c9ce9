import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { escapeControls } from 'pandemic-rules';
import { attempt } from '../common/files.js';
import { UsageError } from '../common/mistakes.js';
import type { Book } from './book.js';
import { htmlOf, STYLE } from './html.js';
import { text } from './markdown.js';
import { pagesOf } from './pages/index.js';
import type { Page, Site } from './pages/page.js';

export type SiteFormat = 'markdown' | 'html';

export function markdownOf({ title, blocks }: Page): string {
  return `${[`# ${text(title)}`, ...blocks].join('\n\n')}\n`;
}

/** The content of every file, by its path. */
function filesOf(book: Book, format: SiteFormat): Map<string, string> {
  const extension = format === 'html' ? 'html' : 'md';
  const site: Site = { ...book, extension, anchorOf: ({ id }) => id, pictures: new Map() };
  const pages = pagesOf(site);
  const files = new Map<string, string>();
  for (const page of pages) {
    const markdown = markdownOf(page);
    const content = format === 'html' ? htmlOf(page, markdown, pages, site) : directed(markdown, book);
    files.set(`${page.name}.${extension}`, content);
  }
  if (format === 'html') files.set('style.css', STYLE);
  return new Map([...files, ...site.pictures]);
}

/** Markdown has no direction of its own. */
function directed(markdown: string, { text: { tag, direction } }: Book): string {
  return direction === 'rtl' ? `<div lang="${tag}" dir="rtl">\n\n${markdown}\n</div>\n` : markdown;
}

/** Writes nothing if any of its files is there, unless forced. Gives a line that says what it wrote. */
export function writeSite(
  book: Book,
  { out, format, force }: { out: string; format: SiteFormat; force?: boolean },
): string {
  if (out === '') throw new UsageError('--out: expected a folder');
  const files = [...filesOf(book, format)].map(([name, content]) => ({ path: join(out, name), content }));
  const taken = files.find(({ path }) => attempt(out, () => lstatSync(path, { throwIfNoEntry: false })));
  if (taken && !force)
    throw new UsageError(`${taken.path} exists, so nothing was written: --force overwrites it`);
  for (const { path, content } of files) {
    attempt(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: force ? 'w' : 'wx' });
    });
  }
  const index = join(out, format === 'html' ? 'index.html' : 'index.md');
  return `Wrote ${book.rules.length} rules in ${files.length} files. Start at ${escapeControls(index)}`;
}
