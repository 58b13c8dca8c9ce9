// The page of every action, effect, decision and refusal. Its samples are taken from the catalog's examples.
import { inspect } from 'node:util';
import { decision, type DecisionKind } from 'pandemic-rules';
import { rules } from 'pandemic-rules/rulebook';
import type { Book } from '../../../src/cli/rulebook/book.js';
import { effectsOf, refusalsOf, replayOf, type Replay } from '../../../src/cli/rulebook/examples/replay.js';
import { bullets } from '../../../src/cli/rulebook/markdown.js';
import type { Page } from '../../../src/cli/rulebook/pages/page.js';
import { link } from '../links.js';
import { eventTiming } from './event-timing.js';
import { describe, shapesOf, type Shape } from './shapes.js';

const DECISIONS: Readonly<Record<DecisionKind, string>> = {
  action: 'The current player takes an action, or sends `pass`.',
  draw: 'The actions are over. `continue` draws two player cards, and starts on any that must be resolved.',
  intensify: 'An epidemic has infected its city. `continue` runs its Intensify.',
  epidemic: 'The second card drawn is an epidemic. `continue` runs its Increase and Infect.',
  crisis: 'The first of two crises or mutation events is finished. `continue` resolves the second.',
  infect: '`continue` reveals one infection card, or spends a quiet night.',
  discard:
    'This player, who need not be the current one, is `count` cards above the hand limit and sends `discard`.',
  forecast: 'This player sends `arrange-forecast` with `cards`, which are shown in drawing order.',
  'choose-crisis':
    'Two crises or mutation events were drawn. This player sends `resolve-crisis` with the one of `cards` that comes first.',
  'choose-cube':
    'Mobile Hospital has met several colors. This player sends `remove-cube` with one of `colors`.',
  over: 'The game has ended, and nothing can be sent.',
};

const replays = rules.flatMap(({ id, examples }) =>
  examples.map((example) => ({ id, ...replayOf(example) })),
);

/** The first value of a kind in the catalog's examples, from the rule named after it if there is one. */
function sampleOf<T>(name: string, find: (replay: Replay) => T | undefined): T {
  const found = replays.flatMap((replay) => {
    const value = find(replay);
    return value === undefined ? [] : { value, id: replay.id };
  });
  const sample = found.find(({ id }) => id.split('.').includes(name)) ?? found[0];
  if (!sample) throw new Error(`No example of the catalog shows "${name}"`);
  return sample.value;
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
  return entry(shape, DECISIONS[shape.name as DecisionKind], ({ steps, end }) =>
    [...steps.map(({ state }) => state), end]
      .map((state) => decision(state))
      .find(({ kind }) => kind === shape.name),
  );
}

function refusalEntry(shape: Shape): string[] {
  const { name } = shape;
  const { message, rule } = sampleOf(name, (replay) => refusalsOf(replay).find(({ code }) => code === name));
  return [
    `### \`${name}\``,
    describe(/RefusalParams/, name),
    ...fieldList(shape),
    `> ${message} (${link(rule)})`,
  ];
}

export function referencePage(book: Book): Page {
  return {
    name: 'reference',
    title: 'Actions, effects, decisions and refusals',
    blocks: [
      'Every [action](#actions), [effect](#effects), [decision](#decisions) and [refusal](#refusals), with its fields and a sample from a real game. Later releases may add some, so give each `switch` over them a `default`.',
      bullets([
        '`player`, `pawn`, `giver` and `taker` are seats, and a field with a `?` may be left out.',
        '`City`, `Color`, `Role`, `EventCard`, `Crisis`, `StrainCard` and `InfectionCard` are the ids that `rulesetOf` lists. A `HandCard` is a city or an event, and a `PlayerCard` any card of the player deck.',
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
      'A decision is what the game waits for, as `decision` gives it. Each has a `kind`. [Events](#when-events-can-be-played) are legal beside it where the rules allow them. The game rests wherever the rules let someone choose, whether or not anyone holds an event. These are the decisions of a turn in Pandemic and Hot Zone:',
      '![A turn goes from action to draw to infect, by way of intensify for an epidemic](images/turn.svg)',
      ...shapesOf('decisions').flatMap(decisionEntry),
      ...eventTiming(book),
      '## Refusals',
      'For an illegal action `check` gives `{ ok: false, code, rule, params, message }`. These are the codes, each with the fields of its `params` and a sample message.',
      ...shapesOf('refusals').flatMap(refusalEntry),
    ],
  };
}
