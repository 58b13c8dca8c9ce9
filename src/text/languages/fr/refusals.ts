import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected, Reason } from '../../../model/refusal.js';
import { sayRefusal } from '../../entry.js';
import { capital } from '../../intl.js';
import type { Refusals } from '../../phrasebook.js';
import { au, bleu, bleue, counted, e, laCarte, Le, le, list, à } from './grammar.js';
import { name } from './names.js';

const EXPECTED: Readonly<Record<Exclude<Expected, 'nothing'>, string>> = {
  object: 'un objet',
  'action-type': 'un type d’action',
  city: 'une ville de ce jeu',
  color: 'une couleur de ce jeu',
  seat: 'une place à cette table',
  event: 'un évènement de ce jeu',
  card: 'une carte de ce jeu',
  crisis: 'une crise de ce jeu',
  list: `une liste de ${LONGEST_LIST} éléments au plus`,
};

const REFUSALS: Refusals = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `Cette action n’a pas de champ «\u00a0${path}\u00a0»`;
    const subject = path ? `Le champ «\u00a0${path}\u00a0»` : 'Une action';
    return `${subject} doit être ${EXPECTED[expected]}, ${found === null ? 'mais la valeur manque' : `et non ${found}`}`;
  },
  'not-in-ruleset': ({ action }) => `«\u00a0${name(action)}\u00a0» n’existe pas dans ce jeu`,
  'not-a-city-card': ({ card }) => `${name(card)} est un évènement, or il faut ici une carte Ville`,
  'game-over': () => 'La partie est terminée',
  'no-seat': () => 'Seuls les joueurs de cette partie peuvent agir',
  'wrong-seat': ({ role }) => `C’est ${au(role)} de le faire`,
  'must-discard': ({ role, count }) => `${Le(role)} doit d’abord défausser ${counted(count, 'carte')}`,
  'must-arrange-forecast': ({ role }) => `${Le(role)} doit d’abord ordonner les cartes de la Prévision`,
  'must-choose-crisis': ({ role }) => `${Le(role)} doit d’abord choisir la crise à résoudre en premier`,
  'actions-remain': ({ role, count }) =>
    `${Le(role)} a encore ${counted(count, 'action')}\u00a0: il faut agir ou passer`,
  'no-actions-left': ({ role }) => `${Le(role)} n’a plus d’action pour ce tour`,
  'no-discard-due': () => 'On ne défausse que lorsqu’on a trop de cartes en main',
  'no-forecast-open': () => 'Il n’y a aucune Prévision à ordonner',
  'no-crisis-choice': () => 'Il n’y a pas deux crises entre lesquelles choisir',
  'event-inside-epidemic': ({ card }) => `On ne peut pas jouer ${laCarte(card)} au milieu d’une épidémie`,
  'event-inside-infect-step': ({ card }) =>
    `On ne peut pas jouer ${laCarte(card)} au milieu d’une étape de propagation`,
  'card-not-held': ({ role, card }) => `${Le(role)} n’a pas ${laCarte(card)} en main`,
  'event-not-held': ({ card }) => `Personne n’a ${laCarte(card)}`,
  'role-required': ({ role }) => `Seul${e(role)} ${le(role)} peut le faire`,
  'already-there': ({ role, city }) => `${Le(role)} est déjà ${à(city)}`,
  'not-linked': ({ from, to }) => `Aucune ligne ne relie ${name(from)} ${à(to)}`,
  'flights-grounded': () => 'Les avions sont cloués au sol\u00a0: il n’y a ni vol direct ni vol charteur',
  'dispatcher-drives-only': () =>
    'Dans ce jeu, le Répartiteur déplace ses coéquipiers en voiture, pas en avion',
  'no-pawn-there': ({ city }) => `Il n’y a aucun autre pion ${à(city)}`,
  'flight-used': () => 'L’Expert aux opérations a déjà pris son vol de service pendant ce tour',
  'no-station': ({ city }) => `Il n’y a pas de station de recherche ${à(city)}`,
  'station-exists': ({ city }) => `Il y a déjà une station de recherche ${à(city)}`,
  'must-move-station': ({ count }) =>
    `Les ${count} stations de recherche sont construites\u00a0: il faut en choisir une à déplacer`,
  'stations-remain': ({ count }) =>
    `Il reste ${counted(count, 'station')} de recherche à construire\u00a0: on ne peut donc en déplacer aucune`,
  'no-cubes': ({ city, color }) => `Il n’y a aucun cube ${bleu(color)} ${à(city)}`,
  'only-one-cube': ({ city, color }) => `Il n’y a qu’un cube ${bleu(color)} ${à(city)}`,
  'board-empty': () => 'Il n’y a aucun cube sur le plateau',
  'wrong-cube-count': ({ count }) =>
    `Le Traitement à distance doit viser exactement ${counted(count, 'cube')}`,
  'share-with-self': () => 'Il faut deux joueurs différents pour partager des connaissances',
  'share-without-current-player': ({ role }) =>
    `${Le(role)}, dont c’est le tour, doit donner ou prendre la carte`,
  'not-together': ({ giver, taker }) => `${Le(giver)} et ${le(taker)} ne sont pas dans la même ville`,
  'card-must-match': ({ card, city }) =>
    `Ici, seule ${laCarte(city)} peut changer de main, pas ${laCarte(card)}`,
  'already-cured': ({ color }) => `Le remède de la maladie ${bleue(color)} est déjà découvert`,
  'wrong-card-count': ({ count }) => `Ce remède demande exactement ${counted(count, 'carte')}`,
  'wrong-color': ({ card, color }) => `${capital(laCarte(card))} n’est pas ${bleue(color)}`,
  'duplicate-card': ({ card }) => `${capital(laCarte(card))} est citée deux fois`,
  'event-already-stored': ({ card }) =>
    `${capital(laCarte(card))} est déjà réservée, et on ne peut en réserver qu’une`,
  'not-in-player-discard': ({ card }) => `${capital(laCarte(card))} n’est pas dans la défausse Joueur`,
  'not-in-infection-discard': ({ city }) =>
    `${capital(laCarte(city))} n’est pas dans la défausse Propagation`,
  'quiet-night-waiting': () => 'Une Nuit tranquille est déjà en attente',
  'infection-deck-empty': () => 'Le paquet Propagation est vide\u00a0: la Prévision n’aurait rien à révéler',
  'wrong-forecast-cards': ({ cards }) =>
    `L’ordre doit citer une fois chaque carte révélée\u00a0: ${list(cards)}`,
  'draw-has-passed': () => 'Le Sursis se joue avant de piocher les cartes Joueur du tour',
  'crisis-not-drawn': ({ card }) => `${name(card)} n’est pas l’une des deux crises piochées`,
};

export const refusal = (reason: Reason): string => sayRefusal(REFUSALS, reason);
