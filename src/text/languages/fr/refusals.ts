import { LONGEST_LIST } from '../../../model/action-fields.js';
import type { Expected } from '../../../model/refusal.js';
import { capital } from '../../phrasebook/intl.js';
import type { Refusals } from '../../phrasebook/phrasebook.js';
import { au, bleu, bleue, bleus, counted, de, du, e, laCarte, le, Le, à } from './grammar.js';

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
  role: 'un rôle de ce jeu',
  dish: 'une boîte du laboratoire',
  line: 'une ligne de recherche',
  'lab-place': 'une boîte ou une ligne de recherche',
  'move-type': 'un moyen de transport',
  count: 'un nombre possible',
  true: 'la valeur true',
};

const PARTS = { color: 'de couleur', city: 'de ville', dish: 'de boîte' };

export const refusals: Partial<Refusals> = {
  'malformed-action': ({ path, expected, found }) => {
    if (expected === 'nothing') return `Cette action n’a pas de champ «\u00a0${path}\u00a0»`;
    const subject = path ? `Le champ «\u00a0${path}\u00a0»` : 'Une action';
    return `${subject} doit être ${EXPECTED[expected]}, ${found === null ? 'mais la valeur manque' : `et non ${found}`}`;
  },
  'not-in-ruleset': ({ action }) => `«\u00a0${action}\u00a0» n’existe pas dans ce jeu`,
  'not-a-city-card': ({ card }) => `${card} n’est pas une carte Ville, or il en faut une ici`,
  'game-over': () => 'La partie est terminée',
  'no-seat': () => 'Seuls les joueurs de cette partie peuvent agir',
  'wrong-seat': ({ player }) => `C’est ${au(player)} de le faire`,
  'must-discard': ({ player, count }) => `${Le(player)} doit d’abord défausser ${counted(count, 'carte')}`,
  'must-choose-crisis': ({ player }) => `${Le(player)} doit d’abord choisir la carte à résoudre en premier`,
  'actions-remain': ({ player, count }) =>
    `${Le(player)} a encore ${counted(count, 'action')}\u00a0: il faut agir ou passer`,
  'no-actions-left': ({ player }) => `${Le(player)} n’a plus d’action pour ce tour`,
  'no-discard-due': () => 'On ne défausse que lorsqu’on a trop de cartes en main',
  'no-crisis-choice': () => 'Il n’y a pas de cartes piochées entre lesquelles choisir',
  'event-inside-epidemic': ({ card }) => `On ne peut pas jouer ${laCarte(card)} au milieu d’une épidémie`,
  'event-inside-infect-step': ({ card }) =>
    `On ne peut pas jouer ${laCarte(card)} au milieu d’une étape de propagation`,
  'card-not-held': ({ player, card }) => `${Le(player)} n’a pas ${laCarte(card)} en main`,
  'card-not-offered': ({ player, card }) => `${Le(player)} n’a pas proposé ${laCarte(card)}`,
  'event-not-held': ({ card }) => `Personne n’a ${laCarte(card)}`,
  'role-required': ({ role }) => `Seul${e(role)} ${le(role)} peut le faire`,
  'already-there': ({ player, city }) => `${Le(player)} est déjà ${à(city)}`,
  'not-linked': ({ from, to }) => `Aucune liaison ne relie ${from} ${à(to)}`,
  'no-station': ({ city }) => `Il n’y a pas de station de recherche ${à(city)}`,
  'station-exists': ({ city }) => `Il y a déjà une station de recherche ${à(city)}`,
  'must-move-station': ({ count }) =>
    count === 1
      ? 'La seule station de recherche est construite\u00a0: on ne peut que la déplacer'
      : `Les ${count} stations de recherche sont construites\u00a0: il faut en choisir une à déplacer`,
  'stations-remain': ({ count }) =>
    `Il reste ${counted(count, 'station')} de recherche à construire\u00a0: on ne peut donc en déplacer aucune`,
  'no-cubes': ({ city, color }) => `Il n’y a aucun cube ${bleu(color)} ${à(city)}`,
  'share-with-self': () => 'Il faut deux joueurs différents pour partager des connaissances',
  'share-without-current-player': ({ player }) =>
    `${Le(player)}, dont c’est le tour, doit donner ou prendre la carte`,
  'not-together': ({ giver, taker }) => `${Le(giver)} et ${le(taker)} ne sont pas dans la même ville`,
  'card-must-match': ({ card, city }) =>
    `Ici, seule ${laCarte(city)} peut changer de main, pas ${laCarte(card)}`,
  'colors-differ': ({ card, city }) => `${capital(laCarte(card))} n’est pas de la couleur ${de(city)}`,
  'part-needed': ({ action, part }) => `«\u00a0${action}\u00a0» demande ici un choix ${PARTS[part]}`,
  'part-unwanted': ({ action, part }) => `«\u00a0${action}\u00a0» ne prend pas ${PARTS[part]} ici`,
  'teammate-required': ({ player }) => `Il faut désigner un coéquipier ${du(player)}, dont c’est le tour`,
  'out-of-reach': ({ city, player }) => `${city} est hors de portée ${du(player)}`,
  untreatable: ({ color }) => `La maladie ${bleue(color)} ne peut pas être traitée`,
  'player-deck-empty': () => 'Le paquet Joueur est vide',
  'wrong-cure-mix': ({ role, color }) =>
    `Ces cartes ne permettent pas ${au(role)} de découvrir le remède ${bleu(color)}`,
  'too-few-infected-cities': ({ count, color }) =>
    `Au moins ${count} des cartes doivent désigner des villes qui ont des cubes ${bleus(color)}`,
  'not-cured': ({ color }) => `La maladie ${bleue(color)} n’a pas encore de remède`,
  'already-cured': ({ color }) => `Le remède de la maladie ${bleue(color)} est déjà découvert`,
  'wrong-card-count': ({ color, count }) =>
    `Le remède de la maladie ${bleue(color)} demande exactement ${counted(count, 'carte')}`,
  'wrong-color': ({ card, color }) => `${capital(laCarte(card))} n’est pas une carte ${bleue(color)}`,
  'duplicate-card': ({ card }) => `${capital(laCarte(card))} est citée deux fois`,
  'not-in-player-discard': ({ card }) => `${capital(laCarte(card))} n’est pas dans la défausse Joueur`,
  'crisis-not-drawn': ({ card }) => `${card} n’est pas l’une des cartes à résoudre maintenant`,
  'power-used': ({ role }) => `${Le(role)} l’a déjà fait pendant ce tour`,
  'action-phase-over': ({ action }) =>
    `«\u00a0${action}\u00a0» n’est possible qu’avant de piocher les cartes Joueur du tour`,
  'already-in-force': ({ card }) => `${capital(laCarte(card))} est déjà en vigueur`,
};
