import { choiceIn, listIn, lower } from '../../phrasebook/intl.js';
import type { Decisions } from '../../phrasebook/phrasebook.js';
import type { TablePhrases } from '../../phrasebook/table.js';
import { ending } from './effects.js';
import {
  actionCount,
  cards,
  colored,
  counted,
  der,
  Der,
  dieKarte,
  list,
  playerCards,
  titled,
} from './grammar.js';

export const decisions: Partial<Decisions> = {
  action: ({ player, count }) => `${Der(player)} hat noch ${actionCount(count)}.`,
  draw: ({ current, draw }) => `${Der(current)} zieht als Nächstes ${playerCards(draw)}.`,
  crisis: () => 'Als Nächstes wird eine weitere Krise abgehandelt.',
  epidemic: () => 'Als Nächstes wird eine Epidemie abgehandelt.',
  intensify: () => 'Als Nächstes verschärft sich die Epidemie.',
  infect: ({ infection }) =>
    `Als Nächstes wird Infektionskarte ${infection.card} von ${infection.of} aufgedeckt.`,
  'quiet-night': () => 'Als Nächstes wird die Infektionsphase dank der ruhigen Nacht übersprungen.',
  discard: ({ player, count }) => `${Der(player)} muss ${cards(count)} abwerfen.`,
  forecast: ({ player, cards }, { name }) =>
    `${Der(player)} muss die Karten von ${titled(name('forecast'))} ordnen: ${list(cards)}.`,
  'choose-crisis': ({ player, cards }) =>
    `${Der(player)} muss wählen, welche Karte zuerst kommt: ${choiceIn('de', cards.map(titled))}.`,
  over: ({ outcome }, scene) => ending(outcome, scene),
  'no-infection': () => 'In dieser Infektionsphase wird keine Karte aufgedeckt.',
  mutation: () => 'Als Nächstes wird ein weiteres Mutationsereignis abgehandelt.',
  'choose-cube': ({ player, colors }, { here }) =>
    `${Der(player)} muss wählen, welcher Würfel ${here} verlässt: ${choiceIn('de', colors.map(lower))}.`,
};

export const table: Partial<TablePhrases> = {
  field: (label, value) => `${label}: ${value}`,
  items: (items) => items.join(', '),
  aside: (item, remark) => `${item} (${remark})`,
  outOf: (count, total) => `${count} von ${total}`,
  number: String,
  turn: (number, player) => `Zug ${number}: ${player}`,
  cards,
  cubes: (count, color) => counted(count, colored(color, 'er', 'Würfel'), colored(color, 'e', 'Würfel')),
  disease: (status, supply) => `${lower(status)}, ${supply} Würfel im Vorrat`,
  seat: (number) => `Spieler ${number}`,
  player: (number, who, city) => `Spieler ${number}: ${who}, in ${city}`,
  pile: ({ size, epidemics, crises, bonus = 0 }, emergencies) => {
    const threats = [
      ...(epidemics > 0 ? [counted(epidemics, 'Epidemie', 'Epidemien')] : []),
      ...(crises > 0
        ? [emergencies ? counted(crises, 'Notfall', 'Notfällen') : counted(crises, 'Krise', 'Krisen')]
        : []),
      ...(bonus > 0 ? [counted(bonus, 'Bonuskarte', 'Bonuskarten')] : []),
    ];
    return `${cards(size)} ${threats.length > 0 ? `mit ${listIn('de', threats)}` : 'ohne Epidemie'}`;
  },
  none: 'keine',
  links: 'Verbunden mit',
  stored: 'Reserviertes Ereignis',
  topPiles: 'Oberste Teilstapel',
  knownLayers: 'Bekannte Schichten, von oben',
  removed: 'Aus dem Spiel',
  crisis: 'Andauernde Krise',
  pastCrises: 'Vergangene Krisen',
  pending: 'Noch abzuhandeln',
  brokeOut: 'Ausbrüche in diesem Zug',
  infectSteps: 'Verbleibende Infektionsphasen in diesem Zug',
  color: lower,
  playerCard: dieKarte,
  infectionCard: (city) => `die Infektionskarte ${city}`,
  challenges: 'Herausforderungen',
  undecided: 'noch offen',
  samples: 'Proben',
  pastMutations: 'Vergangene Mutationsereignisse',
  inForce: 'In Kraft',
  used: 'In diesem Zug genutzte Fähigkeiten',
  treated: 'In diesem Zug behandelt',
  until: (player) => `bis ${der(player)} wieder am Zug ist`,
};
