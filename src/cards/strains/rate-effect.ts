import { cityInfo } from '../../model/ruleset.js';
import type { Card } from '../../rules/card.js';
import { isEradicated } from '../../rules/table.js';
import { lasting, strainUnder } from './strain.js';

/** An Infect Cities step that reveals a card of the strain's color reveals one more, unless it is eradicated. */
export const rateEffect: Card = lasting('rate-effect', {
  turnState: { extraInfection: false },
  afterInfection({ table, rules, log }, city) {
    const { color } = cityInfo(rules, city);
    if (
      table.turn.extraInfection ||
      color !== strainUnder(table, 'rate-effect') ||
      isEradicated(table, color)
    )
      return;
    table.turn.extraInfection = true;
    log?.push({ type: 'infection-card-added', rule: 'strain.rate-effect' });
  },
  extraInfections: ({ turn }) => Number(turn.extraInfection),
});
