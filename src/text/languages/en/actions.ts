import { capital } from '../../phrasebook/intl.js';
import type { NotationWords, Phrasebook } from '../../phrasebook/phrasebook.js';
import type { Entries } from '../../phrasebook/source.js';
import { build, counted, disease, fly, list, playerCards, sampling, the, theCard } from './grammar.js';

export const actions = {
  drive: {
    name: 'Drive / Ferry',
    aliases: ['ferry', 'go', 'move'],
    description: () => 'For an action, go to a linked city.',
    label: ({ to, pawn }) => (pawn ? `Drive ${the(pawn)} to ${to}` : `Drive to ${to}`),
  },
  'direct-flight': {
    name: 'Direct Flight',
    aliases: ['direct'],
    description: () => 'For an action, spend a city card to go to its city.',
    label: ({ to, pawn }) => fly('direct', to, pawn),
  },
  'charter-flight': {
    name: 'Charter Flight',
    aliases: ['charter'],
    description: () => 'For an action, spend the card of your city to go anywhere.',
    label: ({ to, pawn }) => fly('charter', to, pawn),
  },
  'shuttle-flight': {
    name: 'Shuttle Flight',
    aliases: ['shuttle'],
    description: () => 'For an action, go from one research station to another.',
    label: ({ to, pawn }) => fly('shuttle', to, pawn),
  },
  'build-station': {
    name: 'Build a Research Station',
    aliases: ['build', 'build a station', 'build research station'],
    description: ({ maxStations }) =>
      `For an action, spend the card of your city to build there. With ${maxStations} on the board, name one to move.`,
    label: ({ from }, { here }) => capital(build(here, from)),
  },
  treat: {
    name: 'Treat Disease',
    aliases: ['treat a disease'],
    description: () =>
      'For an action, remove a cube from your city, or all of its color if that disease is cured.',
    label: ({ color, city, dish }, { here }) =>
      `Treat ${disease(color)} in ${city ? `${city} from afar` : here}${sampling(dish)}`,
  },
  'share-knowledge': {
    name: 'Share Knowledge',
    aliases: ['share', 'give'],
    description: () =>
      'For an action, give or take the card of the city where you and a teammate both stand.',
    label: ({ card, giver, taker }) => `Give ${the(giver)}’s ${card} card to ${the(taker)}`,
  },
  'discover-cure': {
    name: 'Discover a Cure',
    aliases: ['cure', 'discover the cure'],
    description: ({ cureCards }) =>
      `For an action at a research station, spend ${counted(cureCards, 'city card')} of a color to cure its disease.`,
    label: ({ color, cards, samples }) =>
      `Cure ${disease(color)} with ${list(samples ? [...cards, '3 samples'] : cards)}`,
  },
  pass: {
    name: 'Pass',
    aliases: ['end turn'],
    description: () => 'Give up the rest of the turn’s actions.',
    label: () => 'Pass',
  },
  continue: {
    name: 'Continue',
    description: () => 'Once the actions are over, let the game take its next step.',
    label: () => 'Continue',
  },
  discard: {
    name: 'Discard',
    description: () => 'Only above the hand limit, and then at once. Playing an event will do too.',
    label: ({ card }) => `Discard ${theCard(card)}`,
  },
  'resolve-crisis': {
    name: 'Resolve a Crisis',
    aliases: ['resolve'],
    description: () => 'Of the cards that were drawn together, choose which comes first.',
    label: ({ card }) => `Resolve ${card} first`,
  },
} satisfies Entries;

export const steps: Partial<Phrasebook['steps']> = {
  draw: ({ draw }) => `Draw ${playerCards(draw)}`,
  crisis: () => 'Resolve the next crisis',
  epidemic: () => 'Resolve the epidemic',
  intensify: () => 'Intensify the epidemic',
  infect: ({ infection }) => `Reveal infection card ${infection.card} of ${infection.of}`,
  'quiet-night': () => 'Skip the Infect Cities step',
  'no-infection': () => 'End the Infect Cities step',
  mutation: () => 'Resolve the next mutation event',
};

export const notation: NotationWords = {
  postpositions: false,
  to: ['to'],
  from: ['from'],
  for: ['for'],
  with: ['with', 'using'],
  in: ['in', 'at'],
  fillers: [
    'a',
    'an',
    'and',
    'by',
    'card',
    'cards',
    'cube',
    'cubes',
    'disease',
    'play',
    'take',
    'the',
    'then',
  ],
  samples: ['samples', '3 samples'],
};
