import { choiceIn, listIn, lower } from '../../phrasebook/intl.js';
import type { Decisions } from '../../phrasebook/phrasebook.js';
import type { TablePhrases } from '../../phrasebook/table.js';
import { ending } from './effects.js';
import { au, bleu, counted, cubes, de, du, laCarte, le, Le, list, playerCards, à } from './grammar.js';

export const decisions: Partial<Decisions> = {
  action: ({ player, count }) => `Il reste ${counted(count, 'action')} ${au(player)}.`,
  draw: ({ current, draw }) => `${Le(current)} va piocher ${playerCards(draw)}.`,
  crisis: () => 'La crise suivante va être résolue.',
  epidemic: () => 'Une épidémie va se déclarer.',
  intensify: () => 'L’épidémie va s’intensifier.',
  infect: ({ infection }) => `La carte Propagation ${infection.card} sur ${infection.of} va être retournée.`,
  'quiet-night': ({ name }) => `La carte ${name('one-quiet-night')} va faire sauter l’étape de propagation.`,
  discard: ({ player, count }) => `${Le(player)} doit défausser ${counted(count, 'carte')}.`,
  forecast: ({ player, cards }, { name }) =>
    `${Le(player)} doit ordonner ce que la carte ${name('forecast')} a révélé\u00a0: ${list(cards)}.`,
  'choose-crisis': ({ player, cards }) =>
    `${Le(player)} doit choisir la carte à résoudre en premier\u00a0: ${choiceIn('fr', cards)}.`,
  over: ({ outcome }, scene) => ending(outcome, scene),
  'no-infection': () => 'Cette étape de propagation n’a aucune carte à retourner.',
  mutation: () => 'L’évènement Mutation suivant va être résolu.',
  'choose-cube': ({ player, colors }, { here }) =>
    `${Le(player)} doit choisir le cube à retirer ${de(here)}\u00a0: ${choiceIn('fr', colors.map(bleu))}.`,
};

export const table: Partial<TablePhrases> = {
  field: (label, value) => `${label}\u00a0: ${value}`,
  items: (items) => items.join(', '),
  aside: (item, remark) => `${item} (${remark})`,
  outOf: (count, total) => `${count} sur ${total}`,
  number: String,
  turn: (number, player) => `Tour ${number}\u00a0: ${le(player)}`,
  cards: (count) => counted(count, 'carte'),
  cubes,
  disease: (status, supply) =>
    `${status.id === 'eradicated' ? 'maladie ' : ''}${lower(status)}, ${counted(supply, 'cube')} en réserve`,
  seat: (number) => `Joueur ${number}`,
  player: (number, who, city) => `Joueur ${number}\u00a0: ${who}, ${à(city)}`,
  pile: ({ size, epidemics, crises, bonus = 0 }, emergencies) => {
    const threats = [
      ...(epidemics > 0 ? [counted(epidemics, 'épidémie')] : []),
      ...(crises > 0 ? [counted(crises, emergencies ? 'urgence' : 'crise')] : []),
      ...(bonus > 0 ? [`${counted(bonus, 'carte')} Bonus`] : []),
    ];
    return `${counted(size, 'carte')} ${threats.length > 0 ? `dont ${listIn('fr', threats)}` : 'sans épidémie'}`;
  },
  none: 'vide',
  links: 'Villes voisines',
  stored: 'Évènement réservé',
  topPiles: 'Piles du dessus',
  knownLayers: 'Couches connues, de haut en bas',
  removed: 'Hors du jeu',
  crisis: 'Crise en cours',
  pastCrises: 'Crises passées',
  pending: 'Encore à résoudre',
  brokeOut: 'Éclosions de ce tour',
  infectSteps: 'Étapes de propagation restantes pour ce tour',
  color: lower,
  playerCard: laCarte,
  infectionCard: (city) => `la carte Propagation ${de(city)}`,
  challenges: 'Défis',
  undecided: 'pas encore connue',
  samples: 'Échantillons',
  pastMutations: 'Évènements Mutation passés',
  inForce: 'En vigueur',
  used: 'Pouvoirs utilisés pendant ce tour',
  treated: 'Traité pendant ce tour',
  until: (player) => `jusqu’au prochain tour ${du(player)}`,
};
