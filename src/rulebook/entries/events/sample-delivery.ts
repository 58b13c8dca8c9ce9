import type { Entries } from '../../entry.js';
import { emergency, EMERGENCY_ONLY, SEVEN_CARDS } from '../../examples/scenes.js';
import { mustDiscard, play, refuse } from '../../examples/steps.js';

export const SAMPLE_DELIVERY = {
  'event.sample-delivery': {
    title: 'Sample Delivery',
    text: 'One player gives one city card to any other, wherever they are. The hand limit follows at once.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['hand.waits-for-draw', 'action.consent'],
    examples: [
      {
        title: 'A card passes between two distant teammates, and the taker discards',
        position: emergency(
          { hand: ['sample-delivery'] },
          { city: 'lima', hand: ['paris'] },
          { role: 'medic', city: 'tokyo', hand: SEVEN_CARDS },
        ),
        steps: [
          refuse({ type: 'sample-delivery', card: 'paris', taker: 1 }, 'no-giver', 'event.sample-delivery'),
          play(
            { type: 'sample-delivery', card: 'paris', taker: 2 },
            { type: 'card-shared', giver: 1, taker: 2 },
          ),
          mustDiscard(2, 1),
        ],
      },
    ],
  },
} satisfies Entries;
