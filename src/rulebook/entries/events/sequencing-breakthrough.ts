import type { Entries } from '../../entry.js';
import { FOUR_BLACK, inTheLab, LAB_ONLY, MUTATION, THREE_BLACK } from '../../examples/scenes.js';
import { cure, CURE_BLACK, play, refuse, see } from '../../examples/steps.js';

export const SEQUENCING_BREAKTHROUGH = {
  'event.sequencing-breakthrough': {
    title: 'Sequencing Breakthrough',
    text: 'The card lies on the table until the next cure, whoever makes it, which takes one card less. Purple still needs its cards of purple cities. That the saving is forced, and adds to the Scientist’s, is a ruling.',
    keywords: 'cheaper cure',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['cure.cards', 'lab.cure.cost'],
    examples: [
      {
        title: 'The Scientist cures with three cards, and may not spend four',
        position: {
          ...inTheLab({ hand: FOUR_BLACK }, { hand: ['sequencing-breakthrough'] }),
          cubes: { cairo: { black: 1 } },
        },
        steps: [
          play({ type: 'sequencing-breakthrough' }),
          refuse(CURE_BLACK, 'wrong-card-count', 'event.sequencing-breakthrough'),
          play(cure('black', THREE_BLACK), { type: 'event-ended', card: 'sequencing-breakthrough' }),
          see({ diseases: { black: 'cured' }, sequencingBreakthrough: null }),
        ],
      },
      {
        title: 'The purple cure still needs a purple city’s card',
        position: {
          ...inTheLab({ hand: [...FOUR_BLACK, 'sequencing-breakthrough'] }),
          ...MUTATION,
          cubes: { moscow: { purple: 1 } },
        },
        steps: [
          play({ type: 'sequencing-breakthrough' }),
          refuse(cure('purple', THREE_BLACK), 'no-infected-city', 'mutation.cure'),
          play(cure('purple', ['algiers', 'baghdad', 'moscow'])),
        ],
      },
    ],
  },
} satisfies Entries;
