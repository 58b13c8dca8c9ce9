import type { Entries } from '../../entry.js';
import {
  BRINK,
  brink,
  drawing,
  EMERGENCIES,
  EMERGENCY,
  emergency,
  infecting,
  MUTATION,
  SEVEN_CARDS,
} from '../../examples/scenes.js';
import { go, mustDiscard, play, reExamine, restsAt } from '../../examples/steps.js';

export const WAITING_LIMIT = {
  'hand.waits-for-draw': {
    title: 'A limit that follows at once still waits for the draw',
    text: 'Where a card says that the hand limit follows at once, it still waits while a drawn epidemic, mutation event or emergency is unresolved.',
    rulesets: [BRINK, EMERGENCY],
    basis: 'ruling',
    related: ['hand.after-draw'],
    examples: [
      {
        title: 'An eighth card gained between two epidemics is discarded after both',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { hand: SEVEN_CARDS }),
          ...drawing('epidemic', 'epidemic'),
          playerDiscard: ['paris'],
          bottomInfections: ['santiago', 'sydney'],
        },
        steps: [
          go(),
          go(),
          play(reExamine(1, 'paris')),
          restsAt('epidemic'),
          go(),
          restsAt('intensify'),
          go(),
          mustDiscard(1, 1),
        ],
      },
      {
        title: 'It waits for a second mutation event too',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { hand: SEVEN_CARDS }),
          ...MUTATION,
          ...drawing('mutation-intensifies', 'mutation-threatens'),
          playerDiscard: ['paris'],
          bottomInfections: ['santiago'],
        },
        steps: [
          go(),
          play({ type: 'resolve-crisis', card: 'mutation-intensifies' }),
          play(reExamine(1, 'paris')),
          restsAt('crisis'),
          go(),
          mustDiscard(1, 1),
        ],
      },
      {
        title: 'Between infection cards nothing makes it wait',
        position: {
          ...brink({ hand: ['re-examined-research'] }, { hand: SEVEN_CARDS }),
          ...infecting('santiago', 'sydney'),
          playerDiscard: ['paris'],
        },
        steps: [
          go(),
          play(reExamine(1, 'paris')),
          mustDiscard(1, 1),
          play({ type: 'discard', card: 'lima' }),
          restsAt('infect'),
        ],
      },
      {
        title: 'A delivered card is discarded after the waiting epidemic',
        position: {
          ...emergency({ hand: ['sample-delivery', 'paris'] }, { hand: SEVEN_CARDS }),
          ...EMERGENCIES,
          ...drawing('widespread-panic', 'epidemic'),
        },
        steps: [
          go(),
          play({ type: 'sample-delivery', card: 'paris', taker: 1 }),
          restsAt('epidemic'),
          go(),
          go(),
          mustDiscard(1, 1),
        ],
      },
    ],
  },
} satisfies Entries;
