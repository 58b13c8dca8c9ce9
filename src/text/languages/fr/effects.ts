import type { Outcome } from '../../../model/state.js';
import type { RulesetId } from '../../../model/vocabulary.js';
import type { Effects } from '../../phrasebook.js';
import { au, bleu, bleue, counted, cubes, de, e, laCarte, Le, le, list, à } from './grammar.js';
import { name } from './names.js';

export function ending(outcome: Outcome<RulesetId>): string {
  if (outcome.result === 'won') return 'La partie est gagnée\u00a0: tous les remèdes sont découverts.';
  return {
    outbreaks: 'La partie est perdue\u00a0: il y a eu trop d’éclosions.',
    cubes: `La partie est perdue\u00a0: il manque des cubes${outcome.color ? ` ${bleu(outcome.color)}s` : ''}.`,
    'player-deck': 'La partie est perdue\u00a0: le paquet Joueur est épuisé.',
    'infection-rate': 'La partie est perdue\u00a0: la vitesse de propagation a atteint le bout de sa piste.',
  }[outcome.reason];
}

export const effects: Effects = {
  'turn-began': ({ number, player, actions }) =>
    `Tour ${number}\u00a0: ${le(player)} a ${counted(actions, 'action')}.`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${Le(player)} fait une action\u00a0; il lui en reste ${left}.`
      : `${Le(player)} fait sa dernière action.`,
  'actions-passed': ({ player, count }) => `${Le(player)} renonce à ${counted(count, 'action')}.`,
  'actions-gained': ({ player, count }) => `${Le(player)} gagne ${counted(count, 'action')}.`,
  'pawn-moved': ({ player, from, to, by }) => {
    const route = `${de(from)} ${à(to)}`;
    if (by === 'dispatch') return `${Le(player)} est dépêché${e(player)} ${route}.`;
    return `${Le(player)} va ${route} ${by === 'airlift' ? 'par' : 'en'} ${name(by).toLowerCase()}.`;
  },
  'card-drawn': ({ player, card }) => `${Le(player)} pioche ${laCarte(card)}.`,
  'card-discarded': ({ player, card, reason }) =>
    `${Le(player)} ${reason === 'spent' ? 'utilise' : 'défausse'} ${laCarte(card)}.`,
  'card-shared': ({ card, giver, taker }) => `${Le(giver)} donne ${laCarte(card)} ${au(taker)}.`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${Le(player)} joue sa carte réservée, ${name(card)}, qui quitte le jeu.`
      : `${Le(player)} joue ${laCarte(card)}.`,
  'event-stored': ({ player, card }) => `${Le(player)} réserve ${laCarte(card)} pour plus tard.`,
  'station-built': ({ city, from }) =>
    from
      ? `La station de recherche ${de(from)} est déplacée ${à(city)}.`
      : `Une station de recherche est construite ${à(city)}.`,
  'cube-placed': ({ city, color, source }) =>
    source === city
      ? `${name(city)} reçoit un cube ${bleu(color)}.`
      : `Un cube ${bleu(color)} se propage ${de(source)} ${à(city)}.`,
  'cube-prevented': ({ city, color, by }) => {
    if (by === 'medic' || by === 'quarantine-specialist') {
      return `${Le(by)} protège ${name(city)} de la maladie ${bleue(color)}.`;
    }
    const why = {
      eradicated: 'la maladie est éradiquée',
      'already-broke-out': 'une éclosion y a déjà eu lieu',
      'already-reached': 'cette réaction en chaîne y est déjà passée',
    }[by];
    return `${name(city)} ne reçoit pas de cube ${bleu(color)}\u00a0: ${why}.`;
  },
  'cubes-removed': ({ city, color, count, by }, { current }) => {
    const means = {
      treat: `${Le(current)} retire`,
      medic: 'Sans action, le Médecin retire',
      'remote-treatment': 'Le Traitement à distance retire',
    };
    return `${means[by]} ${cubes(count, color)} ${de(city)}.`;
  },
  'cubes-lost': ({ color, count }) => `La réserve perd définitivement ${cubes(count, color)}.`,
  outbreak: ({ city, color, parent, count }) =>
    `Éclosion ${count}\u00a0: la maladie ${bleue(color)} éclot ${à(city)}${parent ? `, en chaîne depuis ${name(parent)}` : ''}\u00a0!`,
  'cure-discovered': ({ player, color }) =>
    `${Le(player)} découvre le remède de la maladie ${bleue(color)}\u00a0!`,
  'disease-eradicated': ({ color }) => `La maladie ${bleue(color)} est éradiquée\u00a0!`,
  epidemic: ({ count, rate }) => `Épidémie ${count}\u00a0! La vitesse de propagation est de ${rate}.`,
  'infection-card-drawn': ({ city, from }) =>
    `La carte Propagation du ${from === 'top' ? 'dessus' : 'dessous'} est ${name(city)}.`,
  intensified: ({ count }) =>
    `Intensification\u00a0: la défausse Propagation (${counted(count, 'carte')}) est mélangée et posée sur le paquet.`,
  'infection-deck-reshuffled': ({ count }) =>
    `Le paquet Propagation est vide\u00a0: sa défausse (${counted(count, 'carte')}) est mélangée pour le reformer.`,
  'infection-card-removed': ({ city }) => `La carte Propagation ${de(city)} quitte le jeu.`,
  'infection-skipped': () => 'La nuit est tranquille\u00a0: aucune ville n’est infectée.',
  'infection-step-added': () => 'Ce tour compte une étape de propagation de plus.',
  'forecast-shown': ({ cards }) => `La Prévision révèle, de haut en bas\u00a0: ${list(cards)}.`,
  'forecast-arranged': ({ player, order }) =>
    `${Le(player)} fixe le nouvel ordre, de haut en bas\u00a0: ${list(order)}.`,
  'crisis-began': ({ card, ongoing }) =>
    `Crise\u00a0: ${name(card)}\u00a0!${ongoing ? ' Elle dure jusqu’à la prochaine crise.' : ''}`,
  'crisis-ended': ({ card }) => `La crise ${name(card)} prend fin.`,
  'game-ended': ({ outcome }) => ending(outcome),
};
