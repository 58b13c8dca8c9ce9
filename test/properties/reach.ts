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
    'from' in action && `seventh station by ${action.type}`,
    drawn.join() === 'epidemic,epidemic' && 'double epidemic',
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

export function situationsOf(ruleset: RulesetId): string[] {
  const { actions, houseRules, crises } = rulesetOf(ruleset);
  const particular = Object.values(ONLY_IN).flat();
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
    ...ONLY_IN[ruleset],
  ];
}
