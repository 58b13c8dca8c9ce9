import type { Rule } from 'pandemic-rules/rulebook';
import { anchor, BASIS_NAMES, links, rulesIn, type Chapter } from '../chapters.js';
import { tellExample } from '../examples/example.js';
import type { Page } from '../markdown.js';
import { TURN_FILE } from '../pictures/turn.js';
import { and, GAME_NAMES } from '../words.js';
import { eventTiming } from './event-timing.js';

/** What a chapter has before its rules. */
const OPENINGS: Readonly<Record<string, () => string[]>> = {
  'turn.md': () => [
    '## The decisions of a turn',
    'The game rests wherever the rules let someone choose, whether or not anyone holds an event. Each box is a `kind` that `decision` gives. [Events](events.md#timing-at-a-glance) are legal beside it where the rules allow them.',
    `![A turn goes from action to draw to infect, by way of intensify for an epidemic](${TURN_FILE})`,
  ],
  'events.md': eventTiming,
  'crises.md': () => [
    'Only Hot Zone has crises. Much of this page is [unconfirmed](games.md#what-is-unconfirmed).',
  ],
  'house-rules.md': () => [
    'A house rule is off unless `houseRules` names it, by its id less `house.`. They work in any mix. One that does not belong to the game is refused.',
  ],
};

export function gamesOf({ rulesets }: Rule): string {
  return and(rulesets.map((id) => GAME_NAMES[id]));
}

function section(rule: Rule): string[] {
  const { id, title, text, basis, related, rulesets, examples } = rule;
  const details = [`\`${id}\``, gamesOf(rule), BASIS_NAMES[basis]];
  if (related.length > 0) details.push(`See also ${links(related)}`);
  return [
    anchor(id),
    `## ${title}`,
    text,
    details.join(' · '),
    ...examples.map((example) => tellExample(example, rulesets.length > 1)),
  ];
}

export function chapterPage(chapter: Chapter): Page {
  return {
    ...chapter,
    blocks: [...(OPENINGS[chapter.file]?.() ?? []), ...rulesIn(chapter).flatMap(section)],
  };
}
