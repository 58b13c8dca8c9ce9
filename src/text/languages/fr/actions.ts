import { capital } from '../../phrasebook/intl.js';
import type { NotationWords, Phrasebook } from '../../phrasebook/phrasebook.js';
import type { Entries } from '../../phrasebook/source.js';
import {
  au,
  bleu,
  bleue,
  build,
  counted,
  du,
  go,
  laCarte,
  list,
  playerCards,
  sampling,
  à,
} from './grammar.js';

export const actions: Entries = {
  drive: {
    name: 'Voiture',
    aliases: ['aller', 'conduire', 'ferry', 'transbordeur'],
    description: () => 'Pour une action, allez dans une ville voisine.',
    label: ({ to, pawn }) => go('voiture', to, pawn),
  },
  'direct-flight': {
    name: 'Vol direct',
    description: () => 'Pour une action, défaussez une carte Ville pour aller dans cette ville.',
    label: ({ to, pawn }) => go('vol direct', to, pawn),
  },
  'charter-flight': {
    name: 'Vol charteur',
    aliases: ['vol charter', 'vol nolisé'],
    description: () => 'Pour une action, défaussez la carte de votre ville pour aller n’importe où.',
    label: ({ to, pawn }) => go('vol charteur', to, pawn),
  },
  'shuttle-flight': {
    name: 'Navette',
    aliases: ['navette aérienne'],
    description: () => 'Pour une action, allez d’une station de recherche à une autre.',
    label: ({ to, pawn }) => go('navette', to, pawn),
  },
  'build-station': {
    name: 'Construire une station de recherche',
    aliases: ['construire'],
    description: ({ maxStations }) =>
      `Pour une action, défaussez la carte de votre ville pour y construire. S’il y en a déjà ${maxStations}, désignez celle à déplacer.`,
    label: ({ from }, { here }) => capital(build(here, from)),
  },
  treat: {
    name: 'Traiter une maladie',
    aliases: ['traiter'],
    description: () =>
      'Pour une action, retirez un cube de votre ville, ou tous ceux de sa couleur si le remède est découvert.',
    label: ({ color, city, dish }, { here }) =>
      `Traiter ${city ? 'à distance ' : ''}la maladie ${bleue(color)} ${à(city ?? here)}${sampling(dish)}`,
  },
  'share-knowledge': {
    name: 'Partager des connaissances',
    aliases: ['partager', 'donner', 'partage de connaissances'],
    description: () =>
      'Pour une action, donnez ou prenez la carte de la ville où vous vous trouvez avec un coéquipier.',
    label: ({ card, giver, taker }) => `Faire passer ${laCarte(card)} ${du(giver)} ${au(taker)}`,
  },
  'discover-cure': {
    name: 'Découvrir un remède',
    aliases: ['remède', 'guérir', 'découvrir le remède'],
    description: ({ cureCards }) =>
      `Pour une action, à une station de recherche, défaussez ${counted(cureCards, 'carte')} Ville d’une couleur pour en découvrir le remède.`,
    label: ({ color, cards, samples }) =>
      `Découvrir le remède ${bleu(color)} avec ${list(samples ? [...cards, '3 échantillons'] : cards)}`,
  },
  pass: {
    name: 'Passer',
    description: () => 'Renoncez aux actions qui restent pour ce tour.',
    label: () => 'Passer',
  },
  continue: {
    name: 'Continuer',
    description: () => 'Une fois les actions finies, faites passer la partie à l’étape suivante.',
    label: () => 'Continuer',
  },
  discard: {
    name: 'Défausser',
    description: () =>
      'Seulement avec trop de cartes en main, et aussitôt. Jouer un évènement convient aussi.',
    label: ({ card }) => `Défausser ${laCarte(card)}`,
  },
  'resolve-crisis': {
    name: 'Résoudre une crise',
    description: () => 'Parmi les cartes piochées ensemble, choisissez celle qui passe en premier.',
    label: ({ card }) => `Résoudre d’abord ${laCarte(card)}`,
  },
};

export const steps: Partial<Phrasebook['steps']> = {
  draw: ({ draw }) => `Piocher ${playerCards(draw)}`,
  crisis: () => 'Résoudre la crise suivante',
  epidemic: () => 'Résoudre l’épidémie',
  intensify: () => 'Intensifier l’épidémie',
  infect: ({ infection }) => `Retourner la carte Propagation ${infection.card} sur ${infection.of}`,
  'quiet-night': () => 'Sauter l’étape de propagation',
  'no-infection': () => 'Terminer l’étape de propagation',
  mutation: () => 'Résoudre l’évènement Mutation suivant',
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
  samples: ['échantillons', '3 échantillons'],
};
