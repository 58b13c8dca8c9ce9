import type { Entries } from '../../phrasebook/source.js';
import { aCube, build, cubesFrom, list, the, The, theCard } from './grammar.js';

export const events = {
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
  'commercial-travel-ban': {
    name: 'Commercial Travel Ban',
    aliases: ['travel ban'],
    description: () => 'The infection rate is 1 until the current player’s next turn.',
    label: ({ type }) => `Play ${type}`,
    effects: {
      'travel-ban-ended': ({ stored }, { name }) =>
        `The ${name('commercial-travel-ban')} is over${stored ? ', and its card leaves the game' : ''}.`,
    },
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
  'mobile-hospital': {
    name: 'Mobile Hospital',
    description: () =>
      'For the rest of this turn, the current player removes a cube from each city that they drive to.',
    label: ({ type }) => `Play ${type}`,
    actions: {
      'remove-cube': {
        name: 'Remove a Cube',
        aliases: ['remove'],
        label: ({ color }, { here }) => `Remove ${aCube(color)} from ${here}`,
      },
    },
  },
  'new-assignment': {
    name: 'New Assignment',
    description: () => 'One player changes to a role that nobody has.',
    label: ({ type, player, role }) => `Play ${type}: ${the(player)} becomes ${the(role)}`,
    effects: {
      'role-changed': ({ player, to }) => `${The(player)} becomes ${the(to)}.`,
      'stored-event-discarded': ({ player, card }) =>
        `${The(player)} loses the stored ${card} to the player discard.`,
    },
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
  'rapid-vaccine-deployment': {
    name: 'Rapid Vaccine Deployment',
    aliases: ['rapid vaccine', 'vaccine'],
    description: () =>
      'Right after a cure, remove up to 5 cubes of its color, from one city or from cities that are each linked to another of them.',
    label: ({ type, cubes }) => `Play ${type}: remove ${cubesFrom(cubes)}`,
  },
  're-examined-research': {
    name: 'Re-examined Research',
    description: () => 'One player takes any city card from the player discard.',
    label: ({ type, player, card }) => `Play ${type}: give ${theCard(card)} to ${the(player)}`,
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
  'special-orders': {
    name: 'Special Orders',
    description: () =>
      'For the rest of this turn, the current player can also move one teammate’s pawn like their own.',
    label: ({ type, pawn }) => `Play ${type}: take command of ${the(pawn)}`,
    effects: {
      'pawn-ordered': ({ player }, { current }) => `${The(current)} can also move ${the(player)} this turn.`,
    },
  },
} satisfies Entries;
