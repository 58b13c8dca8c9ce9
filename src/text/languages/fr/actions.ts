import type { AnyCity, AnyRole } from '../../../model/wide.js';
import { capital, listIn } from '../../intl.js';
import type { Actions, Steps } from '../../phrasebook.js';
import { au, bleu, bleue, de, laCarte, le, list, à } from './grammar.js';
import { name } from './names.js';

function go(means: string, to: AnyCity, pawn?: AnyRole): string {
  return `${pawn ? `Envoyer ${le(pawn)}` : 'Aller'} ${à(to)} en ${means}`;
}

function build(city: AnyCity, from?: AnyCity): string {
  return from
    ? `déplacer la station de recherche ${de(from)} ${à(city)}`
    : `construire une station de recherche ${à(city)}`;
}

export const actions: Actions = {
  drive: ({ to, pawn }) => go('voiture', to, pawn),
  'direct-flight': ({ to, pawn }) => go('vol direct', to, pawn),
  'charter-flight': ({ to, pawn }) => go('vol charteur', to, pawn),
  'shuttle-flight': ({ to, pawn }) => go('navette', to, pawn),
  dispatch: ({ pawn, to }) => `Dépêcher ${le(pawn)} ${à(to)}`,
  'operations-flight': ({ to, card }) => `Défausser ${laCarte(card)} pour aller ${à(to)} en vol de service`,
  'build-station': ({ from }, { here }) => capital(build(here, from)),
  treat: ({ color }, { here }) => `Traiter la maladie ${bleue(color)} ${à(here)}`,
  'share-knowledge': ({ card, giver, taker }, { current }) =>
    taker === current ? `Prendre ${laCarte(card)} ${au(giver)}` : `Donner ${laCarte(card)} ${au(taker)}`,
  'discover-cure': ({ color, cards }) => `Découvrir le remède ${bleu(color)} avec ${list(cards)}`,
  'store-event': ({ card }) => `Réserver ${laCarte(card)}`,
  pass: ({ type }) => name(type),
  continue: ({ type }) => name(type),
  discard: ({ card }) => `Défausser ${laCarte(card)}`,
  'resolve-crisis': ({ card }) => `Résoudre d’abord la crise ${name(card)}`,
  airlift: ({ type, pawn, to }) => `Jouer ${name(type)}\u00a0: envoyer ${le(pawn)} ${à(to)}`,
  'government-grant': ({ type, city, from }) => `Jouer ${name(type)}\u00a0: ${build(city, from)}`,
  'one-quiet-night': ({ type }) => `Jouer ${name(type)}`,
  'resilient-population': ({ type, city }) =>
    `Jouer ${name(type)}\u00a0: retirer du jeu la carte Propagation ${de(city)}`,
  forecast: ({ type }) => `Jouer ${name(type)}`,
  'arrange-forecast': ({ order }) => `Replacer les cartes, de haut en bas\u00a0: ${list(order)}`,
  'borrowed-time': ({ type }) => `Jouer ${name(type)}`,
  'remote-treatment': ({ type, cubes }) => {
    const removed = cubes.map(({ city, color }) => `un cube ${bleu(color)} ${de(city)}`);
    return `Jouer ${name(type)}\u00a0: retirer ${listIn('fr', removed)}`;
  },
};

export const steps: Steps = {
  draw: () => 'Piocher deux cartes Joueur',
  crisis: () => 'Résoudre la crise suivante',
  epidemic: () => 'Résoudre l’épidémie',
  intensify: () => 'Intensifier l’épidémie',
  infect: ({ infection }) => `Retourner la carte Propagation ${infection.card} sur ${infection.of}`,
  'quiet-night': () => 'Sauter l’étape de propagation',
};
