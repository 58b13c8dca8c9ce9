import type { Basis } from 'pandemic-rules/rulebook';
import { ALL_RULES, anchor, BASIS_NAMES, CHAPTERS, link, rulesIn } from '../chapters.js';
import { bullets, table, type Page } from '../markdown.js';
import { gamesOf } from './chapter.js';

const BASES: readonly (readonly [Basis, string])[] = [
  [
    'rulebook',
    'Pandemic’s 2013 English rulebook, cards and board. For Hot Zone, whose rulebook was not available: a published summary, the printed cards, or several sources that agree. For On the Brink, whose rulebook was not available either: a detailed fan guide and a separate rules audit',
  ],
  ['ruling', 'The published rules leave the point open, and this library decides it'],
  ['unconfirmed', 'A rule of Hot Zone or On the Brink that rests on one fan source, or on an assumption'],
  ['house-rule', 'A published variation, off unless the game’s options name it'],
];

export function indexPage(chapters: readonly Page[], guides: readonly Page[]): Page {
  const pages = [...chapters, ...guides];
  const examples = ALL_RULES.flatMap((rule) => rule.examples);
  return {
    file: 'index.md',
    title: 'The rules',
    summary: 'Every rule, by id',
    children: pages.map(({ file }) => file),
    blocks: [
      `The ${ALL_RULES.length} rules of Pandemic, its expansion On the Brink, and Pandemic: Hot Zone - North America as this library plays them, in its own words: they are not the publisher’s text. Each has a lasting id [to cite](../citing.md). Their ${examples.length} examples are replayed by the tests; a line in italics there is a fact that the tests check.`,
      table(
        ['Page', 'What it has'],
        pages.map(({ file, title, summary }) => [`[${title}](${file})`, summary]),
      ),
      '## What a rule rests on',
      bullets(
        BASES.map(([basis, meaning]) => {
          const { length } = ALL_RULES.filter((rule) => rule.basis === basis);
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
