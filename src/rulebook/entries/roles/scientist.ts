import type { Entries } from '../../entry.js';
import { BASE_ONLY, FOUR_BLACK, team } from '../../examples/scenes.js';
import { CURE_BLACK, play, refuse, see } from '../../examples/steps.js';

export const SCIENTIST = {
  'role.scientist.cure': {
    title: 'Scientist',
    text: 'The Scientist discovers a cure with {cards, plural, one {# city card} other {# city cards}} of its color. That much is the published rule; that no more may be spent is a ruling.',
    keywords: 'how many cards, needs fewer',
    values: ({ cureCards }) => ({ cards: cureCards - 1 }),
    rulesets: BASE_ONLY,
    basis: 'ruling',
    related: ['cure.cards'],
    examples: [
      {
        title: 'The Scientist cures with four cards, and cannot spend a fifth',
        position: { players: team({ hand: [...FOUR_BLACK, 'cairo'] }), cubes: { delhi: { black: 1 } } },
        steps: [
          refuse(
            { type: 'discover-cure', color: 'black', cards: [...FOUR_BLACK, 'cairo'] },
            'wrong-card-count',
            'role.scientist.cure',
          ),
          play(CURE_BLACK),
          see({ diseases: { black: 'cured' }, players: { 0: { hand: ['cairo'] } } }),
        ],
      },
    ],
  },
} satisfies Entries;
