import { loseCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import { supplyOf } from '../../rules/table.js';
import { once } from './strain.js';

const CUBES = 4;

/** Four cubes of the strain leave the supply for good, or all that are there. */
export const unacceptableLoss: Card = once('unacceptable-loss', (play, color) => {
  const count = Math.min(CUBES, supplyOf(play.table, color));
  if (count > 0) loseCubes(play, color, count);
});
