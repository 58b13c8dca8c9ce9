import { shapeFault } from '../../engine/action-shape.js';
import { messageOf } from '../../engine/messages.js';
import { LONGEST_LIST } from '../../model/action-fields.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import type { AnyAction } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { GAMES } from '../phrasebook/ids.js';
import { SLOTS } from '../notation/grammar.js';

function everyId(): Rules {
  const lists = ['actions', 'cities', 'colors', 'roles', 'events', 'crises', 'infectionCards'] as const;
  return {
    ...GAMES[0]!,
    ...Object.fromEntries(
      lists.map((list) => [list, GAMES.flatMap((game): readonly string[] => game[list])]),
    ),
    actionRules: Object.assign({}, ...GAMES.map((game) => game.actionRules)),
  };
}

const ANY_GAME = /* @__PURE__ */ everyId();

/** A copy of an action with a city that every shape check knows in place of each one of a custom board. */
function onKnownBoard(action: AnyAction, isCity: (id: string) => boolean): unknown {
  if (!isRecord(action) || !ANY_GAME.actions.includes(action.type)) return action;
  const cityFields = SLOTS[action.type].filter(({ kind }) => ['city', 'card', 'infection'].includes(kind));
  const replaced = (value: unknown, field: string): unknown => {
    if (typeof value !== 'string') return value;
    return cityFields.some((slot) => slot.field === field) && isCity(value) ? ANY_GAME.start : value;
  };
  const fieldsReplaced = (record: object, replace: typeof replaced): object =>
    Object.fromEntries(Object.entries(record).map(([field, value]) => [field, replace(value, field)]));
  return fieldsReplaced(action, (value, field) =>
    Array.isArray(value) && value.length <= LONGEST_LIST
      ? value.map((item) => (isRecord(item) ? fieldsReplaced(item, replaced) : replaced(item, field)))
      : replaced(value, field),
  );
}

/** Refuses a value that is no action in any game. One that is merely illegal still has words. */
export function requireAction(action: AnyAction, seats: number, isCity: (id: string) => boolean): void {
  const fault = shapeFault(onKnownBoard(action, isCity), ANY_GAME, seats);
  if (fault) throw new InvalidInputError('invalid-action', '', messageOf(fault));
}
