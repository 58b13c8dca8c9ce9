import type { Basis } from 'pandemic-rules/rulebook';
import { boxesOf } from '../book.js';
import { anchor, bullets, table, text } from '../markdown.js';
import { boardsPage } from './boards.js';
import { chapterPage } from './chapter.js';
import { disputesPage } from './disputes.js';
import { gamesPage } from './games.js';
import { link, mark, wordsOf, type Page, type Site } from './page.js';

const BASES: readonly Basis[] = ['rulebook', 'ruling', 'unconfirmed', 'house-rule'];

function ruleTable(site: Site, chapter: Page): string[] {
  const head = (['id', 'rule', 'box', 'basis'] as const).map((key) => text(site.say(`page.${key}`)));
  const rows = site.rules
    .filter((rule) => rule.chapter === chapter.name)
    .map((rule) => [
      anchor(rule.id) + link(site, rule.id),
      wordsOf(site, rule, 'title'),
      text(boxesOf(site, rule)),
      mark(site, rule.basis),
    ]);
  return [`### ${text(chapter.title)}`, table(head, rows)];
}

function indexPage(site: Site, chapters: readonly Page[], guides: readonly Page[]): Page {
  const { say, rules } = site;
  const bases = BASES.map((basis) =>
    say('example.part', {
      label: `${mark(site, basis)} (${site.list([rules.filter((rule) => rule.basis === basis).length])})`,
      value: text(say(`meaning.${basis}`)),
    }),
  );
  return {
    name: 'index',
    title: say('page.rules'),
    blocks: [
      text(say('page.intro', { count: rules.length, games: site.boxNames(site.boxes) })),
      ...(site.text.tag === 'en' ? [] : [text(say('page.translated'))]),
      ...(site.table?.settings.variant ? [text(say('page.variant'))] : []),
      `## ${text(say('page.contents'))}`,
      bullets(
        [...chapters, ...guides].map(({ name, title }) => `[${text(title)}](${name}.${site.extension})`),
      ),
      `## ${text(say('page.bases'))}`,
      bullets(bases),
      text(say('page.least-certain')),
      `## ${text(say('page.every-rule'))}`,
      ...chapters.flatMap((chapter) => ruleTable(site, chapter)),
    ],
  };
}

/** Every page, the index first. Their pictures go into `site.pictures`. */
export function pagesOf(site: Site): Page[] {
  const chapters = [...new Set(site.rules.map(({ chapter }) => chapter))].map((each) =>
    chapterPage(site, each),
  );
  const guides = [disputesPage(site), gamesPage(site), boardsPage(site)];
  return [indexPage(site, chapters, guides), ...chapters, ...guides];
}
