// The ids that every language has words for.
import { RULESETS } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';

/** The first game that has a role, card or house rule. */
export function gameWith(id: string): AnyRuleset | undefined {
  return RULESETS.find((ruleset) => hasCard(ruleset, id));
}

/** The roles, cards and house rules of a game: all that has a description of its own. */
export function cardsOf({ roles, events, crises, houseRules }: AnyRuleset): string[] {
  return [...roles, ...events, ...crises, ...houseRules];
}

export function hasCard(ruleset: AnyRuleset, id: string): boolean {
  return cardsOf(ruleset).includes(id);
}

export function isRole(id: string): boolean {
  return RULESETS.some(({ roles }) => roles.some((role) => role === id));
}

export function isColor(id: string): boolean {
  return RULESETS.some(({ colors }) => colors.some((color) => color === id));
}
