// Which page holds each rule, and how to link to it.
import type { RuleId } from 'pandemic-rules';
import { ruleById, rules, rulesOf, type Basis, type Rule } from 'pandemic-rules/rulebook';
import type { Game } from './words.js';

/** The whole catalog. */
export const ALL_RULES: readonly Rule<Game>[] = [...new Set([...rules, ...rulesOf('on-the-brink')])];

type TopicOf<Id> = Id extends `${infer Topic}.${string}` ? Topic : never;

export interface Chapter {
  readonly file: string;
  readonly title: string;
  readonly summary: string;
  /** The first parts of its rules' ids. */
  readonly topics: readonly TopicOf<RuleId>[];
  /** Whether it has On the Brink's own rules, which no other chapter has. */
  readonly expansion?: boolean;
}

// prettier-ignore
export const CHAPTERS: readonly Chapter[] = [
  { file: 'setup.md', title: 'Components and setup', topics: ['game', 'setup'],
    summary: 'What is in each game, the deal, and who starts' },
  { file: 'turn.md', title: 'A turn', topics: ['turn', 'action'],
    summary: 'Its order, a diagram of its decisions, and who sends what' },
  { file: 'actions.md', title: 'Actions', topics: ['move', 'station', 'treat', 'share', 'cure'],
    summary: 'Moving, building, treating, sharing and curing' },
  { file: 'draw.md', title: 'Drawing cards', topics: ['draw', 'epidemic', 'hand'],
    summary: 'The draw, epidemics and the hand limit' },
  { file: 'infection.md', title: 'Infection', topics: ['infection', 'outbreak', 'eradication'],
    summary: 'Infecting cities, outbreaks and eradication' },
  { file: 'ending.md', title: 'Winning and losing', topics: ['ending'],
    summary: 'The win and the three losses' },
  { file: 'roles.md', title: 'Roles', topics: ['role'],
    summary: 'The abilities of every role' },
  { file: 'events.md', title: 'Events', topics: ['event'],
    summary: 'A table of when events can be played, and what each does' },
  { file: 'crises.md', title: 'Crises', topics: ['crisis'],
    summary: 'Hot Zone’s crisis cards and their order' },
  { file: 'house-rules.md', title: 'House rules', topics: ['house'],
    summary: 'Each variation, shown on and off' },
  { file: 'on-the-brink.md', title: 'On the Brink’s setup and roles', topics: ['setup', 'hand', 'role'], expansion: true,
    summary: 'Its sources, five players, Legendary and six roles' },
  { file: 'on-the-brink-events.md', title: 'On the Brink’s events', topics: ['event'], expansion: true,
    summary: 'Its eight events' },
  { file: 'virulent-strain.md', title: 'The Virulent Strain challenge', topics: ['strain'], expansion: true,
    summary: 'The strain and its eight cards' },
  { file: 'mutation.md', title: 'The Mutation challenge', topics: ['mutation'], expansion: true,
    summary: 'The purple disease, its cards and its cure' },
];

export const BASIS_NAMES: Readonly<Record<Basis, string>> = {
  rulebook: 'Published rule',
  ruling: '**Ruling**',
  unconfirmed: '**Unconfirmed**',
  'house-rule': '**House rule**',
};

function holds({ topics, expansion = false }: Chapter, id: RuleId): boolean {
  const ofExpansion = ruleById<Game>(id).rulesets.includes('on-the-brink');
  return ofExpansion === expansion && topics.some((topic) => id.startsWith(`${topic}.`));
}

export function rulesIn(chapter: Chapter): Rule<Game>[] {
  return ALL_RULES.filter(({ id }) => holds(chapter, id));
}

/** The anchor that GitHub and typedoc both give a heading of words. */
function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** It leads to the rule's heading, not to the anchor of its id, since typedoc verifies only links to headings. */
export function link(id: RuleId, label = `\`${id}\``): string {
  const chapter = CHAPTERS.find((each) => holds(each, id));
  if (!chapter) throw new Error(`No chapter has the topic of ${id}`);
  return `[${label}](${chapter.file}#${slugOf(ruleById(id).title)})`;
}

export function links(ids: readonly RuleId[]): string {
  return ids.map((id) => link(id)).join(', ');
}

/** A lasting target for links from elsewhere. */
export function anchor(id: RuleId): string {
  return `<a id="${id}"></a>`;
}
