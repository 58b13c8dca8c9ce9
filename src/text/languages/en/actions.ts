import { capital } from '../../intl.js';
import type { NotationWords, Phrasebook } from '../../phrasebook.js';
import type { SharedActions } from '../../source.js';
import { build, disease, fly, list, the, theCard } from './grammar.js';

export const actions: SharedActions = {
  drive: {
    name: 'Drive / Ferry',
    aliases: ['ferry', 'go', 'move'],
    label: ({ to, pawn }) => (pawn ? `Drive ${the(pawn)} to ${to}` : `Drive to ${to}`),
  },
  'direct-flight': {
    name: 'Direct Flight',
    aliases: ['direct'],
    label: ({ to, pawn }) => fly('direct', to, pawn),
  },
  'charter-flight': {
    name: 'Charter Flight',
    aliases: ['charter'],
    label: ({ to, pawn }) => fly('charter', to, pawn),
  },
  'shuttle-flight': {
    name: 'Shuttle Flight',
    aliases: ['shuttle'],
    label: ({ to, pawn }) => fly('shuttle', to, pawn),
  },
  'build-station': {
    name: 'Build a Research Station',
    aliases: ['build', 'build a station', 'build research station'],
    label: ({ from }, { here }) => capital(build(here, from)),
  },
  treat: {
    name: 'Treat Disease',
    aliases: ['treat a disease'],
    label: ({ color }, { here }) => `Treat ${disease(color)} in ${here}`,
  },
  'share-knowledge': {
    name: 'Share Knowledge',
    aliases: ['share', 'give'],
    label: ({ card, giver, taker }) => `Give ${the(giver)}’s ${card} card to ${the(taker)}`,
  },
  'discover-cure': {
    name: 'Discover a Cure',
    aliases: ['cure', 'discover the cure'],
    label: ({ color, cards }) => `Cure ${disease(color)} with ${list(cards)}`,
  },
  pass: {
    name: 'Pass',
    aliases: ['end turn'],
    label: () => 'Pass',
  },
  continue: {
    name: 'Continue',
    label: () => 'Continue',
  },
  discard: {
    name: 'Discard',
    label: ({ card }) => `Discard ${theCard(card)}`,
  },
  'resolve-crisis': {
    name: 'Resolve a Crisis',
    aliases: ['resolve'],
    label: ({ card }) => `Resolve ${card} first`,
  },
};

export const steps: Phrasebook['steps'] = {
  draw: () => 'Draw two player cards',
  crisis: () => 'Resolve the next crisis',
  epidemic: () => 'Resolve the epidemic',
  intensify: () => 'Intensify the epidemic',
  infect: ({ infection }) => `Reveal infection card ${infection.card} of ${infection.of}`,
  'quiet-night': () => 'Skip the Infect Cities step',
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
};
