// The table of when events can be played. Each cell is what the engine allows at that moment.
import {
  apply,
  createPosition,
  decision,
  legalActions,
  rulesetOf,
  type Action,
  type DecisionKind,
  type Position,
  type RuleId,
  type RulesetId,
} from 'pandemic-rules';
import type { Book } from '../../../src/cli/rulebook/book.js';
import { table } from '../../../src/cli/rulebook/markdown.js';
import { link } from '../links.js';

interface Moment {
  readonly name: string;
  readonly rules: readonly RuleId[];
  /** The decision that `setup` and `actions` must lead to. */
  readonly kind: DecisionKind;
  readonly setup?: Partial<Position<RulesetId>>;
  readonly actions?: readonly Action<RulesetId>[];
  /** The one game that has this moment. */
  readonly only?: RulesetId;
  /** Whether the first seat is above the hand limit. */
  readonly overfull?: true;
}

const GO = { type: 'continue' } as const;
const HOT_ZONE = 'hot-zone-north-america';

function drawing(...nextPlayerCards: NonNullable<Position<RulesetId>['nextPlayerCards']>): Moment['setup'] {
  return { turn: { actionsLeft: 0 }, nextPlayerCards };
}

// prettier-ignore
const MOMENTS: readonly Moment[] = [
  { name: 'Before and between actions', rules: ['event.timing'], kind: 'action' },
  { name: 'While someone must discard after sharing', rules: ['event.during-discard'], kind: 'discard',
    overfull: true },
  { name: 'After the last action, before the draw', rules: ['event.timing'], kind: 'draw', setup: drawing() },
  { name: 'While choosing between two crises', rules: ['crisis.order'], kind: 'choose-crisis', only: HOT_ZONE,
    setup: drawing('hot-spot', 'planes-grounded'), actions: [GO] },
  { name: 'Between two crises', rules: ['crisis.events'], kind: 'crisis', only: HOT_ZONE,
    setup: drawing('hot-spot', 'hot-spot'), actions: [GO] },
  { name: 'Between a crisis and an epidemic', rules: ['crisis.events'], kind: 'epidemic', only: HOT_ZONE,
    setup: drawing('planes-grounded', 'epidemic'), actions: [GO] },
  { name: 'Between an epidemic’s Infect and Intensify', rules: ['event.inside-epidemic'], kind: 'intensify',
    setup: drawing('epidemic'), actions: [GO] },
  { name: 'Between two epidemics', rules: ['event.timing'], kind: 'epidemic',
    setup: drawing('epidemic', 'epidemic'), actions: [GO, GO] },
  { name: 'While someone must discard after the draw', rules: ['event.during-discard'], kind: 'discard',
    setup: { turn: { phase: 'infect' } }, overfull: true },
  { name: 'Before an Infect Cities step', rules: ['event.timing'], kind: 'infect',
    setup: { turn: { phase: 'infect' } } },
  { name: 'Between the cards of that step', rules: ['event.between-infections', 'event.inside-infect-step'],
    kind: 'infect', setup: { turn: { phase: 'infect' } }, actions: [GO] },
  { name: 'While a Forecast awaits its order', rules: ['event.forecast.order'], kind: 'forecast', only: 'base',
    actions: [{ type: 'forecast' }] },
  { name: 'After the game ends', rules: ['ending.final'], kind: 'over',
    setup: { ...drawing(), playerDeckSize: 0 }, actions: [GO] },
];

function allowedAt(
  { name, kind, setup, actions = [], only, overfull }: Moment,
  ruleset: RulesetId,
  book: Book,
): string {
  if (only && only !== ruleset) return '–';
  const { events, cities, handLimit } = rulesetOf(ruleset);
  const start = createPosition({
    ruleset,
    players: [
      { role: 'medic', hand: overfull ? cities.slice(0, handLimit + 1) : [] },
      { role: 'researcher', hand: events },
    ],
    cubes: { miami: { yellow: 2 } },
    infectionDiscard: ['miami'],
    ...setup,
  });
  const state = actions.reduce((before, action) => apply(before, action), start);
  if (decision(state).kind !== kind) throw new Error(`"${name}" does not rest at ${kind}`);
  const legal = legalActions(state);
  const allowed = events.filter((event) => legal.some(({ type }) => type === event));
  const barred = events.filter((event) => !allowed.includes(event));
  // Between two epidemics the infection discard is always empty, which is no matter of timing.
  if (state.infectionDiscard.length === 0 && barred.join() === 'resilient-population') return 'Any¹';
  if (barred.length === 0) return 'Any';
  if (allowed.length === 0) return 'None';
  const names = (ids: typeof events): string => book.list(ids.map((id) => book.text.name(id)));
  return allowed.length < barred.length ? `Only ${names(allowed)}` : `All but ${names(barred)}`;
}

export function eventTiming(book: Book): string[] {
  const games = book.boxes.filter((id) => rulesetOf(id).boxes.length === 1);
  return [
    '## When events can be played',
    'An expansion follows Pandemic, unless the rule of one of its events says otherwise.',
    table(
      ['Moment', ...games.map((id) => book.boxNames([id])), 'Rule'],
      MOMENTS.map((moment) => [
        moment.name,
        ...games.map((id) => allowedAt(moment, id, book)),
        moment.rules.map(link).join(', '),
      ]),
    ),
    '¹ Resilient Population has no card to take there, since Intensify has just emptied the infection discard.',
    `The game never rests between drawing a card and resolving it, nor inside a chain of outbreaks, so no event can be played there. Borrowed Time ends with the turn’s draw (${link('event.borrowed-time')}).`,
  ];
}
