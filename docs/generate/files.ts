import { join, posix } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { CHAPTERS } from './chapters.js';
import { render } from './markdown.js';
import { boardsPage } from './pages/boards.js';
import { chapterPage } from './pages/chapter.js';
import { disputesPage } from './pages/disputes.js';
import { gamesPage } from './pages/games.js';
import { indexPage } from './pages/index.js';

/** The content of every generated file, by its path from `docs`. */
export async function generate(docs: string): Promise<Map<string, string>> {
  const guides = [disputesPage(), gamesPage(), boardsPage()];
  const chapters = CHAPTERS.map(chapterPage);
  const files = new Map<string, string>();
  for (const page of [indexPage(chapters, guides), ...chapters, ...guides]) {
    const path = posix.join('rules', page.file);
    const filepath = join(docs, path);
    files.set(path, await format(render(page), { ...(await resolveConfig(filepath)), filepath }));
    for (const [file, svg] of page.pictures ?? []) files.set(`rules/${file}`, svg);
  }
  return files;
}
