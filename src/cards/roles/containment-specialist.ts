import { removeCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import { cubesAt, playerAt } from '../../rules/table.js';

/** On each arrival, every color that has two or three cubes there loses one. */
export const containmentSpecialist: Card = {
  powers: {
    onArrival(play, seat) {
      const { city } = playerAt(play.table, seat);
      for (const color of play.rules.colors)
        if (cubesAt(play.table, city, color) >= 2)
          removeCubes(play, city, color, 1, 'containment-specialist');
    },
  },
};
