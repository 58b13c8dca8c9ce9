import { without } from '../../rules/lists.js';
import type { ActionRule } from '../../rules/play.js';

export const resilientPopulation: ActionRule<'resilient-population'> = {
  check: (table, { city }) =>
    table.infectionDiscard.includes(city)
      ? undefined
      : { code: 'not-in-infection-discard', rule: 'event.resilient-population', params: { city } },
  perform({ table, log }, { city }) {
    table.infectionDiscard = without(table.infectionDiscard, city);
    table.removed.infectionCards.push(city);
    log?.push({ type: 'infection-card-removed', city });
  },
  list(table, out) {
    for (const city of table.infectionDiscard) out.push({ type: 'resilient-population', city });
  },
};
