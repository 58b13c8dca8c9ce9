import { capital } from '../../intl.js';
import type { NotationWords, Phrasebook } from '../../phrasebook.js';
import type { SharedActions } from '../../source.js';
import { au, bleu, bleue, build, du, go, laCarte, list, à } from './grammar.js';

export const actions: SharedActions = {
  drive: {
    name: 'Voiture',
    aliases: ['aller', 'conduire', 'ferry', 'transbordeur'],
    label: ({ to, pawn }) => go('voiture', to, pawn),
  },
  'direct-flight': {
    name: 'Vol direct',
    label: ({ to, pawn }) => go('vol direct', to, pawn),
  },
  'charter-flight': {
    name: 'Vol charteur',
    aliases: ['vol charter', 'vol nolisé'],
    label: ({ to, pawn }) => go('vol charteur', to, pawn),
  },
  'shuttle-flight': {
    name: 'Navette',
    aliases: ['navette aérienne'],
    label: ({ to, pawn }) => go('navette', to, pawn),
  },
  'build-station': {
    name: 'Construire une station de recherche',
    aliases: ['construire'],
    label: ({ from }, { here }) => capital(build(here, from)),
  },
  treat: {
    name: 'Traiter une maladie',
    aliases: ['traiter'],
    label: ({ color }, { here }) => `Traiter la maladie ${bleue(color)} ${à(here)}`,
  },
  'share-knowledge': {
    name: 'Partager des connaissances',
    aliases: ['partager', 'donner', 'partage de connaissances'],
    label: ({ card, giver, taker }) => `Faire passer ${laCarte(card)} ${du(giver)} ${au(taker)}`,
  },
  'discover-cure': {
    name: 'Découvrir un remède',
    aliases: ['remède', 'guérir', 'découvrir le remède'],
    label: ({ color, cards }) => `Découvrir le remède ${bleu(color)} avec ${list(cards)}`,
  },
  pass: {
    name: 'Passer',
    label: ({ type }) => `${type}`,
  },
  continue: {
    name: 'Continuer',
    label: ({ type }) => `${type}`,
  },
  discard: {
    name: 'Défausser',
    label: ({ card }) => `Défausser ${laCarte(card)}`,
  },
  'resolve-crisis': {
    name: 'Résoudre une crise',
    label: ({ card }) => `Résoudre d’abord la crise ${card}`,
  },
};

export const steps: Phrasebook['steps'] = {
  draw: () => 'Piocher deux cartes Joueur',
  crisis: () => 'Résoudre la crise suivante',
  epidemic: () => 'Résoudre l’épidémie',
  intensify: () => 'Intensifier l’épidémie',
  infect: ({ infection }) => `Retourner la carte Propagation ${infection.card} sur ${infection.of}`,
  'quiet-night': () => 'Sauter l’étape de propagation',
};

export const notation: NotationWords = {
  postpositions: false,
  to: ['à', 'au', 'aux', 'vers'],
  from: ['de', 'du', 'des', 'd’', 'depuis'],
  for: ['pour'],
  with: ['avec'],
  in: ['à', 'au', 'aux', 'dans'],
  fillers: [
    'carte',
    'cartes',
    'cube',
    'cubes',
    'en',
    'et',
    'jouer',
    'l’',
    'la',
    'le',
    'les',
    'maladie',
    'par',
    'un',
    'une',
  ],
};
