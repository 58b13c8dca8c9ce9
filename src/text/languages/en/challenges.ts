import { capital, lower } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { counted, disease } from './grammar.js';

const mutationCard = (): string =>
  'The city of the bottom infection card gains a purple cube, or two in a worldwide panic.';

export const challenges = {
  'virulent-strain': {
    name: 'Virulent Strain',
    description: () =>
      'At the first epidemic, the disease with the most cubes on the board becomes the strain, and each epidemic makes it worse in another way.',
    effects: {
      'strain-fixed': ({ color, tie }) =>
        `${tie ? 'Chance settles the tie: the' : 'The'} ${lower(color)} disease is the virulent strain!`,
      'strain-card-began': ({ card, lasting }) =>
        `${card} takes effect${lasting ? ', for the rest of the game' : ''}!`,
    },
  },
  'chronic-effect': {
    name: 'Chronic Effect',
    description: () =>
      'From now on, in Infect Cities, a card of the strain’s color puts 2 cubes on a city that has none of it.',
  },
  'complex-molecular-structure': {
    name: 'Complex Molecular Structure',
    description: () => 'From now on, the cure for the strain takes one more card.',
  },
  'government-interference': {
    name: 'Government Interference',
    description: () =>
      'From now on, no pawn leaves a city with cubes of the strain until the strain has been treated there that turn.',
  },
  'hidden-pocket': {
    name: 'Hidden Pocket',
    description: () =>
      'If the strain is eradicated, each card of its color in the infection discard brings a cube back to its city.',
    effects: {
      'disease-returned': ({ color }) =>
        `${capital(disease(color))} is back: it is cured, but no longer eradicated!`,
    },
  },
  'rate-effect': {
    name: 'Rate Effect',
    description: () =>
      'From now on, an Infect Cities step that reveals a card of the strain’s color reveals one more, unless the strain is eradicated.',
    effects: {
      'infection-card-added': () => 'This Infect Cities step reveals one more card.',
    },
  },
  'slippery-slope': {
    name: 'Slippery Slope',
    description: () => 'From now on, each outbreak of the strain counts twice.',
  },
  'unacceptable-loss': {
    name: 'Unacceptable Loss',
    description: () => 'Up to 4 cubes of the strain leave the supply for good.',
  },
  'uncounted-populations': {
    name: 'Uncounted Populations',
    description: () => 'Each city with exactly 1 cube of the strain gains another.',
  },
  mutation: {
    name: 'Mutation',
    description: ({ cureCards }) =>
      `A fifth disease, purple, has 12 cubes and comes from Mutation cards. An infected city that has it gains one more. Its cure takes ${counted(cureCards, 'card')} of any colors, one of them of a city with purple. To win, cure it or have none on the board.`,
  },
  'mutation-1': {
    name: 'Mutation 1',
    description: mutationCard,
  },
  'mutation-2': {
    name: 'Mutation 2',
    description: mutationCard,
  },
  'mutation-intensifies': {
    name: 'The Mutation Intensifies',
    description: () => 'Each city with exactly 2 purple cubes gains a third.',
  },
  'mutation-spreads': {
    name: 'The Mutation Spreads',
    description: () => 'The cities of the bottom 3 infection cards each gain a purple cube.',
  },
  'mutation-threatens': {
    name: 'The Mutation Threatens',
    description: () =>
      'The city of the bottom infection card is infected with 3 purple cubes, as in an epidemic.',
  },
} satisfies Entries;
