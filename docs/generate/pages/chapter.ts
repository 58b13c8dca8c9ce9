import type { Rule } from 'pandemic-rules/rulebook';
import { anchor, BASIS_NAMES, links, rulesIn, type Chapter } from '../chapters.js';
import { tellExample } from '../examples/example.js';
import { pictureOf } from '../examples/picture.js';
import { replayOf } from '../examples/replay.js';
import type { Page } from '../markdown.js';
import { TURN_FILE, turnPicture } from '../pictures/turn.js';
import { and, GAME_NAMES, type Game } from '../words.js';
import { eventTiming } from './event-timing.js';

const BRINK_NOTICE =
  'The publisher’s rulebook for On the Brink was not available: see [its sources](games.md#on-the-brink). The base game’s rules hold wherever these do not differ.';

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
  'on-the-brink.md': () => [
    "Play it with `ruleset: 'on-the-brink'`. The base game’s house rules can be turned on in it too.",
  ],
  'on-the-brink-events.md': () => [
    'Unless a rule says otherwise, these events can be played [whenever the base game’s can](events.md#timing-at-a-glance).',
  ],
  'virulent-strain.md': () => ["Turn this challenge on with `challenges: ['virulent-strain']`."],
  'mutation.md': () => ["Turn this challenge on with `challenges: ['mutation']`."],
  'house-rules.md': () => [
    'A house rule is off unless `houseRules` names it, by its id less `house.`. They work in any mix. One that does not belong to the game is refused.',
  ],
};

export function gamesOf({ rulesets }: Rule<Game>): string {
  return and(rulesets.map((id) => GAME_NAMES[id]));
}

/** A rule's heading, text and examples. It adds the examples' pictures to `pictures`. */
function section(rule: Rule<Game>, pictures: Map<string, string>): string[] {
  const { id, title, text, basis, related, rulesets } = rule;
  const details = [`\`${id}\``, gamesOf(rule), BASIS_NAMES[basis]];
  if (related.length > 0) details.push(`See also ${links(related)}`);
  const examples = rule.examples.map(replayOf).map((replay, index) => {
    const picture = pictureOf(replay);
    const file = `pictures/${id}-${index + 1}.svg`;
    if (picture) pictures.set(file, picture.svg);
    const figure = picture ? [`![${replay.example.title}](${file})`, picture.caption] : [];
    return tellExample(replay, rulesets.length > 1, figure);
  });
  return [anchor(id), `## ${title}`, text, details.join(' · '), ...examples];
}

export function chapterPage(chapter: Chapter): Page {
  const pictures = new Map(chapter.file === 'turn.md' ? [[TURN_FILE, turnPicture()]] : []);
  const sections = rulesIn(chapter).flatMap((rule) => section(rule, pictures));
  const opening = [...(chapter.expansion ? [BRINK_NOTICE] : []), ...(OPENINGS[chapter.file]?.() ?? [])];
  return { ...chapter, blocks: [...opening, ...sections], pictures };
}
