import { colorOf, usualColors } from '../../model/ruleset.js';
import { citiesWith } from '../../rules/board/cubes.js';
import { infect, type Strike } from '../../rules/board/outbreak.js';
import type { Card } from '../../rules/card.js';

const ID = 'disease-zones-expand';

/** Each city gains one cube of every usual color that it has, other than its own. It is all one card. */
export const diseaseZonesExpand: Card = {
  crisis: {
    rule: `emergency.${ID}`,
    resolve(play) {
      const { rules } = play;
      const strike: Strike = [];
      const zones = usualColors(rules).map((color) => ({
        color,
        cities: citiesWith(play, color).filter((city) => colorOf(rules, city) !== color),
      }));
      for (const { color, cities } of zones) infect(play, cities, { color, cubes: 1, cause: ID }, strike);
    },
  },
};
