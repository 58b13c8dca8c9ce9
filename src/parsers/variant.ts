import { InvalidInputError } from '../model/errors.js';
import type { Variant } from '../model/variant.js';
import { pickedEvents } from '../rules/setup.js';
import { rulesOfVariant } from '../rulesets/lookup.js';
import { readVariant, setupFaults } from '../rulesets/variant.js';
import { refuseFirst } from '../schema/faults.js';
import { readHandWritten } from './untrusted.js';

const CODE = 'invalid-variant';

/**
 * Opens a variant. Its board, if it has one, comes back with its cities and links in one order, and is known to
 * deal. Numbers alone are held against a game only when one is created with them.
 * @param json - JSON text, its bytes, or a parsed value.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseVariant(json: unknown): Variant {
  const variant = readVariant(readHandWritten(json, CODE), CODE, []);
  if (variant.board) {
    const rules = rulesOfVariant('custom', variant, CODE, []);
    const dealt = (seats: number): number => seats * rules.startingHand[seats]!;
    const [seats] = Object.keys(rules.startingHand)
      .map(Number)
      .sort((a, b) => dealt(a) - dealt(b));
    refuseFirst(
      CODE,
      setupFaults(rules, variant, seats!, pickedEvents(rules, seats!) ?? rules.events.length),
    );
  } else if (variant.extends) {
    throw new InvalidInputError(
      CODE,
      'board',
      'is missing, and extends names the game that is played on one',
    );
  }
  return variant;
}
