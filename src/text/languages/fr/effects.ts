import type { RulesetId } from '../../../model/games.js';
import type { Protection } from '../../../model/effect.js';
import type { Outcome } from '../../../model/state.js';
import { capital, lower } from '../../phrasebook/intl.js';
import { isFlight } from '../../phrasebook/ids.js';
import { isPlayer, type WithNouns } from '../../phrasebook/noun.js';
import type { Effects, Scene, Victory } from '../../phrasebook/phrasebook.js';
import { au, bleu, bleue, bleus, counted, cubes, de, e, laCarte, le, Le, à } from './grammar.js';

const WON: Readonly<Record<Victory, string>> = {
  cures: 'La partie est gagnée\u00a0: tous les remèdes sont découverts.',
  mutation: 'La partie est gagnée\u00a0: quatre remèdes sont découverts, et la mutation est vaincue.',
  superbug:
    'La partie est gagnée\u00a0: les cinq remèdes sont découverts, et la superbactérie est éradiquée.',
  untouched:
    'La partie est gagnée\u00a0: le paquet Joueur est épuisé, mais aucune maladie sans remède n’est jamais apparue.',
};

export function ending(outcome: WithNouns<Outcome<RulesetId>>, { victory }: Scene): string {
  if (outcome.result === 'won') return WON[victory];
  return {
    outbreaks: 'La partie est perdue\u00a0: il y a eu trop d’éclosions.',
    cubes: `La partie est perdue\u00a0: il manque des cubes${outcome.color ? ` ${bleus(outcome.color)}` : ''}.`,
    'player-deck': 'La partie est perdue\u00a0: le paquet Joueur est épuisé.',
    'infection-rate': 'La partie est perdue\u00a0: la vitesse de propagation a atteint le bout de sa piste.',
  }[outcome.reason];
}

/** Why a city gains no cube, where no card or player is the cause. */
const SPARED: { readonly [P in Protection]?: string } = {
  eradicated: 'la maladie est éradiquée',
  'already-broke-out': 'une éclosion y a déjà eu lieu',
  'already-reached': 'cette réaction en chaîne y est déjà passée',
};

export const effects: Partial<Effects> = {
  'turn-began': ({ number, player, actions }) =>
    `Tour ${number}\u00a0: ${le(player)} a ${counted(actions, 'action')}.`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${Le(player)} fait une action\u00a0; il lui en reste ${left}.`
      : `${Le(player)} fait sa dernière action.`,
  'actions-passed': ({ player, count }) => `${Le(player)} renonce à ${counted(count, 'action')}.`,
  'actions-gained': ({ player, count }) => `${Le(player)} gagne ${counted(count, 'action')}.`,
  'pawn-moved': ({ player, from, to, by }, { name }) => {
    const route = `${de(from)} ${à(to)}`;
    if (by !== 'dispatch' && by !== 'drive' && !isFlight(by))
      return `${Le(player)} va ${route} (${name(by)}).`;
    if (by !== 'dispatch')
      return `${Le(player)} va ${route} ${by === 'airlift' ? 'par' : 'en'} ${lower(name(by))}.`;
    return player.kind === 'person'
      ? `On dépêche ${player} ${route}.`
      : `${Le(player)} est dépêché${e(player)} ${route}.`;
  },
  'card-drawn': ({ player, card }) => `${Le(player)} pioche ${laCarte(card)}.`,
  'card-discarded': ({ player, card, reason }) =>
    `${Le(player)} ${reason === 'spent' ? 'utilise' : 'défausse'} ${laCarte(card)}.`,
  'card-shared': ({ card, giver, taker }) => `${Le(giver)} donne ${laCarte(card)} ${au(taker)}.`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${Le(player)} joue sa carte réservée, ${card}, qui quitte le jeu.`
      : `${Le(player)} joue ${laCarte(card)}.`,
  'station-built': ({ city, from }) =>
    from
      ? `La station de recherche ${de(from)} est déplacée ${à(city)}.`
      : `Une station de recherche est construite ${à(city)}.`,
  'cube-placed': ({ city, color, source }) =>
    source.id === city.id
      ? `${city} reçoit un cube ${bleu(color)}.`
      : `Un cube ${bleu(color)} se propage ${de(source)} ${à(city)}.`,
  'cube-prevented': ({ city, color, by }, { holder }) => {
    const why = SPARED[by];
    if (!why) {
      const means = holder(by);
      if (isPlayer(means)) return `${Le(means)} protège ${city} de la maladie ${bleue(color)}.`;
      return `${means}\u00a0: la maladie ${bleue(color)} épargne ${city}.`;
    }
    return `${city} ne reçoit pas de cube ${bleu(color)}\u00a0: ${why}.`;
  },
  'cubes-removed': ({ city, color, count, by }, { current, holder, acting }) => {
    const removed = `${cubes(count, color)} ${de(city)}`;
    if (by === 'treat') return `${acting ? Le(current) : 'L’intervention'} retire ${removed}.`;
    if (by === 'field-operative') return `${Le(current)} prélève ${removed}.`;
    const means = holder(by);
    if (by === 'medic' || by === 'containment-specialist')
      return `Sans dépenser d’action, ${le(means)} retire ${removed}.`;
    if (means.kind === 'other') return `On retire ${removed} (${means}).`;
    return `${isPlayer(means) ? Le(means) : capital(laCarte(means))} retire ${removed}.`;
  },
  'cubes-lost': ({ color, count }) => `La réserve perd définitivement ${cubes(count, color)}.`,
  outbreak: ({ city, color, parent, count }) =>
    `Éclosion ${count}\u00a0: la maladie ${bleue(color)} éclot ${à(city)}${parent ? `, en chaîne depuis ${parent}` : ''}\u00a0!`,
  'cure-discovered': ({ player, color }) =>
    `${Le(player)} découvre le remède de la maladie ${bleue(color)}\u00a0!`,
  'disease-eradicated': ({ color }) => `La maladie ${bleue(color)} est éradiquée\u00a0!`,
  epidemic: ({ count, rate }) => `Épidémie ${count}\u00a0! La vitesse de propagation est de ${rate}.`,
  'infection-card-drawn': ({ city, from }) =>
    `La carte Propagation du ${from === 'top' ? 'dessus' : 'dessous'} est ${city}.`,
  intensified: ({ count }) =>
    `Intensification\u00a0: la défausse Propagation (${counted(count, 'carte')}) est mélangée et posée sur le paquet.`,
  'infection-deck-reshuffled': ({ count }) =>
    `Le paquet Propagation est vide\u00a0: sa défausse (${counted(count, 'carte')}) est mélangée pour le reformer.`,
  'crisis-began': ({ card, ongoing, delayed }) => {
    if (card.kind === 'mutation') return `${card}\u00a0!`;
    if (card.kind === 'emergency') {
      return `Urgence\u00a0: ${card}\u00a0!${ongoing ? ' Elle dure jusqu’à la prochaine urgence.' : delayed ? ' Elle attend la prochaine éclosion.' : ''}`;
    }
    return `Crise\u00a0: ${card}\u00a0!${ongoing ? ' Elle dure jusqu’à la prochaine crise.' : ''}`;
  },
  'crisis-ended': ({ card }) => `${card.kind === 'emergency' ? 'L’urgence' : 'La crise'} ${card} prend fin.`,
  'game-ended': ({ outcome }, scene) => ending(outcome, scene),
  'card-recovered': ({ player, card }) => `${Le(player)} prend ${laCarte(card)} dans la défausse Joueur.`,
};
