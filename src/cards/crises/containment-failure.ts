import type { Card } from '../../rules/card.js';
import { delayed } from './delayed.js';

/** The next outbreak sends two cubes along each link. */
export const containmentFailure: Card = delayed(
  'containment-failure',
  'emergency.containment-failure',
  (outbreak) => {
    outbreak.cubes = 2;
  },
);
