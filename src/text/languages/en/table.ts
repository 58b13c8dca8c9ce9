import { choiceIn, listIn } from '../../intl.js';
import type { Decisions, TablePhrases } from '../../phrasebook.js';
import { ending } from './effects.js';
import { counted, cubes, list, The, the } from './grammar.js';
import { name } from './names.js';

export const decisions: Decisions = {
  action: ({ player, count }) => `${The(player)} has ${counted(count, 'action')} left.`,
  draw: ({ current }) => `${The(current)} is about to draw two player cards.`,
  crisis: () => 'The second crisis is about to be resolved.',
  epidemic: () => 'An epidemic is about to strike.',
  intensify: () => 'The epidemic is about to intensify.',
  infect: ({ infection }) => `Infection card ${infection.card} of ${infection.of} is about to be revealed.`,
  'quiet-night': () => 'One Quiet Night is about to skip the Infect Cities step.',
  discard: ({ player, count }) => `${The(player)} must discard ${counted(count, 'card')}.`,
  forecast: ({ player, cards }) => `${The(player)} must put the Forecast in order: ${list(cards)}.`,
  'choose-crisis': ({ player, cards }) =>
    `${The(player)} must choose which crisis comes first: ${choiceIn('en', cards.map(name))}.`,
  over: ({ outcome }) => ending(outcome),
};

export const table: TablePhrases = {
  field: (label, value) => `${label}: ${value}`,
  items: (items) => items.join(', '),
  aside: (item, remark) => `${item} (${remark.toLowerCase()})`,
  outOf: (count, total) => `${count} of ${total}`,
  number: String,
  turn: (number, player) => `Turn ${number}: ${the(player)}`,
  cards: (count) => counted(count, 'card'),
  cubes,
  disease: (status, supply) => `${name(status).toLowerCase()}, ${counted(supply, 'cube')} in the supply`,
  player: (number, role, city) => `Player ${number}: ${name(role)}, in ${name(city)}`,
  pile: ({ size, epidemics, crises }) => {
    const threats = [epidemics > 0 ? counted(epidemics, 'epidemic') : 'no epidemic'];
    if (crises > 0) threats.push(counted(crises, 'crisis', 'crises'));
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
  quietNight: 'One Quiet Night will skip the next Infect Cities step.',
  flown: 'The Operations Expert has used this turn’s flight.',
};
