import { cite } from '../../model/ruleset.js';
import { FLAG } from '../../model/shape.js';
import type { AnyTable } from '../../model/wide.js';
import { whenAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { EVENT } from '../../rules/turn/timing.js';

/** Skips the next Infect Cities step that has not begun. */
export const oneQuietNight: Card = {
  tableState: { quietNight: FLAG },
  inForce: ({ quietNight }) => (quietNight ? {} : undefined),
  skipsInfection({ table, rules, log }) {
    if (!skipsInfectStep(table)) return false;
    table.quietNight = false;
    log?.push({ type: 'infection-skipped', rule: cite(rules, 'event.one-quiet-night') });
    return true;
  },
  actions: {
    'one-quiet-night': {
      ...EVENT,
      fields: {},
      check: ({ table }) =>
        table.quietNight
          ? { code: 'quiet-night-waiting', rule: 'event.one-quiet-night.waiting', params: {} }
          : undefined,
      perform({ table }) {
        table.quietNight = true;
      },
      list: whenAllowed('one-quiet-night'),
    },
  },
  messages: {
    'quiet-night-waiting': () => 'A quiet night is already waiting',
  },
};

/** Whether a quiet night would be spent in place of the next infection card. */
export function skipsInfectStep({ quietNight, turn }: Pick<AnyTable, 'quietNight' | 'turn'>): boolean {
  return quietNight && turn.infected === 0;
}
