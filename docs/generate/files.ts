import { join } from 'node:path';
import { rulesetIds } from 'pandemic-rules';
import { format, resolveConfig } from 'prettier';
import { CHAPTERS } from './chapters.js';
import { render } from './markdown.js';
import { boardsPage } from './pages/boards.js';
import { chapterPage } from './pages/chapter.js';
import { disputesPage } from './pages/disputes.js';
import { gamesPage } from './pages/games.js';
import { indexPage } from './pages/index.js';
import { boardFile, boardPicture } from './pictures/board.js';
import { TURN_FILE, turnPicture } from './pictures/turn.js';

/** The content of every file in `folder`, by name. */
export async function generate(folder: string): Promise<Map<string, string>> {
  const guides = [disputesPage(), gamesPage(), boardsPage()];
  const chapters = CHAPTERS.map(chapterPage);
  const files = new Map([
    [TURN_FILE, turnPicture()],
    ...rulesetIds.map((id) => [boardFile(id), boardPicture(id)] as const),
  ]);
  for (const page of [indexPage(chapters, guides), ...chapters, ...guides]) {
    const filepath = join(folder, page.file);
    files.set(page.file, await format(render(page), { ...(await resolveConfig(filepath)), filepath }));
  }
  return files;
}
