import type { Entries } from '../../phrasebook/source.js';
import { counted, the, theCard } from './grammar.js';

export const inTheLab = {
  'field-director': {
    name: 'Field Director',
    description: () =>
      'Can treat in a linked city, and once in their own turn, without an action, drives a teammate who is in their city or a linked one.',
    actions: {
      'field-drive': {
        name: 'Field Drive',
        aliases: ['direct a teammate'],
        label: ({ pawn, to }) => `Direct ${the(pawn)} to ${to}`,
      },
    },
  },
  'local-liaison': {
    name: 'Local Liaison',
    aliases: ['Liaison'],
    description: () =>
      'Once a turn, for an action, gives a teammate a city card from afar, if the card and both of their cities are of one color.',
    actions: {
      'send-card': {
        name: 'Send a Card',
        aliases: ['send'],
        label: ({ card, taker }) => `Send ${theCard(card)} to ${the(taker)}`,
      },
    },
  },
  pilot: {
    name: 'Pilot',
    description: () =>
      'Cannot drive, take the usual flights or build; for an action, flies up to 3 links, and can bring one pawn along.',
    actions: {
      'pilot-flight': {
        name: 'Pilot Flight',
        aliases: ['pilot'],
        label: ({ to, passenger }) => `Pilot the plane to ${to}${passenger ? ` with ${the(passenger)}` : ''}`,
      },
    },
    parts: {
      passenger: 'Who comes along?',
    },
    options: {
      noPassenger: 'Nobody',
    },
  },
  virologist: {
    name: 'Virologist',
    description: () =>
      'In a cure, 2 city cards of another color can stand for one; for an action, spends a city card to remove a cube of its color from any city.',
    actions: {
      suppress: {
        name: 'Suppress',
        label: ({ card, city }) => `Spend ${theCard(card)} to remove a cube from ${city}`,
      },
    },
  },
  'improved-sanitation': {
    name: 'Improved Sanitation',
    description: () => 'Until the current player’s next turn, each treatment removes one more cube.',
    label: ({ type }) => `Play ${type}`,
    effects: {
      'event-ended': ({ card, stored }) =>
        `${card} is over${stored ? ', and its card leaves the game' : ''}.`,
    },
  },
  'infection-zone-ban': {
    name: 'Infection Zone Ban',
    aliases: ['zone ban'],
    description: () =>
      'Until the current player’s next turn, an outbreak sets off no other: linked cities only fill to 3 cubes.',
    label: ({ type }) => `Play ${type}`,
  },
  'sequencing-breakthrough': {
    name: 'Sequencing Breakthrough',
    aliases: ['breakthrough'],
    description: () => 'The next cure takes one card less.',
    label: ({ type }) => `Play ${type}`,
  },
  'highly-contagious': {
    name: 'Highly Contagious',
    description: () =>
      'From now on, the first outbreak of the strain in a chain sends 2 cubes to each linked city.',
  },
  'resistant-to-treatment': {
    name: 'Resistant to Treatment',
    description: () => 'Until the strain is cured, treating it takes 2 actions.',
  },
  'worldwide-panic': {
    name: 'Worldwide Panic',
    description: ({ cureCards }) =>
      `A harder Mutation: purple has 24 cubes and starts on the board, and a Mutation card places 2. Its cure takes ${counted(cureCards, 'card')} of any colors, two of them of cities with purple. To win, cure it or have none on the board.`,
  },
} satisfies Entries;
