import { BRINK_IDS } from '../model/boxes/on-the-brink.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { BASE } from './base.js';

/** With no challenge on. Each challenge's module adds its own cards and colors. */
export const ON_THE_BRINK: AnyRuleset = {
  ...BASE,
  id: 'on-the-brink',
  name: 'Pandemic: On the Brink',
  boxes: [...BASE.boxes, 'on-the-brink'],
  players: BRINK_IDS.players,
  roles: BRINK_IDS.roles,
  events: BRINK_IDS.events,
  actions: BRINK_IDS.actions,
  challenges: BRINK_IDS.challenges,
  eventsPerPlayer: 2,
  difficulties: { ...BASE.difficulties, legendary: { epidemics: 7, crisesPerPile: 0 } },
  startingHand: { ...BASE.startingHand, 5: 2 },
  restatedRules: {
    'crisis.order': 'mutation.order',
    'event.borrowed-time': 'event.borrowed-time.on-the-brink',
    'event.remote-treatment': 'event.remote-treatment.on-the-brink',
  },
};
