// What the generated games must reach, lest a property hold only because no game put it to the test.
import { decision, rulesetOf, type RulesetId } from 'pandemic-rules';
import type { Move } from '../support/index.js';
import { EMERGENCY_ENTRIES, LAB_ENTRIES } from './expansion-entries.js';
import { EFFECT_TYPES } from './ledger.js';

/** The situations that one move shows. */
export function situationsIn({ before, action, effects, after }: Move): string[] {
  const drawn = effects.flatMap((effect) => (effect.type === 'card-drawn' ? [effect.card] : []));
  return [
    `action ${action.type}`,
    `decision ${decision(after).kind}`,
    ...effects.map(({ type }) => `effect ${type}`),
    ...effects.flatMap((effect) => ('by' in effect ? [`${effect.type} by ${effect.by}`] : [])),
    ...before.settings.houseRules.map((rule) => `house rule ${rule}`),
    ...drawn.map((card) => `drew ${card}`),
    after.outcome && `ending ${'reason' in after.outcome ? after.outcome.reason : 'won'}`,
    action.samples && 'cure with samples',
    action.type === 'discover-cure' && `cured ${action.color}`,
    after.outcome?.result === 'won' && action.type !== 'discover-cure' && 'won by the last purple cube',
    after.players.length === 5 && 'five players',
    ...effects.flatMap((effect) => (effect.type === 'cube-placed' ? [`cube from ${effect.cause}`] : [])),
    ...effects.flatMap((effect) => (effect.type === 'strain-card-began' ? [`began ${effect.card}`] : [])),
    ...effects.flatMap((effect) =>
      effect.type === 'infection-card-drawn' ? [`${effect.from} card ${effect.city}`] : [],
    ),
    'from' in action && `seventh station by ${action.type}`,
    after.outcome && `ending by ${effects.at(-1).rule}`,
    action.type === 'discover-cure' &&
      `cure by ${before.players[before.turn.player].role} with ${action.cards.length}`,
    action.type === 'discover-cure' && before.lab && 'cure in the lab',
    ...Object.keys(action).map((key) => `${action.type} with ${key}`),
    ...effects.flatMap((effect) => (effect.cdc ? [`CDC ${effect.type}`] : [])),
    ...effects.flatMap((effect) => (effect.type === 'crisis-began' ? [`began ${effect.card}`] : [])),
    drawn.length === 2 &&
      after.turn.phase === 'intensify' &&
      after.turn.pending.length === 1 &&
      'double epidemic',
    effects.some((effect) => effect.type === 'outbreak' && effect.parent) && 'chained outbreak',
    effects.some((effect) => effect.type === 'event-played' && effect.stored) && 'stored event played',
    before.settings.houseRules.length > 1 && 'mix of house rules',
  ].filter((situation) => typeof situation === 'string');
}

const prefixed = (prefix: string, ids: readonly string[]) => ids.map((id) => `${prefix} ${id}`);

const ONLY_IN = {
  base: [
    'decision forecast',
    'ending infection-rate',
    'seventh station by build-station',
    'seventh station by government-grant',
    'stored event played',
    'mix of house rules',
    ...prefixed('cube-prevented by', ['eradicated', 'quarantine-specialist']),
    ...prefixed('effect', ['disease-eradicated', 'event-stored', 'station-built', 'infection-card-removed']),
    ...prefixed('effect', ['forecast-shown', 'forecast-arranged']),
  ],
  'hot-zone-north-america': [
    ...prefixed('decision', ['choose-crisis', 'crisis']),
    ...prefixed('effect', ['actions-gained', 'cubes-lost', 'infection-step-added']),
    ...prefixed('effect', ['crisis-began', 'crisis-ended']),
  ],
};

const ONLY_IN_BRINK = [
  'decision choose-cube',
  'cure with samples',
  'cured purple',
  'won by the last purple cube',
  'five players',
  'top card mutation-1',
  'bottom card mutation-2',
  ...prefixed('cube from', ['mutation', 'hidden-pocket', 'uncounted-populations']),
  ...prefixed('cubes-removed by', [
    'containment-specialist',
    'field-operative',
    'mobile-hospital',
    'rapid-vaccine-deployment',
  ]),
  ...prefixed(
    'effect',
    EFFECT_TYPES.slice(EFFECT_TYPES.indexOf('card-recovered'), EFFECT_TYPES.indexOf('event-ended')),
  ),
];

/** What each later box adds to the boxes before it. */
const ADDED_BY = {
  'in-the-lab': [
    ...prefixed('effect', Object.keys(LAB_ENTRIES)),
    ...prefixed('decision', ['sequence', 'free-lab-action', 'cdc']),
    ...prefixed('began', ['highly-contagious', 'resistant-to-treatment']),
    ...prefixed('ending by', [
      'lab.win',
      'lab.growth',
      'ending.win',
      'ending.outbreaks',
      'ending.player-deck',
    ]),
    ...prefixed('CDC', [
      'card-drawn',
      'card-discarded',
      'event-played',
      'cure-discovered',
      'actions-gained',
      'line-tied',
    ]),
    ...prefixed('treat with', ['city', 'dish']),
    'pilot-flight with passenger',
    'cube-prevented by infection-zone-ban',
    'cure by virologist with 7',
    'cure in the lab',
  ],
  'state-of-emergency': [
    ...prefixed('effect', Object.keys(EMERGENCY_ENTRIES)),
    ...prefixed('decision', ['rumor', 'resource-planning', 'supply-factory', 'choose-crisis']),
    ...prefixed(
      'began',
      rulesetOf({ ruleset: 'state-of-emergency', challenges: ['emergency-events'] }).crises,
    ),
    ...prefixed('ending by', ['superbug.win', 'ending.outbreaks', 'ending.player-deck']),
    ...prefixed('cube from', ['disease-hot-spot', 'disease-zones-expand', 'patient-zero']),
    'quarantine with from',
    'process with purple',
    'top card superbug-1',
    'drew bonus-blue-1',
    'cube-prevented by quarantine',
    'cure by gene-splicer with 5',
    'cured purple',
  ],
};

/** The types of action that a box brings, with all that can be turned on, and that the box under it lacks. */
export function ownActionsOf(ruleset: RulesetId): string[] {
  const { challenges, players, boxes } = rulesetOf(ruleset);
  const forms = [{}, ...challenges.map((id) => ({ challenges: [id] })), { players: players[0] }];
  const under = boxes.length > 1 ? rulesetOf(boxes.at(-2)).actions : [];
  const all = new Set(forms.flatMap((form) => rulesetOf({ ruleset, ...form }).actions));
  return [...all].filter((type) => !under.includes(type));
}

export function situationsOf(ruleset: RulesetId): string[] {
  if (ruleset in ADDED_BY) return [...prefixed('action', ownActionsOf(ruleset)), ...ADDED_BY[ruleset]];
  const brink = ruleset === 'on-the-brink';
  const { actions, houseRules, crises, strainCards } = rulesetOf({
    ruleset,
    challenges: brink ? ['virulent-strain', 'mutation'] : [],
  });
  const particular = [
    ...Object.values({ ...ONLY_IN, ...ADDED_BY })
      .flat()
      .filter((each) => each.startsWith('effect')),
    ...ONLY_IN_BRINK,
  ];
  const shared = ONLY_IN['hot-zone-north-america'].filter((each) => !/crisis-ended|step-added/.test(each));
  return [
    ...prefixed('action', actions),
    ...prefixed('decision', ['action', 'draw', 'intensify', 'epidemic', 'discard', 'infect', 'over']),
    ...prefixed('effect', EFFECT_TYPES).filter((effect) => !particular.includes(effect)),
    ...prefixed('ending', ['won', 'outbreaks', 'cubes', 'player-deck']),
    ...prefixed('house rule', houseRules),
    ...prefixed('drew', crises),
    ...prefixed('cube-prevented by', ['medic', 'already-broke-out', 'already-reached']),
    'cubes-removed by medic',
    'double epidemic',
    'chained outbreak',
    ...prefixed('began', strainCards),
    ...(brink ? [...ONLY_IN.base, ...shared, ...ONLY_IN_BRINK] : ONLY_IN[ruleset]),
  ];
}
