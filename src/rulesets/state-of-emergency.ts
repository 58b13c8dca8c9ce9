import { EMERGENCY_ADDS, EMERGENCY_IDS } from '../model/boxes/state-of-emergency.js';
import { difference } from '../model/collections.js';
import type { Expansion } from '../model/games.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { BASE } from './base.js';
import { WITH_THE_LAB } from './in-the-lab.js';
import { ON_THE_BRINK } from './on-the-brink.js';

/** The cards that only the Quarantines challenge brings. */
const WITH_QUARANTINES = ['colonel', 'local-initiative'];

/** The box on top of the expansions that have joined, with no challenge on. */
export function stateOfEmergency(expansions: readonly Expansion[]): AnyRuleset {
  const under = expansions.includes('in-the-lab')
    ? WITH_THE_LAB
    : expansions.length > 0
      ? ON_THE_BRINK
      : BASE;
  return {
    ...under,
    id: 'state-of-emergency',
    name: 'Pandemic: State of Emergency',
    boxes: [...under.boxes, 'state-of-emergency'],
    roles: [...under.roles, ...difference(EMERGENCY_ADDS.roles, WITH_QUARANTINES)],
    events: [...under.events, ...difference(EMERGENCY_ADDS.events, WITH_QUARANTINES)],
    actions: EMERGENCY_IDS.actions,
    expansions: EMERGENCY_IDS.expansions,
    challenges: [...EMERGENCY_ADDS.challenges, ...under.challenges],
    eventsPerPlayer: 2,
    crisesOverlap: true,
    restatedRules: {
      ...under.restatedRules,
      'crisis.order': 'emergency.order',
      'crisis.ongoing': 'emergency.ongoing',
      'crisis.limited-options': 'emergency.limited-options',
      'crisis.logistics-failure': 'emergency.logistics-failure',
    },
  };
}
