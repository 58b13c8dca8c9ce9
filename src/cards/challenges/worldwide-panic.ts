import { moveCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import { purpleSetupCities } from '../mutation/purple-cubes.js';
import { mutation, PURPLE } from './mutation.js';

const PURPLE_CUBES = 24;

/** A harder Mutation: purple starts on the board, its cure takes two of its cities, and it can become the strain. */
export const worldwidePanic: Card = {
  ...mutation,
  excludes: { challenges: ['mutation'], because: 'it is a harder form of that challenge' },
  joins: (ruleset) => ({ ...mutation.joins!(ruleset), extraColors: { purple: PURPLE_CUBES } }),
  disease: { ...PURPLE, rule: 'panic.cure', infectedCities: 2, canBeStrain: true },
  onSetup(play) {
    for (const [index, city] of purpleSetupCities(play).entries()) moveCubes(play, city, 'purple', index + 1);
  },
};
