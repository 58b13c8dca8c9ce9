import type { ExceptRefusals, Roles } from '../../source.js';
import { counted, the, The, theCard } from './grammar.js';

export const roles: Roles<ExceptRefusals> = {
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
  generalist: {
    name: 'Generalist',
    description: ({ actionsPerTurn }) => `Takes up to ${actionsPerTurn + 1} actions a turn.`,
  },
  medic: {
    name: 'Medic',
    description: () =>
      'Treats all cubes of a color at once, and keeps their city free of cured diseases without an action.',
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
};
