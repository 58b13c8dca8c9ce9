import { InvalidInputError } from '../../model/errors.js';
import type { Rules } from '../../rules/game.js';
import { RULESETS } from '../../rulesets/lookup.js';

/** Refuses a game that the fixed layouts would misread. */
export function encodable(rules: Rules): Rules {
  if (RULESETS.includes(rules)) return rules;
  const game = rules.variant ? 'a game with a variant' : rules.name;
  const problem = `the encodings cover the base game and Hot Zone as they come, and not ${game}`;
  throw new InvalidInputError('invalid-argument', 'ruleset', problem);
}
