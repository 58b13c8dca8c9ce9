// The engine's own access to rulesets. These objects are not frozen, because V8 iterates frozen arrays
// several times slower; users get frozen copies from `rulesetOf`.
import { InvalidInputError } from '../model/errors.js';
import { quote } from '../model/quote.js';
import type { RuleId } from '../model/rule-ids.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyCity, AnyCrisis, AnyEvent, AnyPlayerCard, AnyThreatCard } from '../model/wide.js';
import { BASE } from './base.js';
import { HOT_ZONE_NORTH_AMERICA } from './hot-zone-north-america.js';
import type { AnyCityInfo, AnyRuleset } from '../model/ruleset.js';

export const RULESETS: readonly AnyRuleset[] = [BASE, HOT_ZONE_NORTH_AMERICA];

/** The id of every ruleset, the base game first. */
export const rulesetIds: readonly RulesetId[] = Object.freeze(RULESETS.map((ruleset) => ruleset.id));

export function rulesetById(id: unknown): AnyRuleset {
  for (const ruleset of RULESETS) if (ruleset.id === id) return ruleset;
  throw new InvalidInputError(
    'invalid-argument',
    'ruleset',
    `expected ${rulesetIds.join(' or ')}, but found ${quote(id)}`,
  );
}

export function cityInfo(ruleset: AnyRuleset, city: AnyCity): AnyCityInfo {
  const info = ruleset.board[city];
  if (info) return info;
  throw new InvalidInputError('invalid-argument', 'city', `${quote(city)} is not a city of ${ruleset.name}`);
}

/** The id under which a rule holds in this ruleset. */
export function cite(ruleset: AnyRuleset, rule: RuleId): RuleId {
  return ruleset.restatedRules[rule] ?? rule;
}

const EVENTS = new Set<unknown>(RULESETS.flatMap((ruleset) => ruleset.events));
const CRISES = new Set<unknown>(RULESETS.flatMap((ruleset) => ruleset.crises));

export function isEvent(card: unknown): card is AnyEvent {
  return EVENTS.has(card);
}

export function isCrisis(card: unknown): card is AnyCrisis {
  return CRISES.has(card);
}

export function isThreat(card: AnyPlayerCard): card is AnyThreatCard {
  return card === 'epidemic' || isCrisis(card);
}
