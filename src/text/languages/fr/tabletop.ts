import type { Need } from '../../../model/need.js';
import { capital } from '../../phrasebook/intl.js';
import type { EntryPhrases, FieldNames, Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { counted, du, laCarte, le, Le } from './grammar.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'une carte Joueur de ce jeu',
  'top-infection-card': 'une carte Propagation qui peut sortir maintenant',
  'bottom-infection-card': 'une carte Propagation qui peut sortir maintenant',
  'sequence-card': 'une carte Séquence de ce jeu',
  strain: 'l’une des couleurs qui ont le plus de cubes',
};

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `Quelle carte a reçue ${le(player)}\u00a0?` : 'Quelle carte Joueur est sortie\u00a0?',
  'top-infection-card': () => 'Quelle carte Propagation était sur le dessus du paquet\u00a0?',
  'bottom-infection-card': () => 'Quelle carte Propagation était sous le paquet\u00a0?',
  'sequence-card': () => 'Quelle carte Séquence est sortie\u00a0?',
  strain: () =>
    'Ces couleurs ont le plus de cubes, à égalité. Tirez au sort\u00a0: laquelle devient la souche virulente\u00a0?',
};

export const impossible: Impossibilities = {
  'not-in-deck': ({ found, kind }) => `${found} n’est pas ${WANTED[kind]}`,
  'left-over': ({ found }) => `${found} est en trop\u00a0: aucune autre carte ne sort`,
  'in-hand': ({ card, player }) => `${Le(player)} a déjà ${laCarte(card)}`,
  'in-player-discard': ({ card }) => `${capital(laCarte(card))} est dans la défausse Joueur`,
  'in-infection-discard': ({ card }) => `${capital(laCarte(card))} est dans la défausse Propagation`,
  'out-of-game': ({ card }) => `${capital(laCarte(card))} a quitté le jeu`,
  'already-drawn': ({ card }) => `${capital(laCarte(card))} est déjà sortie`,
  'still-in-deck': ({ card }) => `${capital(laCarte(card))} est encore dans le paquet`,
  'not-on-top': ({ card, count }) =>
    `${capital(laCarte(card))} se trouve sous au moins ${counted(count, 'autre', 'carte')} Propagation`,
  'not-at-bottom': ({ card, count }) =>
    `${capital(laCarte(card))} se trouve sur au moins ${counted(count, 'autre', 'carte')} Propagation`,
  'not-in-this-pile': ({ card, count }) =>
    `${capital(laCarte(card))} ne peut pas encore sortir\u00a0: la pile du dessus n’en contient plus de ce type, et il lui reste ${counted(count, 'carte')}`,
  'none-left': ({ card }) =>
    `${capital(laCarte(card))} ne peut pas sortir\u00a0: toutes les cartes de ce type sont déjà sorties`,
  'another-is-next': ({ card }) => `On sait que la prochaine est ${laCarte(card)}`,
  'not-discarded': ({ card, count }) =>
    `${capital(laCarte(card))} ne peut pas être défaussée\u00a0: la mise en place ne prend que des cartes Ville, et au plus ${count} d’une couleur`,
  'not-dealt': ({ card }) => `${capital(laCarte(card))} ne fait jamais partie d’une main de départ`,
};

export const entries: EntryPhrases = {
  setup: 'Mise en place',
  'starting-hand': 'Main de départ',
  draw: 'Pioche',
  infect: 'Propagation',
  look: (role) => `Coup d’œil ${du(role)}`,
  cubes: (count) => counted(count, 'cube'),
  correction: 'Correction',
  unchanged: 'aucun changement',
  becomes: (from, to) => `${from} → ${to}`,
  changes: (changes) => changes.join('\u00a0; '),
  yes: 'oui',
  no: 'non',
  pile: (depth) => `Pile ${depth} depuis le dessus`,
  layer: (depth) => `Couche ${depth} depuis le dessus`,
  onTop: 'Sur le paquet',
  shuffled: 'Le paquet Propagation a été mélangé',
  infected: 'Propagation',
  bottom: 'Piochée par-dessous',
  forecast: 'Prochaines cartes Propagation',
  setAside: 'Mise de côté',
  returned: 'Remise dans la défausse',
  rateSteps: 'Cases de plus sur la piste de propagation',
  playerCards: 'Cartes Joueur piochées',
  nextPlayerCards: 'Prochaines cartes Joueur',
  other: 'autre carte',
  usual: 'selon la piste',
  cardsPerDraw: 'Cartes par pioche',
  inTurn: (turn, entry) => `«\u00a0${entry}\u00a0» au tour ${turn}`,
  numbered: (index, entry) => `L’entrée ${index}, «\u00a0${entry}\u00a0»,`,
  conflict: (entry, why) => `${entry} ne convient pas. ${why}.`,
  incomplete: 'Il y manque une carte',
  overtaken: (part) => `Ceci n’est plus comme au moment de la correction\u00a0: ${part}`,
  closed: 'La partie est alors finie, ou une carte attend encore un choix',
  contradiction: (part) => `Ceci contredirait le reste de la table\u00a0: ${part}`,
  miscounted: 'Les piles du paquet Joueur ne correspondraient pas aux cartes qui restent',
};

export const fields: FieldNames = {
  actionsLeft: 'Actions restantes',
  player: 'À qui le tour',
  number: 'Tour',
  phase: 'Étape du tour',
  action: 'Actions',
  intensify: 'Intensification',
  infected: 'Cartes Propagation retournées',
  role: 'Rôle',
  city: 'Pion',
  players: 'Joueurs',
  cubes: 'Cubes',
  diseases: 'Maladie',
  stations: 'Station de recherche',
  size: 'Cartes',
  crises: 'Crises',
  events: 'Évènements',
  difficulty: 'Difficulté',
  variant: 'Variante',
  outcome: 'Partie finie',
  bonus: 'Cartes Bonus',
  doses: 'Doses de vaccin',
  factories: 'Doses dans l’usine',
  quarantines: 'Marqueur de quarantaine',
  markers: 'Marqueurs de quarantaine en jeu',
  tested: 'Testée',
  card: 'Carte',
  discard: 'Défaussée',
  neverPlaced: 'Jamais sur le plateau',
  purpleWaits: 'Cube à côté du laboratoire',
  retired: 'Rôle hors du jeu',
  knownPlayerCards: 'Prochaines cartes Joueur',
  color: 'Maladie',
  cards: 'Cartes',
  delayed: 'En attente d’une éclosion',
};
