import { combinations, difference } from '../../model/collections.js';
import { colorOf, usualColors } from '../../model/ruleset.js';
import type { AnyColor, AnyColorCard } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';
import { currentPlayer } from '../../rules/table.js';

/** At a station in a city of the disease's color, may cure with one card of each other color in place of three of its own. */
export const geneSplicer: Card = {
  powers: {
    recipe: {
      rule: 'role.gene-splicer.cure',
      applies: ({ table, rules }, color) => colorOf(rules, currentPlayer(table).city) === color,
      sets({ rules }, color, cards, { count, spared }) {
        const others = difference(usualColors(rules), [color]);
        const wanted = [
          ...others,
          ...Array<AnyColor>(Math.max(0, count + spared - others.length)).fill(color),
        ];
        const fits = (set: readonly AnyColorCard[]): boolean => {
          const colors = set.map((card) => colorOf(rules, card));
          return difference(colors, wanted).length === 0 && colors.some((each) => each !== color);
        };
        return combinations(cards, Math.max(0, wanted.length - spared)).filter(fits);
      },
    },
  },
};
