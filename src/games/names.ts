import { RULESETS } from './lookup.js';

const CITY_NAMES = new Map<string, string>(
  RULESETS.flatMap((ruleset) => Object.values(ruleset.board)).map((city) => [city.id, city.name]),
);

/** The English name of a city, role, event, crisis or type of action. */
export function englishName(id: string): string {
  return CITY_NAMES.get(id) ?? id.replaceAll('-', ' ').replace(/\b./g, (letter) => letter.toUpperCase());
}
