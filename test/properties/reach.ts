// What the generated games must reach, lest a property hold only because no game put it to the test.
import { decision, rulesetOf, type RulesetId } from 'pandemic-rules';
import type { Move } from '../support/index.js';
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
  ...prefixed('effect', EFFECT_TYPES.slice(EFFECT_TYPES.indexOf('card-recovered'))),
];

export function situationsOf(ruleset: RulesetId | 'on-the-brink'): string[] {
  const brink = ruleset === 'on-the-brink';
  const { actions, houseRules, crises, strainCards } = rulesetOf({
    ruleset,
    challenges: brink ? ['virulent-strain', 'mutation'] : [],
  });
  const particular = [...Object.values(ONLY_IN).flat(), ...ONLY_IN_BRINK];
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
