// Which slots each action takes, worked out from its fields.
import { FIELD_KINDS, valuesOf, type FieldKind, type Fields } from '../../model/action-fields.js';
import type { AnyAction, AnyActionType, AnyTable } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { Axis, relativeSeat, seatsOf, sizeOf } from './layout.js';

/** How the actions of one type are numbered. */
export interface Slots {
  readonly type: AnyActionType;
  /** The fields that its first step chooses. */
  readonly axes: readonly Axis[];
  /** Gives the first step of a legal action at a table, counted from the start of its block. */
  cellAt(table: AnyTable): (action: AnyAction) => number;
  /** The fields that are chosen afterwards. */
  readonly later: readonly Field[];
}

export interface Field {
  /** A list takes a step for each item, and then the last of this axis, which ends it. */
  readonly isList: boolean;
  readonly axis: Axis;
  /** The place of the field's value, or of one of its items. */
  placeOf(table: AnyTable, value: unknown): number;
}

/** The most forms that one step chooses among. */
const WIDEST_STEP = 1500;

export function slotsFromFields(rules: Rules): Slots[] {
  return rules.actions.map((type) => {
    const fields = Object.entries(rules.actionRules[type].fields as Fields).map(([name, kind]) =>
      fieldOf(name, kind, rules),
    );
    const first: Field[] = [];
    for (const field of fields)
      if (!field.isList && sizeOf([...first, field].map(({ axis }) => axis)) <= WIDEST_STEP)
        first.push(field);
    const cellAt: Slots['cellAt'] = (table) => (action) => {
      let index = 0;
      for (const { axis, placeOf } of first)
        index = index * axis.size + placeOf(table, Reflect.get(action, axis.name));
      return index;
    };
    return {
      type,
      axes: first.map(({ axis }) => axis),
      cellAt,
      later: fields.filter((field) => !first.includes(field)),
    };
  });
}

/** The steps that choose one of an action's later fields, each counted from the start of the field's block. */
export function cellsOf({ isList, axis, placeOf }: Field, table: AnyTable, action: AnyAction): number[] {
  const value: unknown = Reflect.get(action, axis.name);
  return isList
    ? [...(value as unknown[]).map((item) => placeOf(table, item)), axis.size - 1]
    : [placeOf(table, value)];
}

function fieldOf(name: string, kind: FieldKind, rules: Rules): Field {
  const { fields, list, optional, seats, implied } = FIELD_KINDS[kind];
  // A seat that is left out is the current player's, which has a place already.
  const ownSeat = seats && implied;
  const values = fields ? joinedValues(fields, rules) : valuesOf(kind, rules, seatsOf(rules));
  const axis = new Axis(name, [
    ...(optional && !ownSeat ? [undefined] : []),
    ...values,
    ...(list ? [null] : []),
  ]);
  const keys = fields && Object.keys(fields);
  const placeOf = (table: AnyTable, given: unknown): number => {
    if (keys) return axis.at(keys.map((key) => Reflect.get(given as object, key)).join(':'));
    const value = given ?? (ownSeat ? ownSeat(table) : undefined);
    return axis.at(seats && typeof value === 'number' ? relativeSeat(table, value) : value);
  };
  return { isList: list !== undefined, axis, placeOf };
}

/** Every record of some fields as text, such as `lima:yellow`. */
function joinedValues(fields: Fields, rules: Rules): string[] {
  return Object.values(fields)
    .map((kind) => valuesOf(kind, rules, 0).map(String))
    .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => `${head}:${tail}`)));
}
