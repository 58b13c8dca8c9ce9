import type { Entries } from '../../phrasebook/source.js';

export const emergencies = {
  'emergency-events': {
    name: 'Emergency Events',
    description: () =>
      'Each pile of the player deck holds one emergency, taken unseen from 10. It is resolved when drawn, and works at once, until the next emergency, or at the next outbreak.',
    steps: {
      emergency: () => 'Resolve the next emergency',
    },
    decisions: {
      emergency: () => 'The next emergency is about to be resolved.',
    },
    table: {
      pastEmergencies: 'Past emergencies',
    },
  },
  'cdc-planes-grounded': {
    name: 'CDC Planes Grounded',
    description: ({ name }) =>
      `Until the next emergency, there are no direct, charter or shuttle flights, and no ${name('airlift')}.`,
  },
  'containment-failure': {
    name: 'Containment Failure',
    description: () => 'The next outbreak sends 2 cubes to each linked city.',
  },
  'disease-hot-spot': {
    name: 'Disease Hot Spot',
    description: () => 'The city of the bottom infection card is infected with 3 cubes, as in an epidemic.',
  },
  'disease-zones-expand': {
    name: 'Disease Zones Expand',
    description: () => 'Each city gains a cube of every color that it has, other than its own and purple.',
  },
  'patient-zero': {
    name: 'Patient Zero',
    description: () =>
      'The bottom infection card is set aside. Until the next emergency, its city gains a cube in every turn, even of an eradicated disease.',
    steps: {
      'patient-zero': ({ name }) => `Place the cube of ${name('patient-zero')}`,
    },
    decisions: {
      'patient-zero': ({ name }) => `${name('patient-zero')} is about to infect its city.`,
    },
    effects: {
      'infection-card-set-aside': ({ city }) => `The ${city} infection card is set aside.`,
      'infection-card-returned': ({ city }) => `The ${city} infection card goes to the infection discard.`,
    },
  },
  'sanitation-breakdown': {
    name: 'Sanitation Breakdown',
    description: () => 'The infection rate moves one space along its track.',
    effects: {
      'rate-increased': ({ rate }) => `The infection rate moves along its track, to ${rate}.`,
    },
  },
  'time-runs-out': {
    name: 'Time Runs Out',
    description: ({ cardsPerDraw }) =>
      `The current player draws one more player card now. Until the next emergency, each turn draws ${cardsPerDraw + 1}.`,
  },
  'widespread-panic': {
    name: 'Widespread Panic',
    description: () => 'The next outbreak counts one more.',
  },
} satisfies Entries;
