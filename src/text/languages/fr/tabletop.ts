import type { Need } from '../../../model/need.js';
import { capital } from '../../phrasebook/intl.js';
import type { Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { counted, laCarte, le, Le } from './grammar.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'une carte Joueur de ce jeu',
  'top-infection-card': 'une carte Propagation qui peut sortir maintenant',
  'bottom-infection-card': 'une carte Propagation qui peut sortir maintenant',
  strain: 'l’une des couleurs qui ont le plus de cubes',
};

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `Quelle carte a reçue ${le(player)}\u00a0?` : 'Quelle carte Joueur est sortie\u00a0?',
  'top-infection-card': () => 'Quelle carte Propagation était sur le dessus du paquet\u00a0?',
  'bottom-infection-card': () => 'Quelle carte Propagation était sous le paquet\u00a0?',
  strain: () =>
    'Ces couleurs ont autant de cubes. Tirez au sort\u00a0: laquelle devient la souche virulente\u00a0?',
};

export const impossible: Impossibilities = {
  'not-in-deck': ({ found, kind }) => `${found} n’est pas ${WANTED[kind]}`,
  'left-over': ({ found }) => `${found} est en trop\u00a0: aucune autre carte ne sort`,
  'in-hand': ({ card, player }) => `${Le(player)} a déjà ${laCarte(card)}`,
  'in-player-discard': ({ card }) => `${capital(laCarte(card))} est dans la défausse Joueur`,
  'in-infection-discard': ({ card }) => `${capital(laCarte(card))} est dans la défausse Propagation`,
  'out-of-game': ({ card }) => `${capital(laCarte(card))} a quitté le jeu`,
  'already-drawn': ({ card }) => `${capital(laCarte(card))} est déjà sortie`,
  'not-on-top': ({ card, count }) =>
    `${capital(laCarte(card))} se trouve sous au moins ${counted(count, 'autre', 'carte')} Propagation`,
  'not-at-bottom': ({ card, count }) =>
    `${capital(laCarte(card))} se trouve sur au moins ${counted(count, 'autre', 'carte')} Propagation`,
  'not-in-this-pile': ({ card, count }) =>
    `${capital(laCarte(card))} ne peut pas encore sortir\u00a0: la pile du dessus n’en contient plus de ce type, et il lui reste ${counted(count, 'carte')}`,
  'none-left': ({ card }) =>
    `${capital(laCarte(card))} ne peut pas sortir\u00a0: toutes les cartes de ce type sont déjà sorties`,
  'not-dealt': ({ card }) => `${capital(laCarte(card))} ne fait jamais partie d’une main de départ`,
};
