import type { Transport } from '../../model/effect.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCrisis } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';

/** An ongoing crisis that forbids some ways of moving. */
export function grounding(
  card: AnyCrisis,
  ways: readonly Transport[],
  code: 'flights-grounded' | 'all-flights-grounded',
  rule: RuleId,
): Card {
  return {
    crisis: { rule, lasts: 'ongoing' },
    holdsPawn: ({ table }, _seat, by) =>
      table.crisis === card && ways.includes(by) ? { code, rule, params: {} } : undefined,
  };
}

/** Ongoing: there are no Direct or Charter Flights. */
export const planesGrounded: Card = {
  ...grounding(
    'planes-grounded',
    ['direct-flight', 'charter-flight'],
    'flights-grounded',
    'crisis.planes-grounded',
  ),
  messages: {
    'flights-grounded': () =>
      'Planes are grounded: there are no Direct or Charter Flights until the next crisis',
  },
};
