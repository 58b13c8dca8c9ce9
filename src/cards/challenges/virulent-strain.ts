import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import { sum } from '../../model/collections.js';
import type { AnyColor, AnyStrainCard } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';
import type { Play } from '../../rules/game.js';
import { cubesAt } from '../../rules/table.js';

/** Every epidemic is a different strain card. The first makes the disease with the most cubes the strain, for good. */
export const virulentStrain: Card = {
  amend: (ruleset) => ({ ...ruleset, strainCards: BRINK_IDS.strainCards }),
  tableState: { strain: { color: null, cards: [] } },
  afterEpidemic(play, card) {
    const { table } = play;
    const { color, cards } = table.strain!;
    table.strain = {
      color: color ?? (table.outcome ? null : fixStrain(play)),
      cards: [...cards, card as AnyStrainCard],
    };
  },
};

function fixStrain({ table, rules, chance, log }: Play): AnyColor {
  const colors = rules.colors.filter((color) => !(color in rules.extraColors));
  const counts = colors.map((color) => sum(rules.cities.map((city) => cubesAt(table, city, color))));
  const leaders = colors.filter((_, index) => counts[index] === Math.max(...counts));
  const tie = leaders.length > 1;
  const color = tie ? chance.breakTie(leaders) : leaders[0]!;
  log?.push({ type: 'strain-fixed', color, tie, rule: 'strain.color' });
  return color;
}
