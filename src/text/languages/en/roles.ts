import { lower, withArticle } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { counted, list, the, The, theCard } from './grammar.js';

export const roles = {
  archivist: {
    name: 'Archivist',
    description: ({ handLimit }) =>
      `Can hold ${handLimit + 1} cards, and once a turn, for an action, takes the card of their city from the player discard.`,
    actions: {
      'recover-card': {
        name: 'Recover a Card',
        aliases: ['recover'],
        label: (_, { here }) => `Recover ${theCard(here)} from the player discard`,
      },
    },
  },
  'containment-specialist': {
    name: 'Containment Specialist',
    description: () => 'On arriving in a city, removes one cube of each color that has 2 or more there.',
  },
  'contingency-planner': {
    name: 'Contingency Planner',
    description: () =>
      'For an action, stores one event from the player discard, outside the hand; once played, it leaves the game.',
    actions: {
      'store-event': {
        name: 'Store an Event',
        aliases: ['store'],
        label: ({ card }) => `Store ${theCard(card)}`,
      },
    },
    effects: {
      'event-stored': ({ player, card }) => `${The(player)} stores ${card} for later.`,
    },
  },
  dispatcher: {
    name: 'Dispatcher',
    description: ({ dispatcherFlies }) =>
      dispatcherFlies
        ? 'For an action, sends any pawn to a city with another pawn, or moves a teammate’s pawn like their own.'
        : 'For an action, sends any pawn to a city with another pawn, or drives a teammate’s pawn to a linked city.',
    actions: {
      dispatch: {
        name: 'Dispatch',
        label: ({ pawn, to }) => `Dispatch ${the(pawn)} to ${to}`,
      },
    },
  },
  epidemiologist: {
    name: 'Epidemiologist',
    description: () =>
      'Once in their own turn, without an action, takes any city card from a teammate in the same city.',
    actions: {
      'collect-card': {
        name: 'Collect a Card',
        aliases: ['collect'],
        label: ({ card, giver }) => `Collect ${theCard(card)} from ${the(giver)}`,
      },
    },
  },
  'field-operative': {
    name: 'Field Operative',
    description: () =>
      'Once a turn, for an action, keeps a cube of their city as a sample; in a cure, 3 samples of its color can replace 2 cards.',
    actions: {
      'take-sample': {
        name: 'Take a Sample',
        aliases: ['sample'],
        label: ({ color }, { here }) => `Take ${withArticle(`${lower(color)} sample`)} in ${here}`,
      },
      'return-sample': {
        name: 'Return a Sample',
        aliases: ['return'],
        label: ({ color }) => `Return ${withArticle(`${lower(color)} sample`)} to the supply`,
      },
    },
    effects: {
      'sample-taken': ({ player, color }) => `${The(player)} keeps the ${lower(color)} cube as a sample.`,
      'samples-returned': ({ player, color, count }) =>
        `${The(player)} returns ${counted(count, `${lower(color)} sample`)} to the supply.`,
    },
  },
  generalist: {
    name: 'Generalist',
    description: ({ actionsPerTurn }) => `Takes up to ${actionsPerTurn + 1} actions a turn.`,
  },
  medic: {
    name: 'Medic',
    description: () =>
      'Treats all cubes of a color at once, and keeps their city free of cured diseases without an action.',
  },
  none: {
    name: 'No role',
    description: () => 'Has no power.',
  },
  'operations-expert': {
    name: 'Operations Expert',
    aliases: ['Ops Expert'],
    description: () =>
      'Builds without a card, and once a turn can spend any city card to fly from a research station to any city.',
    actions: {
      'operations-flight': {
        name: 'Operations Flight',
        aliases: ['ops flight'],
        label: ({ to, card }) => `Spend ${theCard(card)} to fly to ${to}`,
      },
    },
  },
  'quarantine-specialist': {
    name: 'Quarantine Specialist',
    aliases: ['Quarantine'],
    description: () => 'Prevents new cubes and outbreaks in their city and in every linked city.',
  },
  researcher: {
    name: 'Researcher',
    description: ({ takeFromResearcher }) =>
      takeFromResearcher
        ? 'Can give any city card to a teammate in the same city, who can also take one on their own turn.'
        : 'On their own turn, can give any city card to a teammate in the same city.',
  },
  scientist: {
    name: 'Scientist',
    description: ({ cureCards }) =>
      `Discovers a cure with only ${counted(cureCards - 1, 'card')} of its color.`,
  },
  troubleshooter: {
    name: 'Troubleshooter',
    description: () =>
      'Starts each turn by seeing as many infection cards as the infection rate, and keeps the card of a direct flight.',
    effects: {
      'card-shown': ({ player, card }) => `${The(player)} shows ${theCard(card)} and keeps it.`,
      'infection-cards-seen': ({ player, cards }) =>
        `${The(player)} sees what is next in the infection deck: ${list(cards)}.`,
    },
  },
} satisfies Entries;
