import { BASE_IDS } from '../model/boxes/base.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { CARDS_PER_DRAW } from '../model/state.js';
import { layOutData } from './board.js';
import { WORLD } from './boards/world.js';
import { listsOf } from './lists.js';

export const BASE: AnyRuleset = {
  id: 'base',
  name: 'Pandemic',
  boxes: ['base'],
  ...listsOf(BASE_IDS),
  ...layOutData(BASE_IDS.cities, WORLD),
  start: 'atlanta',
  crisisCards: [],
  infectionCards: BASE_IDS.cities,
  eventsPerPlayer: null,
  strainCards: [],
  bonusCards: [],
  expansions: [],
  challenges: [],
  difficulties: {
    introductory: { epidemics: 4, crisesPerPile: 0 },
    standard: { epidemics: 5, crisesPerPile: 0 },
    heroic: { epidemics: 6, crisesPerPile: 0 },
  },
  openHands: ['introductory'],
  maxEpidemics: 7,
  adjustableEpidemics: true,
  setupCubes: [3, 3, 3, 2, 2, 2, 1, 1, 1],
  startingHand: { 2: 4, 3: 3, 4: 2 },
  cubesPerColor: 24,
  extraColors: {},
  maxStations: 6,
  losingOutbreak: 8,
  infectionRates: [2, 2, 2, 3, 3, 4, 4],
  actionsPerTurn: 4,
  cardsPerDraw: CARDS_PER_DRAW,
  handLimit: 7,
  cureCards: 5,
  eradication: true,
  eventsBetweenInfections: true,
  crisesOverlap: false,
  takeFromResearcher: true,
  dispatcherFlies: true,
  restatedRules: {},
};
