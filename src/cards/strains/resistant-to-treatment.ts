import type { AnyColor, AnyTable } from '../../model/wide.js';
import { restricted } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { isCured } from '../../rules/table.js';
import { spendAction } from '../../rules/turn/turn.js';
import { lasting, strainUnder } from './strain.js';

const ID = 'resistant-to-treatment';
const ACTIONS = 2;

/** Until the strain is cured, a Treat of it costs two actions. */
export const resistantToTreatment: Card = lasting(ID, {
  amends: {
    treat: (rule) => ({
      ...restricted(rule, (game, action) =>
        resists(game.table, action.color) &&
        game.table.turn.actionsLeft < ACTIONS &&
        !rule.check(game, action)
          ? { code: 'too-few-actions', rule: `strain.${ID}`, params: { count: ACTIONS, color: action.color } }
          : undefined,
      ),
      perform(play, action, seat, mark) {
        if (resists(play.table, action.color)) spendAction(play);
        rule.perform(play, action, seat, mark);
      },
    }),
  },
  messages: {
    'too-few-actions': ({ count, color }, { hue }) => `Treating ${hue(color)} takes ${count} actions`,
  },
});

function resists(table: AnyTable, color: AnyColor): boolean {
  return color === strainUnder(table, ID) && !isCured(table, color);
}
