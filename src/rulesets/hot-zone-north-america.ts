import { NORTH_AMERICA_IDS } from '../model/boxes/hot-zone-north-america.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { CARDS_PER_DRAW } from '../model/state.js';
import { layOutData } from './board.js';
import { NORTH_AMERICA } from './boards/north-america.js';
import { listsOf } from './lists.js';

export const HOT_ZONE_NORTH_AMERICA: AnyRuleset = {
  id: 'hot-zone-north-america',
  name: 'Pandemic: Hot Zone - North America',
  boxes: ['hot-zone-north-america'],
  ...listsOf(NORTH_AMERICA_IDS),
  ...layOutData(NORTH_AMERICA_IDS.cities, NORTH_AMERICA),
  start: 'atlanta',
  // Six different cards are known. That the seventh is a second Hot Spot is unconfirmed.
  crisisCards: [...NORTH_AMERICA_IDS.crises, 'hot-spot' as const].sort(),
  infectionCards: NORTH_AMERICA_IDS.cities,
  eventsPerPlayer: null,
  strainCards: [],
  bonusCards: [],
  expansions: [],
  challenges: [],
  difficulties: {
    introductory: { epidemics: 3, crisesPerPile: 0 },
    standard: { epidemics: 3, crisesPerPile: 1 },
    heroic: { epidemics: 3, crisesPerPile: 2 },
  },
  openHands: 'always',
  maxEpidemics: 3,
  adjustableEpidemics: false,
  setupCubes: [3, 3, 2, 2, 1, 1],
  startingHand: { 2: 3, 3: 2, 4: 2 },
  cubesPerColor: 16,
  extraColors: {},
  maxStations: 1,
  losingOutbreak: 4,
  infectionRates: [2, 2, 3, 4],
  actionsPerTurn: 4,
  cardsPerDraw: CARDS_PER_DRAW,
  handLimit: 6,
  cureCards: 4,
  eradication: false,
  eventsBetweenInfections: false,
  crisesOverlap: false,
  takeFromResearcher: false,
  dispatcherFlies: false,
  restatedRules: {
    'event.one-quiet-night': 'event.one-quiet-night.hot-zone',
    'hand.discard-order': 'hand.discard-order.hot-zone',
    'outbreak.once-per-card': 'outbreak.once-per-card.hot-zone',
    'role.medic.shield': 'role.medic.shield.hot-zone',
  },
};
