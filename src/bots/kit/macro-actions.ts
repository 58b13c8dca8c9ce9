import { gameOf } from '../../engine/guard.js';
import type { Action } from '../../model/action.js';
import type { Table } from '../../model/state.js';
import type { City, GameId } from '../../model/games.js';
import type { AnyAction, AnyTable, Known } from '../../model/wide.js';
import { listActions } from '../../rules/referee.js';
import { currentPlayer } from '../../rules/table.js';
import { waitingFor } from '../../rules/turn/waiting.js';
import { explore, isMove, type Route } from './routes.js';
import { listOnly, WORK } from './work.js';

/** Ordinary actions that serve one purpose, such as "go to Lima and treat". */
export interface MacroAction<R extends GameId = 'base'> {
  /**
   * `work` goes to a city, or stays, and does one thing there; `move` only goes there; `other` is any other
   * single action, such as an event, a discard or a pass.
   */
  readonly kind: 'work' | 'move' | 'other';
  /** One or more, each legal after those before it. */
  readonly actions: Action<R>[];
  /** Where the current player's route ends. Without one, where they stand. */
  readonly to: City<R>;
  /** The cards that they discard on the way there. */
  readonly spends: City<R>[];
}

/**
 * The legal actions in larger steps, for a search: each of the current player's {@link routes} that fits into this
 * turn, alone and with each thing that can be done at its end, and then every other legal action by itself. Empty
 * only when the game is over.
 */
export function macroActions<R extends GameId>(table: Table<R>): MacroAction<R>[];
export function macroActions(table: AnyTable): MacroAction<Known>[] {
  const game = gameOf(table);
  const { player, actionsLeft } = table.turn;
  const acting = !table.outcome && waitingFor(game) === 'action';
  const journeys = (acting ? explore(table, player, actionsLeft) : []).flatMap((route) => [
    ...(route.actions.length > 0 ? [macro('move', route)] : []),
    ...listOnly(route.game, WORK).map((work) => macro('work', route, work)),
  ]);
  const stay = { to: currentPlayer(table).city, actions: [], spends: [] };
  const singles = listActions(game).flatMap((action) => {
    const kind = WORK.includes(action.type) ? 'work' : isMove(game, action, player) ? 'move' : 'other';
    return acting && kind !== 'other' ? [] : macro(kind, stay, action);
  });
  return [...journeys, ...singles];
}

function macro(
  kind: MacroAction['kind'],
  { to, actions, spends }: Route<Known>,
  ...then: AnyAction[]
): MacroAction<Known> {
  return { kind, actions: [...actions, ...then], to, spends: [...spends] };
}
