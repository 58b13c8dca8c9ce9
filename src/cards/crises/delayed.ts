import { difference } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCrisis } from '../../model/wide.js';
import type { Outbreak } from '../../rules/board/outbreak.js';
import type { Card } from '../../rules/card.js';

/** An emergency that waits for the next outbreak, changes it, and ends. */
export function delayed(card: AnyCrisis, rule: RuleId, change: (outbreak: Outbreak) => void): Card {
  return {
    crisis: { rule, lasts: 'delayed' },
    inForce: (table) => (table.delayed!.includes(card) ? {} : undefined),
    onOutbreak({ table, log }, outbreak) {
      while (table.delayed!.includes(card)) {
        change(outbreak);
        table.delayed = difference(table.delayed!, [card]);
        table.removed.crises.push(card);
        log?.push({ type: 'crisis-ended', card, rule });
      }
    },
  };
}
