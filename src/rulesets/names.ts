import { BASE } from './base.js';
import { titleOf } from './board.js';
import { HOT_ZONE_NORTH_AMERICA } from './hot-zone-north-america.js';

const CITY_NAMES = new Map<string, string>(
  [BASE, HOT_ZONE_NORTH_AMERICA]
    .flatMap((ruleset) => Object.values(ruleset.board))
    .map((city) => [city.id, city.name]),
);

/** The names that are not simply their ids with capitals. */
const IRREGULAR = new Map([
  ['re-examined-research', 'Re-examined Research'],
  ['mutation-intensifies', 'The Mutation Intensifies'],
  ['mutation-spreads', 'The Mutation Spreads'],
  ['mutation-threatens', 'The Mutation Threatens'],
]);

/** The English name of a city, role, event, crisis or type of action. */
export function englishName(id: string): string {
  return CITY_NAMES.get(id) ?? IRREGULAR.get(id) ?? titleOf(id).replace('Cdc', 'CDC');
}
