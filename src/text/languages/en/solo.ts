import type { Entries } from '../../phrasebook/source.js';
import { counted, disease, list, the, The, theCard } from './grammar.js';

export const solo = {
  cdc: {
    name: 'CDC',
    description: ({ handLimit }) =>
      `The helper of the solo game has an open hand of up to ${counted(handLimit, 'card')}, but no pawn and no role. It can take one action after each of the player’s turns, and its events are played like the player’s.`,
    actions: {
      'cdc-move': {
        name: 'CDC Move',
        description: () =>
          'For the CDC’s action, the pawn drives or takes a direct, charter or shuttle flight, and the CDC’s hand pays.',
        label: ({ to, by }, { name }) => `Have ${the(name('cdc'))} move the pawn to ${to} (${name(by)})`,
      },
      'cdc-reassign': {
        name: 'CDC Reassignment',
        aliases: ['reassign'],
        description: () =>
          'For the CDC’s action, a player at a research station changes to an unused role. The old one leaves the game.',
        label: ({ role }, { name }) => `Have ${the(name('cdc'))} reassign the player as ${the(role)}`,
      },
      'cdc-exchange': {
        name: 'CDC Exchange',
        aliases: ['exchange'],
        description: () =>
          'For the CDC’s action, a player at a research station gives it a city card of that city’s color, and takes one of its city cards.',
        label: ({ give, take }, { name }) => `Give ${the(name('cdc'))} ${theCard(give)} for ${theCard(take)}`,
      },
      'cdc-draw': {
        name: 'CDC Draw',
        description: () => 'For its action, the CDC draws one player card. An epidemic is resolved as usual.',
        label: (_, { name }) => `Have ${the(name('cdc'))} draw a card`,
      },
      'cdc-cure': {
        name: 'CDC Cure',
        description: ({ cureCards }) =>
          `For its action, the CDC spends ${counted(cureCards, 'city card')} of a color to cure its disease, with no research station. With the lab, it has a lab action in place of this.`,
        label: ({ color, cards }, { name }) =>
          `Have ${the(name('cdc'))} cure ${disease(color)} with ${list(cards)}`,
      },
    },
    effects: {
      'cdc-began': ({ actions }, { name }) => `${The(name('cdc'))} has ${counted(actions, 'action')}.`,
      'cards-exchanged': ({ player, give, take }, { name }) =>
        `${The(player)} gives ${the(name('cdc'))} ${theCard(give)} for ${theCard(take)}.`,
      'role-retired': ({ role }) => `The role of ${the(role)} leaves the game.`,
    },
    decisions: {
      cdc: (_, { name }) => `${The(name('cdc'))} can act or pass.`,
    },
    parts: {
      by: 'In which way?',
      give: 'Which card do you give?',
      take: 'Which card do you take?',
    },
    table: {
      retired: 'Roles out of the game',
    },
  },
} satisfies Entries;
