import type { Chapter, Rule } from 'pandemic-rules/rulebook';
import { boxesOf } from '../book.js';
import { tellExample } from '../examples/example.js';
import { picturesOf } from '../examples/picture.js';
import { boxOf, replayOf } from '../examples/replay.js';
import { anchor, code, html, table, text } from '../markdown.js';
import { englishUnless, image, link, mark, wordsOf, type Page, type Site } from './page.js';

/** Each example is folded under its title, unless it has pictures. */
function examples(site: Site, rule: Rule): string[] {
  const severalBoxes = rule.rulesets.filter((box) => site.boxes.includes(box)).length > 1;
  return rule.examples.flatMap((example, index) => {
    if (!site.boxes.includes(boxOf(example))) return [];
    const replay = replayOf(example);
    const pictures = picturesOf(replay, site.text);
    const captions = pictures.map(({ moment }) => site.say(`example.${moment}`));
    const images = pictures.map(({ moment, svg }, at) =>
      image(site, `${rule.id}-${index + 1}-${moment}`, `${captions[at]}: ${example.title}`, svg),
    );
    const title = englishUnless(site.language.rules[rule.id]?.examples, html(example.title));
    const box = severalBoxes ? ` · ${html(site.boxNames([boxOf(example)]))}` : '';
    return [
      `<details${images.length > 0 ? ' open' : ''}>\n<summary>${title}${box}</summary>`,
      ...tellExample(site, replay),
      ...(images.length > 1 ? [table(captions.map(text), [images])] : images),
      '</details>',
    ];
  });
}

function section(site: Site, rule: Rule): string[] {
  const details = [code(rule.id), text(boxesOf(site, rule)), mark(site, rule.basis)];
  const related = rule.related.filter((id) => site.rules.some((each) => each.id === id));
  if (related.length > 0)
    details.push(site.say('page.see-also', { rules: site.list(related.map((id) => link(site, id))) }));
  return [
    anchor(rule.id),
    `## ${wordsOf(site, rule, 'title')}`,
    wordsOf(site, rule, 'text'),
    details.join(' · '),
    ...examples(site, rule),
  ];
}

export function chapterPage(site: Site, chapter: Chapter): Page {
  return {
    name: chapter,
    title: site.say(`chapter.${chapter}`),
    blocks: site.rules.filter((rule) => rule.chapter === chapter).flatMap((rule) => section(site, rule)),
  };
}
