import { capital } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { quarantine, the } from './grammar.js';

export const quarantines = {
  quarantines: {
    name: 'Quarantines',
    description: ({ name }) =>
      `A marker protects its city 2 times: each time that the city would gain cubes or break out, the marker counts down instead. There are 4 markers, or 6 with ${the(name('colonel'))}.`,
    actions: {
      quarantine: {
        name: 'Quarantine',
        description: () =>
          'For an action, put a marker on your city. With all of them on the board, name one to move.',
        label: ({ from }, { here }) => capital(quarantine(here, from)),
      },
    },
    effects: {
      'marker-placed': ({ from, city }) =>
        from ? `The quarantine marker in ${from} moves to ${city}.` : `${city} is quarantined.`,
      'marker-turned': ({ shows, city }) =>
        shows > 0
          ? `The quarantine marker in ${city} now shows ${shows}.`
          : `The quarantine in ${city} is over.`,
    },
    parts: {
      'quarantine.from': 'Which marker moves?',
    },
  },
} satisfies Entries;
