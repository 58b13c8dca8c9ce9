import { choiceIn, listIn, lower } from '../../phrasebook/intl.js';
import type { Decisions } from '../../phrasebook/phrasebook.js';
import type { TablePhrases } from '../../phrasebook/table.js';
import { ending } from './effects.js';
import { counted, cubes, list, playerCards, the, The } from './grammar.js';

export const decisions = {
  action: ({ player, count }) => `${The(player)} has ${counted(count, 'action')} left.`,
  draw: ({ current, draw }) => `${The(current)} is about to draw ${playerCards(draw)}.`,
  crisis: () => 'The next crisis is about to be resolved.',
  epidemic: () => 'An epidemic is about to strike.',
  intensify: () => 'The epidemic is about to intensify.',
  infect: ({ infection }) => `Infection card ${infection.card} of ${infection.of} is about to be revealed.`,
  'quiet-night': ({ name }) => `${name('one-quiet-night')} is about to skip the Infect Cities step.`,
  discard: ({ player, count }) => `${The(player)} must discard ${counted(count, 'card')}.`,
  forecast: ({ player, cards }, { name }) =>
    `${The(player)} must put the ${name('forecast')} in order: ${list(cards)}.`,
  'choose-crisis': ({ player, cards }) =>
    `${The(player)} must choose which card comes first: ${choiceIn('en', cards)}.`,
  over: ({ outcome }, scene) => ending(outcome, scene),
  'no-infection': () => 'This Infect Cities step has no card to reveal.',
  mutation: () => 'The next mutation event is about to be resolved.',
  'choose-cube': ({ player, colors }, { here }) =>
    `${The(player)} must choose a cube to remove from ${here}: ${choiceIn('en', colors.map(lower))}.`,
} satisfies Partial<Decisions>;

export const table: Partial<TablePhrases> = {
  field: (label, value) => `${label}: ${value}`,
  items: (items) => items.join(', '),
  aside: (item, remark) => `${item} (${remark})`,
  outOf: (count, total) => `${count} of ${total}`,
  number: String,
  turn: (number, player) => `Turn ${number}: ${the(player)}`,
  cards: (count) => counted(count, 'card'),
  cubes,
  disease: (status, supply) => `${lower(status)}, ${counted(supply, 'cube')} in the supply`,
  seat: (number) => `Player ${number}`,
  player: (number, who, city) => `Player ${number}: ${who}, in ${city}`,
  pile: ({ size, epidemics, crises, bonus = 0 }, emergencies) => {
    const threats = [epidemics > 0 ? counted(epidemics, 'epidemic') : 'no epidemic'];
    if (crises > 0)
      threats.push(
        emergencies ? counted(crises, 'emergency', 'emergencies') : counted(crises, 'crisis', 'crises'),
      );
    if (bonus > 0) threats.push(counted(bonus, 'bonus card'));
    return `${counted(size, 'card')} with ${listIn('en', threats)}`;
  },
  none: 'empty',
  links: 'Linked to',
  stored: 'Stored event',
  topPiles: 'Top piles',
  knownLayers: 'Known layers, from the top',
  removed: 'Out of the game',
  crisis: 'Ongoing crisis',
  pastCrises: 'Past crises',
  pending: 'Still to resolve',
  brokeOut: 'Outbreaks this turn',
  infectSteps: 'Infect Cities steps left this turn',
  color: lower,
  playerCard: (card) => `the ${card} card`,
  infectionCard: (city) => `the ${city} infection card`,
  challenges: 'Challenges',
  undecided: 'not yet fixed',
  samples: 'Samples',
  pastMutations: 'Past mutation events',
  inForce: 'In force',
  used: 'Powers used this turn',
  treated: 'Treated this turn',
  until: (player) => `until ${the(player)}’s next turn`,
};
