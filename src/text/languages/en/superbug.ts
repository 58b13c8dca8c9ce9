import { choiceIn } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { counted, doseCount, the, The } from './grammar.js';

const superbugCard = (): string =>
  'It does not count toward the infection rate. The next card’s city gains a purple cube in place of its own, if it has no purple and its disease is not eradicated.';

export const superbug = {
  superbug: {
    name: 'Superbug',
    description: ({ cureCards }) =>
      `A fifth disease, purple, has 24 cubes and cannot be treated. An infected city that has it gains one more. Its cure takes ${counted(cureCards, 'card')} of any colors, two of them of cities with purple, and turns the station into a vaccine factory. A bonus card counts as a city card of its color in a cure. To win, cure all five diseases and eradicate purple.`,
    actions: {
      'build-factory': {
        name: 'Build a Factory',
        aliases: ['factory'],
        description: () =>
          'For an action, once purple is cured, turn the research station in your city into a factory. Each factory gains a dose at the end of every turn.',
        label: (_, { here }) => `Turn the research station in ${here} into a factory`,
      },
      'collect-vaccine': {
        name: 'Collect Vaccine',
        aliases: ['collect'],
        description: () => 'For an action, take any number of doses from the factory in your city.',
        label: ({ doses }) => `Collect ${doseCount(doses)} of vaccine`,
      },
      'distribute-vaccine': {
        name: 'Distribute Vaccine',
        aliases: ['distribute', 'vaccinate'],
        description: () => 'For an action, spend a dose to remove every purple cube from your city.',
        label: ({ city }, { here }) =>
          city ? `Distribute vaccine from afar in ${city}` : `Distribute vaccine in ${here}`,
      },
      'return-dose': {
        name: 'Return a Dose',
        aliases: ['return'],
        description: () => 'On any turn, without an action, return one of your doses to the supply.',
        label: ({ player }) => `Return one of ${the(player)}’s doses to the supply`,
      },
      'supply-factory': {
        name: 'Supply a Factory',
        aliases: ['supply'],
        description: () => 'When too few doses are left for every factory, choose one that gains a dose.',
        label: ({ city }) => `Give a dose to the factory in ${city}`,
      },
    },
    effects: {
      'factory-built': ({ city }) => `The research station in ${city} becomes a vaccine factory.`,
      'dose-made': ({ city }) => `The factory in ${city} makes a dose.`,
      'doses-collected': ({ player, count, city }) =>
        `${The(player)} collects ${doseCount(count)} in ${city}.`,
      'dose-spent': ({ player, used }) =>
        `${The(player)} ${used ? 'uses a dose' : 'returns a dose to the supply'}.`,
    },
    decisions: {
      'supply-factory': ({ player, cities }) =>
        `${The(player)} must choose a factory to gain a dose: ${choiceIn('en', cities)}.`,
    },
    parts: {
      doses: 'How many doses?',
    },
    table: {
      doses: doseCount,
    },
  },
  'superbug-1': {
    name: 'Superbug 1',
    description: superbugCard,
  },
  'superbug-2': {
    name: 'Superbug 2',
    description: superbugCard,
  },
} satisfies Entries;
