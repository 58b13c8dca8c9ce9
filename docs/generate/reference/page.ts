// The page of every action, effect, decision and refusal. Its samples are taken from the catalog's examples.
import { inspect } from 'node:util';
import { decision } from 'pandemic-rules';
import { rules } from 'pandemic-rules/rulebook';
import type { Book } from '../../../src/cli/rulebook/book.js';
import { effectsOf, refusalsOf, replayOf, type Replay } from '../../../src/cli/rulebook/examples/replay.js';
import { bullets } from '../../../src/cli/rulebook/markdown.js';
import type { Page } from '../../../src/cli/rulebook/pages/page.js';
import { link } from '../links.js';
import { eventTiming } from './event-timing.js';
import { describe, shapesOf, type Shape } from './shapes.js';

const replays = rules.flatMap(({ id, examples }) =>
  examples.map((example) => ({ id, ...replayOf(example) })),
);

/** The refusals that `check` never gives, and so no example can show. */
const FROM_CHOICES = ['card-not-offered'];

/** What no example shows, so that one error can name it all. */
const unshown: string[] = [];

/** The first value of a kind in the catalog's examples, from the rule named after it if there is one. */
function sampleOf<T>(name: string, find: (replay: Replay) => T | undefined): T | undefined {
  const found = replays.flatMap((replay) => {
    const value = find(replay);
    return value === undefined ? [] : { value, id: replay.id };
  });
  if (found.length === 0) unshown.push(name);
  return (found.find(({ id }) => id.split('.').includes(name)) ?? found[0])?.value;
}

function fieldList({ fields }: Shape): string[] {
  const lines = [...fields.values()].map(
    ({ name, types, comment }) => `\`${name}: ${[...types].join(' | ')}\`${comment && `: ${comment}`}`,
  );
  return lines.length > 0 ? [bullets(lines)] : [];
}

function entry(shape: Shape, text: string, find: (replay: Replay) => object | undefined): string[] {
  const value = sampleOf(shape.name, find);
  return [
    `### \`${shape.name}\``,
    text,
    ...fieldList(shape),
    `\`\`\`text\n${inspect(value, { depth: null, compact: 5, breakLength: 110 })}\n\`\`\``,
  ];
}

function actionEntry(shape: Shape, book: Book): string[] {
  const { name, games } = shape;
  const only = games.size < book.boxes.length ? ` Only in ${book.boxNames([...games])}.` : '';
  return entry(shape, describe(/Actions/, name) + only, ({ steps }) =>
    steps.flatMap((each) => ('action' in each ? each.action : [])).find(({ type }) => type === name),
  );
}

function effectEntry(shape: Shape): string[] {
  return entry(shape, describe(/Effects/, shape.name), (replay) =>
    effectsOf(replay).find(({ type }) => type === shape.name),
  );
}

function decisionEntry(shape: Shape): string[] {
  return entry(shape, describe(/Decisions/, shape.name), ({ steps, end }) =>
    [...steps.map(({ state }) => state), end]
      .map((state) => decision(state))
      .find(({ kind }) => kind === shape.name),
  );
}

function refusalEntry(shape: Shape): string[] {
  const { name } = shape;
  const sample = FROM_CHOICES.includes(name)
    ? undefined
    : sampleOf(name, (replay) => refusalsOf(replay).find(({ code }) => code === name));
  return [
    `### \`${name}\``,
    describe(/Refusal/, name),
    ...fieldList(shape),
    ...(sample ? [`> ${sample.message} (${link(sample.rule)})`] : []),
  ];
}

export function referencePage(book: Book): Page {
  const page = {
    name: 'reference',
    title: 'Actions, effects, decisions and refusals',
    blocks: [
      'Every [action](#actions), [effect](#effects), [decision](#decisions) and [refusal](#refusals), with its fields and a sample from a real game. Later releases may add some, so give each `switch` over them a `default`.',
      bullets([
        '`player`, `pawn`, `giver` and `taker` are seats, and a field with a `?` may be left out.',
        '`City`, `Color`, `Role`, `EventCard`, `Crisis`, `StrainCard` and `InfectionCard` are the ids that `rulesetOf` lists. A `ColorCard` is a city or a `BonusCard`, a `HandCard` one of those or an event, and a `PlayerCard` any card of the player deck.',
        'A `Line` is `upper` or `lower`, a `SampleDish` is `sample-1` or `sample-2`, and a `SequenceCard` is an id such as `blue-red`. The one `Helper` is `cdc`.',
        'A `Cube` is `{ city, color }`, and a `RuleId` names one of [the rules](rules/index.md).',
        "An `Outcome` is `{ result: 'won' }` or `{ result: 'lost', reason, color? }`. The reason is `outbreaks`, `cubes` (of that color), `player-deck` or, by a house rule, `infection-rate`.",
      ]),
      '## Actions',
      'An action is what `apply` takes and `legalActions` lists. Each has a `type`, and exactly that type’s fields.',
      ...shapesOf('actions').flatMap((shape) => actionEntry(shape, book)),
      '## Effects',
      'An effect is one thing that happened, as `step` and `advance` report it. Each has a `type`. Causes come before their consequences.',
      ...shapesOf('effects').flatMap(effectEntry),
      '## Decisions',
      'A decision is what the game waits for, as `decision` gives it. Each has a `kind`, and each below says what answers it. [Events](#when-events-can-be-played) are legal beside it where the rules allow them. The game rests wherever the rules let someone choose, whether or not anyone holds an event. These are the decisions of a turn in Pandemic and Hot Zone:',
      '![A turn goes from action to draw to infect, by way of intensify for an epidemic](images/turn.svg)',
      ...shapesOf('decisions').flatMap(decisionEntry),
      ...eventTiming(book),
      '## Refusals',
      'For an illegal action `check` gives `{ ok: false, code, rule, params, message }`. These are the codes, each with the fields of its `params` and a sample message.',
      ...shapesOf('refusals').flatMap(refusalEntry),
    ],
  };
  if (unshown.length > 0) throw new Error(`No example of the catalog shows ${unshown.join(', ')}`);
  return page;
}
