import { FIELD_KINDS } from '../../model/action-fields.js';
import type { Action } from '../../model/action.js';
import { distinct } from '../../model/collections.js';
import { IllegalActionError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { isSeat } from '../../model/guards.js';
import type { SeatView } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { AnyTable } from '../../model/wide.js';
import { senderOf } from '../../rules/referee.js';
import { readAction } from '../check.js';
import { refuse } from '../messages.js';
import { fieldsIn, valueIn } from './picking.js';
import { viewpointOf } from './viewpoint.js';

/**
 * The seats, other than its sender's, whose pawn, hand or role an action touches, in seat order. The rules take
 * their consent for granted, so a host that wants it asks them before applying the action. A seat's view cannot
 * tell who holds a hidden event, and then names that seat too.
 * @throws {@link IllegalActionError} for a value that is no action of the game. It need not be legal.
 */
export function consentOf<R extends GameId>(
  source: Table<R> | SeatView<R>,
  action: Action<NoInfer<R>>,
): number[];
export function consentOf(source: AnyTable | SeatView<RulesetId>, value: unknown): number[] {
  const { game } = viewpointOf(source);
  const action = readAction(game, value);
  if ('code' in action) throw new IllegalActionError(refuse(action, game.rules));
  const named = Object.entries(fieldsIn(game, action.type)).flatMap(([key, kind]) =>
    FIELD_KINDS[kind].seats ? valueIn(game, action, key) : [],
  );
  const giver = game.rules.actionRules[action.type].giver?.(game.table, action);
  return distinct([...named, giver])
    .filter(
      (seat): seat is number => isSeat(seat, game.table.players.length) && seat !== senderOf(game, action),
    )
    .sort();
}
