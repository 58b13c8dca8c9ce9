import { join, posix } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { CHAPTERS } from './chapters.js';
import { render } from './markdown.js';
import { boardsPage } from './pages/boards.js';
import { chapterPage } from './pages/chapter.js';
import { disputesPage } from './pages/disputes.js';
import { gamesPage } from './pages/games.js';
import { indexPage } from './pages/index.js';
import { referencePage } from './reference/page.js';

/** The content of every generated file, by its path from `docs`. */
export async function generate(docs: string): Promise<Map<string, string>> {
  const guides = [disputesPage(), gamesPage(), boardsPage()];
  const chapters = CHAPTERS.map(chapterPage);
  const rulePages = [indexPage(chapters, guides), ...chapters, ...guides];
  const pages = [...rulePages.map((page) => ({ ...page, file: `rules/${page.file}` })), referencePage()];
  const files = new Map<string, string>();
  for (const page of pages) {
    const filepath = join(docs, page.file);
    files.set(page.file, await format(render(page), { ...(await resolveConfig(filepath)), filepath }));
    for (const [file, svg] of page.pictures ?? []) files.set(posix.join(page.file, '..', file), svg);
  }
  return files;
}
