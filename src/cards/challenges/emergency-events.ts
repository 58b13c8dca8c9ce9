import { EMERGENCY_ADDS } from '../../model/boxes/state-of-emergency.js';
import { CRISIS_IDS } from '../../model/id-sets.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { idOf, listOf } from '../../model/shape.js';
import type { Card } from '../../rules/card.js';
import { placesOf } from '../../schema/faults.js';
import { MOST_THREATS } from '../../schema/limits.js';

/** One emergency is shuffled into each pile of the player deck. */
export const emergencyEvents: Card = {
  joins: (ruleset) => ({
    ...ruleset,
    crises: [...ruleset.crises, ...EMERGENCY_ADDS.crises],
    crisisCards: [...ruleset.crisisCards, ...EMERGENCY_ADDS.crises],
    difficulties: Object.fromEntries(
      Object.entries(ruleset.difficulties).map(([name, level]) => [name, { ...level, crisesPerPile: 1 }]),
    ) as AnyRuleset['difficulties'],
  }),
  tableState: { delayed: listOf(idOf(CRISIS_IDS), MOST_THREATS) },
  *faults({ table, rules }) {
    for (const { path, id } of placesOf('delayed', table.delayed!))
      if (rules.crisisRules[id].lasts !== 'delayed') yield [path, `"${id}" is not a delayed emergency`];
  },
};
