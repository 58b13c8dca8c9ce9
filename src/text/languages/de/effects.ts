import type { RulesetId } from '../../../model/games.js';
import type { Protection } from '../../../model/effect.js';
import type { Outcome } from '../../../model/state.js';
import { capital } from '../../phrasebook/intl.js';
import { isFlight } from '../../phrasebook/ids.js';
import { isPlayer, type WithNouns } from '../../phrasebook/noun.js';
import type { Effects, Scene, Victory } from '../../phrasebook/phrasebook.js';
import { actionCount, cards, colored, cubes, dem, Der, dieKarte, titled } from './grammar.js';

const WON: Readonly<Record<Victory, string>> = {
  cures: 'Das Spiel ist gewonnen: Alle Krankheiten sind geheilt.',
  mutation: 'Das Spiel ist gewonnen: Vier Krankheiten sind geheilt, und die Mutation ist besiegt.',
  superbug: 'Das Spiel ist gewonnen: Alle fünf Krankheiten sind geheilt, und der Superkeim ist ausgerottet.',
  untouched:
    'Das Spiel ist gewonnen: Der Spielerstapel ist aufgebraucht, aber keine ungeheilte Krankheit ist je aufgetreten.',
};

export function ending(outcome: WithNouns<Outcome<RulesetId>>, { victory }: Scene): string {
  if (outcome.result === 'won') return WON[victory];
  const which = outcome.color ? colored(outcome.color, 'en', 'Würfel') : 'Krankheitswürfel';
  return {
    outbreaks: 'Das Spiel ist verloren: Es gab zu viele Ausbrüche.',
    cubes: `Das Spiel ist verloren: Die ${which} sind ausgegangen.`,
    'player-deck': 'Das Spiel ist verloren: Der Spielerstapel ist aufgebraucht.',
    'infection-rate': 'Das Spiel ist verloren: Die Infektionsquote hat das Ende der Leiste erreicht.',
  }[outcome.reason];
}

/** Why a city gains no cube, where no card or player is the cause. */
const SPARED: { readonly [P in Protection]?: string } = {
  eradicated: 'Die Krankheit ist ausgerottet',
  'already-broke-out': 'Dort gab es bereits einen Ausbruch',
  'already-reached': 'Diese Kettenreaktion hat die Stadt bereits erreicht',
};

export const effects: Partial<Effects> = {
  'turn-began': ({ number, player, actions }) => `Zug ${number}: ${Der(player)} hat ${actionCount(actions)}.`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${Der(player)} führt eine Aktion aus und hat noch ${left} übrig.`
      : `${Der(player)} führt die letzte Aktion aus.`,
  'actions-passed': ({ player, count }) => `${Der(player)} verzichtet auf ${actionCount(count)}.`,
  'actions-gained': ({ player, count }) => `${Der(player)} erhält ${actionCount(count)} zusätzlich.`,
  'pawn-moved': ({ player, from, to, by }, { name }) => {
    const route = `von ${from} nach ${to}`;
    if (by === 'drive') return `${Der(player)} fährt ${route}.`;
    if (by === 'dispatch') return `${Der(player)} wird ${route} entsandt.`;
    return isFlight(by)
      ? `${Der(player)} fliegt per ${name(by)} ${route}.`
      : `${Der(player)} geht ${route} (${name(by)}).`;
  },
  'card-drawn': ({ player, card }) => `${Der(player)} zieht ${dieKarte(card)}.`,
  'card-discarded': ({ player, card, reason }) =>
    reason === 'spent'
      ? `${Der(player)} setzt ${dieKarte(card)} ein.`
      : `${Der(player)} wirft ${dieKarte(card)} ab.`,
  'card-shared': ({ card, giver, taker }) => `${Der(giver)} gibt ${dem(taker)} ${dieKarte(card)}.`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${Der(player)} spielt das reservierte Ereignis ${titled(card)}, das damit aus dem Spiel ist.`
      : `${Der(player)} spielt ${dieKarte(card)}.`,
  'station-built': ({ city, from }) =>
    from
      ? `Die Forschungsstation wird von ${from} nach ${city} verlegt.`
      : `In ${city} wird eine Forschungsstation gebaut.`,
  'cube-placed': ({ city, color, source }) =>
    source.id === city.id
      ? `${city} erhält einen ${colored(color, 'en', 'Würfel')}.`
      : `Von ${source} gelangt ein ${colored(color, 'er', 'Würfel')} nach ${city}.`,
  'cube-prevented': ({ city, color, by }, { holder }) => {
    const why = SPARED[by];
    if (!why) {
      const means = holder(by);
      if (isPlayer(means))
        return `${Der(means)} schützt ${city} vor der ${colored(color, 'en', 'Krankheit')}.`;
      return `${titled(means)} schützt ${city} vor der ${colored(color, 'en', 'Krankheit')}.`;
    }
    return `${city} erhält keinen ${colored(color, 'en', 'Würfel')}: ${why}.`;
  },
  'cubes-removed': ({ city, color, count, by }, { current, holder, acting }) => {
    const removed = `${cubes(count, color)} aus ${city}`;
    if (by === 'treat') return `${acting ? Der(current) : 'Der Einsatz'} entfernt ${removed}.`;
    if (by === 'field-operative') return `${Der(current)} nimmt ${removed}.`;
    const means = holder(by);
    const isFree = by === 'medic' || by === 'containment-specialist';
    return `${isPlayer(means) ? Der(means) : titled(means)} entfernt ${isFree ? 'ohne Aktion ' : ''}${removed}.`;
  },
  'cubes-lost': ({ color, count }) => `Der Vorrat verliert dauerhaft ${cubes(count, color)}.`,
  outbreak: ({ city, color, parent, count }) =>
    `Ausbruch ${count}: In ${city} bricht die ${colored(color, 'e', 'Krankheit')} aus${parent ? `, ausgelöst durch ${parent}` : ''}!`,
  'cure-discovered': ({ player, color }) =>
    `${Der(player)} entdeckt das Heilmittel gegen die ${colored(color, 'e', 'Krankheit')}!`,
  'disease-eradicated': ({ color }) => `Die ${colored(color, 'e', 'Krankheit')} ist ausgerottet!`,
  epidemic: ({ count, rate }) => `Die ${count}. Epidemie beginnt! Die Infektionsquote liegt bei ${rate}.`,
  'infection-card-drawn': ({ city, from }) =>
    `Die ${from === 'top' ? 'oberste' : 'unterste'} Infektionskarte ist ${city}.`,
  intensified: ({ count }) =>
    `Verschärfung: Der Infektionsablagestapel (${cards(count)}) wird gemischt und oben auf den Infektionsstapel gelegt.`,
  'infection-deck-reshuffled': ({ count }) =>
    `Der Infektionsstapel ist leer und wird aus dem Ablagestapel (${cards(count)}) neu gemischt.`,
  'crisis-began': ({ card, ongoing, delayed }) => {
    if (card.kind === 'mutation') return `${card}!`;
    if (card.kind === 'emergency') {
      return `Notfall: ${card}!${ongoing ? ' Er dauert bis zum nächsten Notfall an.' : delayed ? ' Er wirkt beim nächsten Ausbruch.' : ''}`;
    }
    return `Krise: ${card}!${ongoing ? ' Sie dauert bis zur nächsten Krise an.' : ''}`;
  },
  'crisis-ended': ({ card }) => `${capital(dieKarte(card))} gilt nicht mehr.`,
  'game-ended': ({ outcome }, scene) => ending(outcome, scene),
  'card-recovered': ({ player, card }) =>
    `${Der(player)} nimmt ${dieKarte(card)} aus dem Spielerablagestapel.`,
};
