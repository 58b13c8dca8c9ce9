import type { OptionPhrases, Phrasebook } from '../../phrasebook/phrasebook.js';

export const parts: Partial<Phrasebook['parts']> = {
  type: 'Que faites-vous\u00a0?',
  pawn: 'Quel pion\u00a0?',
  giver: 'Qui donne la carte\u00a0?',
  taker: 'Qui reçoit la carte\u00a0?',
  player: 'Quel joueur\u00a0?',
  color: 'Quelle maladie\u00a0?',
  role: 'Quel rôle\u00a0?',
  samples: 'Utiliser des échantillons\u00a0?',
  to: 'Vers quelle ville\u00a0?',
  city: 'Quelle ville\u00a0?',
  from: 'Depuis où\u00a0?',
  'build-station.from': 'Quelle station de recherche déplacer\u00a0?',
  'government-grant.from': 'Quelle station de recherche déplacer\u00a0?',
  card: 'Quelle carte\u00a0?',
  cards: 'Quelle carte pour le remède\u00a0?',
  order: 'Quelle carte sortira ensuite\u00a0?',
  cubes: 'Quel cube\u00a0?',
};

export const options: Partial<OptionPhrases> = {
  withSamples: 'Avec 3 échantillons',
  withoutSamples: 'Avec des cartes seulement',
  newStation: 'Depuis la réserve',
  noMoreCards: 'Pas d’autre carte',
  none: 'Aucun choix',
  enough: 'Pas d’autre cube',
};
