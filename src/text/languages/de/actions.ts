import { capital } from '../../intl.js';
import type { NotationWords, Phrasebook } from '../../phrasebook.js';
import type { SharedActions } from '../../source.js';
import { build, colored, den, Den, dieKarte, fly, list, titled, vom } from './grammar.js';

export const actions: SharedActions = {
  drive: {
    name: 'Fahren/Fähre',
    aliases: ['fahren', 'Fähre', 'fahre', 'gehen', 'gehe', 'bewegen', 'Auto'],
    label: ({ to, pawn }) => `${pawn ? `${Den(pawn)} nach` : 'Nach'} ${to} fahren`,
  },
  'direct-flight': {
    name: 'Direktflug',
    label: ({ type, to, pawn }) => fly(type, to, pawn),
  },
  'charter-flight': {
    name: 'Charterflug',
    label: ({ type, to, pawn }) => fly(type, to, pawn),
  },
  'shuttle-flight': {
    name: 'Shuttleflug',
    aliases: ['Zubringerflug'],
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
    label: ({ from }, { here }) => build(here, from),
  },
  treat: {
    name: 'Krankheit behandeln',
    aliases: ['behandeln', 'behandle', 'Seuche behandeln'],
    label: ({ color }, { here }) => `Die ${colored(color, 'e', 'Krankheit')} in ${here} behandeln`,
  },
  'share-knowledge': {
    name: 'Wissen teilen',
    aliases: ['teilen', 'geben', 'gib'],
    label: ({ card, giver, taker }) => `${capital(dieKarte(card))} ${vom(giver)} an ${den(taker)} geben`,
  },
  'discover-cure': {
    name: 'Heilmittel entdecken',
    aliases: ['heilen', 'Heilmittel'],
    label: ({ color, cards }) => `Die ${colored(color, 'e', 'Krankheit')} mit ${list(cards)} heilen`,
  },
  pass: {
    name: 'Passen',
    label: ({ type }) => `${type}`,
  },
  continue: {
    name: 'Weiter',
    label: ({ type }) => `${type}`,
  },
  discard: {
    name: 'Abwerfen',
    aliases: ['ablegen'],
    label: ({ card }) => `${capital(dieKarte(card))} abwerfen`,
  },
  'resolve-crisis': {
    name: 'Krise abhandeln',
    label: ({ card }) => `Zuerst ${titled(card)} abhandeln`,
  },
};

export const steps: Phrasebook['steps'] = {
  draw: () => 'Zwei Spielerkarten ziehen',
  crisis: () => 'Die nächste Krise abhandeln',
  epidemic: () => 'Die Epidemie abhandeln',
  intensify: () => 'Die Epidemie verschärfen',
  infect: ({ infection }) => `Infektionskarte ${infection.card} von ${infection.of} aufdecken`,
  'quiet-night': () => 'Die Infektionsphase überspringen',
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
};
