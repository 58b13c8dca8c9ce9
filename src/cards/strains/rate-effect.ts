import { FLAG } from '../../model/shape.js';
import type { Card } from '../../rules/card.js';
import { isEradicated } from '../../rules/table.js';
import { lasting, strainUnder } from './strain.js';

/** An Infect Cities step that reveals a card of the strain's color reveals one more, unless it is eradicated. */
export const rateEffect: Card = lasting('rate-effect', {
  turnState: { extraInfection: FLAG },
  afterReveal({ table, log }, colors) {
    const color = strainUnder(table, 'rate-effect');
    if (table.turn.extraInfection || !color || !colors.includes(color) || isEradicated(table, color)) return;
    table.turn.extraInfection = true;
    log?.push({ type: 'infection-card-added', rule: 'strain.rate-effect' });
  },
  afterStep({ table }) {
    table.turn.extraInfection = false;
  },
  *faults({ table: { turn, strain } }) {
    if (turn.extraInfection && !(turn.phase === 'infect' && strain!.cards.includes('rate-effect')))
      yield ['turn.extraInfection', 'takes Rate Effect, and an Infect Cities step'];
  },
  extraInfections: ({ turn }) => Number(turn.extraInfection),
});
