import type { Events, ExceptRefusals } from '../../source.js';
import { build, cubesFrom, list, the, The } from './grammar.js';

export const events: Events<ExceptRefusals> = {
  airlift: {
    name: 'Airlift',
    description: () => 'Move any one pawn to any other city.',
    label: ({ type, pawn, to }) => `Play ${type}: move ${the(pawn)} to ${to}`,
  },
  'borrowed-time': {
    name: 'Borrowed Time',
    description: () => 'The current player gains 2 actions this turn.',
    label: ({ type }) => `Play ${type}`,
  },
  forecast: {
    name: 'Forecast',
    description: () => 'Look at the top 6 infection cards and put them back in any order.',
    label: ({ type }) => `Play ${type}`,
    actions: {
      'arrange-forecast': {
        name: 'Arrange the Forecast',
        aliases: ['arrange'],
        label: ({ order }) => `Put the cards back, from the top: ${list(order)}`,
      },
    },
    effects: {
      'forecast-shown': ({ cards }, { name }) =>
        `The ${name('forecast')} shows, from the top: ${list(cards)}.`,
      'forecast-arranged': ({ player, order }) =>
        `${The(player)} sets the new order, from the top: ${list(order)}.`,
    },
  },
  'government-grant': {
    name: 'Government Grant',
    aliases: ['grant'],
    description: () => 'Build a research station in any city, without a card.',
    label: ({ type, city, from }) => `Play ${type}: ${build(city, from)}`,
  },
  'one-quiet-night': {
    name: 'One Quiet Night',
    aliases: ['quiet night'],
    description: () => 'Skip the next Infect Cities step.',
    label: ({ type }) => `Play ${type}`,
    effects: {
      'infection-skipped': () => 'The night is quiet: no city is infected.',
    },
  },
  'remote-treatment': {
    name: 'Remote Treatment',
    description: () => 'Return any 2 cubes on the board to the supply.',
    label: ({ type, cubes }) => `Play ${type}: remove ${cubesFrom(cubes)}`,
  },
  'resilient-population': {
    name: 'Resilient Population',
    description: () => 'Remove one card in the infection discard from the game.',
    label: ({ type, city }) => `Play ${type}: remove the ${city} infection card`,
    effects: {
      'infection-card-removed': ({ city }) => `The ${city} infection card leaves the game.`,
    },
  },
};
