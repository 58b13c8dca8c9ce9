import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, SEVEN_CARDS } from '../../examples/scenes.js';
import { mustDiscard, play, reExamine, see } from '../../examples/steps.js';

export const RE_EXAMINED_RESEARCH = {
  'event.re-examined-research': {
    title: 'Re-examined Research',
    text: 'Any one player takes any city card from the player discard. The hand limit follows at once.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['hand.waits-for-draw'],
    examples: [
      {
        title: 'A distant teammate takes a city card, and then discards',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { city: 'sydney', hand: SEVEN_CARDS }),
          playerDiscard: ['paris', 'airlift'],
        },
        steps: [
          {
            refused: { type: 're-examined-research', player: 1, card: 'airlift' },
            code: 'not-a-city-card',
            rule: 'event.re-examined-research',
          },
          play(reExamine(1, 'paris'), { type: 'card-recovered', player: 1, card: 'paris' }),
          see({ playerDiscard: ['airlift', 're-examined-research'] }),
          mustDiscard(1, 1),
        ],
      },
      {
        title: 'A holder with seven cards swaps the event for a city',
        position: {
          ...brink({ hand: [...SEVEN_CARDS.slice(1), 're-examined-research'] }),
          playerDiscard: ['paris'],
        },
        steps: [
          play(reExamine(0, 'paris')),
          see({ handSizes: [7, 0], decision: { kind: 'action', player: 0 } }),
        ],
      },
    ],
  },
} satisfies Entries;
