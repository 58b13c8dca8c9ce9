import { capital } from '../../phrasebook/intl.js';
import type { NotationWords, Phrasebook } from '../../phrasebook/phrasebook.js';
import type { Entries } from '../../phrasebook/source.js';
import {
  build,
  colored,
  counted,
  den,
  Den,
  dieKarte,
  fly,
  list,
  playerCards,
  sampling,
  titled,
  vom,
} from './grammar.js';

export const actions: Entries = {
  drive: {
    name: 'Fahren/Fähre',
    aliases: ['fahren', 'Fähre', 'fahre', 'gehen', 'gehe', 'bewegen', 'Auto'],
    description: () => 'Gehe für eine Aktion in eine Nachbarstadt.',
    label: ({ to, pawn }) => `${pawn ? `${Den(pawn)} nach` : 'Nach'} ${to} fahren`,
  },
  'direct-flight': {
    name: 'Direktflug',
    description: () => 'Wirf für eine Aktion eine Stadtkarte ab und fliege in deren Stadt.',
    label: ({ type, to, pawn }) => fly(type, to, pawn),
  },
  'charter-flight': {
    name: 'Charterflug',
    description: () => 'Wirf für eine Aktion die Karte deiner Stadt ab und fliege, wohin du willst.',
    label: ({ type, to, pawn }) => fly(type, to, pawn),
  },
  'shuttle-flight': {
    name: 'Shuttleflug',
    aliases: ['Zubringerflug'],
    description: () => 'Fliege für eine Aktion von einer Forschungsstation zu einer anderen.',
    label: ({ type, to, pawn }) => fly(type, to, pawn),
  },
  'build-station': {
    name: 'Forschungsstation bauen',
    aliases: [
      'bauen',
      'baue',
      'Forschungszentrum bauen',
      'Forschungszentrum errichten',
      'Forschungsstation errichten',
    ],
    description: ({ maxStations }) =>
      `Wirf für eine Aktion die Karte deiner Stadt ab und baue dort. Ist die Höchstzahl von ${maxStations} erreicht, nenne eine Station, die verlegt wird.`,
    label: ({ from }, { here }) => build(here, from),
  },
  treat: {
    name: 'Krankheit behandeln',
    aliases: ['behandeln', 'behandle', 'Seuche behandeln'],
    description: () =>
      'Entferne für eine Aktion einen Würfel aus deiner Stadt, bei einer geheilten Krankheit alle ihrer Farbe.',
    label: ({ color, city, dish }, { here }) =>
      `Die ${colored(color, 'e', 'Krankheit')} in ${city ? `${city} aus der Ferne` : here} behandeln${sampling(dish)}`,
  },
  'share-knowledge': {
    name: 'Wissen teilen',
    aliases: ['teilen', 'geben', 'gib'],
    description: () =>
      'Gib oder nimm für eine Aktion die Karte der Stadt, in der du mit einem Mitspieler stehst.',
    label: ({ card, giver, taker }) => `${capital(dieKarte(card))} ${vom(giver)} an ${den(taker)} geben`,
  },
  'discover-cure': {
    name: 'Heilmittel entdecken',
    aliases: ['heilen', 'Heilmittel'],
    description: ({ cureCards }) =>
      `Wirf für eine Aktion an einer Forschungsstation ${counted(cureCards, 'Stadtkarte', 'Stadtkarten')} einer Farbe ab und heile deren Krankheit.`,
    label: ({ color, cards, samples }) =>
      `Die ${colored(color, 'e', 'Krankheit')} mit ${list(samples ? [...cards, '3 Proben'] : cards)} heilen`,
  },
  pass: {
    name: 'Passen',
    description: () => 'Verzichte auf die übrigen Aktionen des Zuges.',
    label: () => 'Passen',
  },
  continue: {
    name: 'Weiter',
    description: () => 'Lass das Spiel nach den Aktionen seinen nächsten Schritt machen.',
    label: () => 'Weiter',
  },
  discard: {
    name: 'Abwerfen',
    aliases: ['ablegen'],
    description: () => 'Nur über dem Handkartenlimit, dann aber sofort. Ein Ereignis zu spielen genügt auch.',
    label: ({ card }) => `${capital(dieKarte(card))} abwerfen`,
  },
  'resolve-crisis': {
    name: 'Krise abhandeln',
    description: () => 'Wähle, welche der zugleich gezogenen Karten zuerst kommt.',
    label: ({ card }) => `Zuerst ${titled(card)} abhandeln`,
  },
};

export const steps: Partial<Phrasebook['steps']> = {
  draw: ({ draw }) => `${capital(playerCards(draw))} ziehen`,
  crisis: () => 'Die nächste Krise abhandeln',
  epidemic: () => 'Die Epidemie abhandeln',
  intensify: () => 'Die Epidemie verschärfen',
  infect: ({ infection }) => `Infektionskarte ${infection.card} von ${infection.of} aufdecken`,
  'quiet-night': () => 'Die Infektionsphase überspringen',
  'no-infection': () => 'Die Infektionsphase beenden',
  mutation: () => 'Das nächste Mutationsereignis abhandeln',
};

export const notation: NotationWords = {
  postpositions: false,
  to: ['nach', 'zu', 'zum', 'zur', 'an'],
  from: ['von', 'vom', 'aus'],
  for: ['für'],
  with: ['mit'],
  in: ['in'],
  fillers: [
    'das',
    'dem',
    'den',
    'der',
    'die',
    'ein',
    'eine',
    'einen',
    'Ereignis',
    'fliege',
    'fliegen',
    'Forschungsstation',
    'Karte',
    'Karten',
    'Krankheit',
    'per',
    'spiele',
    'spielen',
    'und',
    'Würfel',
  ],
  samples: ['Proben', '3 Proben'],
};
