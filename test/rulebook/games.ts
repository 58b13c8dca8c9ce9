// Games whose numbers and names are in no box.
import { rulesetIds } from 'pandemic-rules';

const cities = [...'abcdefghijklmnopqrstuvwxy'].map((id, index) => ({
  id,
  name: id === 'a' ? 'Port {Royal}' : id,
  color: index < 14 ? 'blue' : 'red',
}));

export const ISLAND = {
  start: 'a',
  cities,
  links: cities.slice(1).map(({ id }, index) => [cities[index].id, id]),
};

export const LARGE = {
  actionsPerTurn: 11,
  handLimit: 15,
  cureCards: 8,
  cubesPerColor: 37,
  maxStations: 19,
  losingOutbreak: 22,
  infectionRates: [1, 9, 14],
  setupCubes: [1, 2, 3, 1],
  startingHand: { 1: 7, 2: 6, 5: 3 },
  openHands: false,
};

export const SMALL = {
  actionsPerTurn: 1,
  handLimit: 1,
  cureCards: 3,
  maxStations: 1,
  losingOutbreak: 1,
  setupCubes: [2],
  openHands: true,
};

/** Every box as it comes, with large numbers on a board of its own, and with small numbers. */
export const VARIED_GAMES = rulesetIds.flatMap((ruleset) => [
  ruleset,
  { ruleset: 'custom', variant: { ...LARGE, board: ISLAND, extends: ruleset } },
  { ruleset, variant: SMALL },
]);
