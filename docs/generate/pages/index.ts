import { rules, type Basis } from 'pandemic-rules/rulebook';
import { anchor, BASIS_NAMES, CHAPTERS, link, rulesIn } from '../chapters.js';
import { bullets, table, type Page } from '../markdown.js';
import { gamesOf } from './chapter.js';

const BASES: readonly (readonly [Basis, string])[] = [
  [
    'rulebook',
    'Pandemic’s 2013 English rulebook, cards and board. For Hot Zone, whose rulebook was not available: a published summary, the printed cards, or several sources that agree',
  ],
  ['ruling', 'The published rules leave the point open, and this library decides it'],
  ['unconfirmed', 'A Hot Zone rule that rests on one fan implementation, or on an assumption'],
  ['house-rule', 'A published variation, off unless the game’s options name it'],
];

export function indexPage(chapters: readonly Page[], guides: readonly Page[]): Page {
  const pages = [...chapters, ...guides];
  const examples = rules.flatMap((rule) => rule.examples);
  return {
    file: 'index.md',
    title: 'The rules',
    summary: 'Every rule, by id',
    children: pages.map(({ file }) => file),
    blocks: [
      `The ${rules.length} rules of Pandemic and Pandemic: Hot Zone - North America as this library plays them, in its own words: they are not the publisher’s text. Each has a lasting id [to cite](../citing.md). Their ${examples.length} examples are replayed by the tests; a line in italics there is a fact that the tests check.`,
      table(
        ['Page', 'What it has'],
        pages.map(({ file, title, summary }) => [`[${title}](${file})`, summary]),
      ),
      '## What a rule rests on',
      bullets(
        BASES.map(([basis, meaning]) => {
          const { length } = rules.filter((rule) => rule.basis === basis);
          return `${BASIS_NAMES[basis]} (${length}). ${meaning}.`;
        }),
      ),
      'Where the parts of a rule differ, it bears the least certain mark, and its text says which part that is.',
      '## Every rule',
      ...CHAPTERS.flatMap((chapter) => [
        `### ${chapter.title}`,
        table(
          ['Id', 'Rule', 'Game', 'Basis'],
          rulesIn(chapter).map((rule) => [
            anchor(rule.id) + link(rule.id),
            rule.title,
            gamesOf(rule),
            BASIS_NAMES[rule.basis],
          ]),
        ),
      ]),
    ],
  };
}
