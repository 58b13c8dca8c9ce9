import { LAB_IDS } from '../model/boxes/in-the-lab.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { ON_THE_BRINK } from './on-the-brink.js';

/** With all that the box adds to On the Brink but the solo game, which no other box can join. */
export const WITH_THE_LAB: AnyRuleset = {
  ...ON_THE_BRINK,
  boxes: [...ON_THE_BRINK.boxes, 'in-the-lab'],
  roles: LAB_IDS.roles,
  events: LAB_IDS.events,
  actions: LAB_IDS.actions,
  challenges: LAB_IDS.challenges,
};

export const IN_THE_LAB: AnyRuleset = {
  ...WITH_THE_LAB,
  id: 'in-the-lab',
  name: 'Pandemic: In the Lab',
  players: LAB_IDS.players,
  startingHand: { ...WITH_THE_LAB.startingHand, 1: 4 },
};
