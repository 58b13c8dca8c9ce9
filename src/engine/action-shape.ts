// Tells an action of a ruleset from any other value. It runs on every move of a search, so it builds nothing
// for a value that is well formed.
import {
  FIELD_KINDS,
  isOptional,
  LONGEST_LIST,
  valuesOf,
  type FieldKind,
  type FieldRow,
  type Fields,
} from '../model/action-fields.js';
import { memo } from '../model/collections.js';
import { isRecord, isSeat } from '../model/guards.js';
import { printable, quote } from '../model/quote.js';
import type { Expected } from '../model/refusal.js';
import type { AnyAction, AnyActionType, AnyCube, AnyEvent, AnyReason } from '../model/wide.js';
import { sortCubes } from '../rules/board/cubes.js';
import type { Game, Rules } from '../rules/game.js';
import { isActionOfAnyGame, isEventOfAnyGame } from '../rulesets/actions.js';

/** What is wrong, with a path from the value that was checked. */
interface Fault {
  readonly path: readonly (string | number)[];
  readonly expected: Expected;
  readonly found: unknown;
}

type Check = (value: unknown, seats: number) => Fault | undefined;

interface Field {
  readonly key: string;
  readonly required: boolean;
  readonly check: Check;
}

/** Why `value` is no action of the game at a table with this many seats, if it is none. */
export function shapeFault(value: unknown, rules: Rules, seats: number): AnyReason | undefined {
  if (!isRecord(value)) return malformed(fault('object', value));
  const type = value.type as AnyActionType;
  const fields = shapesOf(rules).get(type);
  if (!fields) return foreign(type) ?? malformed(within('type', fault('action-type', type)));
  const found = checkFields(value, fields, seats);
  return found && (eventForCity(rules, type, found) ?? malformed(found));
}

/** Whether a value, or undefined for none, is fit for one field of a type of action. */
export function fitsField(
  rules: Rules,
  type: AnyActionType,
  key: string,
  value: unknown,
  seats: number,
): boolean {
  const field = fieldNamed(shapesOf(rules).get(type)!, key)!;
  return value === undefined ? !field.required : !field.check(value, seats);
}

/** An action without its fields that are null, which count as left out. Any other value comes back as it is. */
export function withoutNulls(value: unknown): unknown {
  if (!isRecord(value) || !Object.values(value).includes(null)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, part]) => part !== null));
}

/** A copy of a well-formed action in the form that lists use: its keys in order, and its unordered lists sorted. */
export function asListed(action: AnyAction, { table, rules }: Game): AnyAction {
  const { type } = action;
  const fields: Fields = rules.actionRules[type].fields;
  const copy: Record<string, unknown> = { type };
  for (const key in fields) {
    const value: unknown = Reflect.get(action, key);
    const row = FIELD_KINDS[fields[key]!];
    if (value !== undefined && value !== row.implied?.(table)) copy[key] = listedValue(row, value);
  }
  return copy as AnyAction;
}

function listedValue({ list, fields }: FieldRow, value: unknown): unknown {
  if (fields) return sortCubes(value as AnyCube[]);
  // Adding zero turns a seat of -0, which JSON cannot hold, into 0.
  const plain = (item: unknown): unknown => (typeof item === 'number' ? item + 0 : item);
  if (!list) return plain(value);
  const items = [...(value as unknown[])].map(plain);
  return list === 'set' ? items.sort() : items;
}

export function malformed({ path, expected, found }: Fault): AnyReason {
  const params = {
    path: printable(path.join('.')),
    expected,
    found: found === undefined ? null : quote(found),
  };
  return { code: 'malformed-action', rule: 'action.well-formed', params };
}

/** The refusal for a type of action that only another game has. */
export function foreign(action: AnyActionType): AnyReason | undefined {
  if (!isActionOfAnyGame(action)) return undefined;
  const rule =
    action === 'build-station' || action === 'shuttle-flight' ? 'station.fixed' : 'game.components';
  return { code: 'not-in-ruleset', rule, params: { action } };
}

/** Another card where a city card belongs is a player's mistake, and not a program's. */
function eventForCity(rules: Rules, type: AnyActionType, { path, found }: Fault): AnyReason | undefined {
  const { fields, cityCardRule: rule } = rules.actionRules[type];
  if (!Object.hasOwn(fields, path[0]!)) return undefined;
  const row = FIELD_KINDS[(fields as Fields)[path[0]!]!];
  const card = found as AnyEvent;
  const isEvent = isEventOfAnyGame(card) || rules.isBonus(card);
  const isCard = row.namesCards && row.expected === 'city' && (!row.list || path.length > 1);
  return rule && isCard && isEvent ? { code: 'not-a-city-card', rule, params: { card } } : undefined;
}

function checkFields(
  record: Record<string, unknown>,
  fields: readonly Field[],
  seats: number,
): Fault | undefined {
  let required = 0;
  for (const key in record) {
    const value = record[key];
    if (value === undefined) continue;
    const field = fieldNamed(fields, key);
    const found = field ? field.check(value, seats) : fault('nothing', value);
    if (found) return within(key, found);
    if (field?.required) required++;
  }
  // Required fields come first, so the next one tells whether all were seen.
  if (!fields[required]?.required) return undefined;
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  const missing = fields.find(({ key }) => !keys.includes(key));
  return missing && within(missing.key, missing.check(undefined, seats) ?? fault('action-type', undefined));
}

function fieldNamed(fields: readonly Field[], key: string): Field | undefined {
  for (let at = 0; at < fields.length; at++) if (fields[at]!.key === key) return fields[at];
  return undefined;
}

const shapesOf = memo((rules: Rules): ReadonlyMap<unknown, Field[]> => {
  const type: Field = { key: 'type', required: true, check: () => undefined };
  return new Map(
    rules.actions.map((each) => [each, [type, ...fieldsOf(rules.actionRules[each].fields, rules)]]),
  );
});

function fieldsOf(kinds: Fields, rules: Rules): Field[] {
  return Object.entries(kinds).map(([key, kind]) => ({
    key,
    required: !isOptional(kind),
    check: checkOf(kind, rules),
  }));
}

function checkOf(kind: FieldKind, rules: Rules): Check {
  const row = FIELD_KINDS[kind];
  const check = row.fields
    ? recordCheck(fieldsOf(row.fields, rules))
    : valueCheck(row, new Set(valuesOf(kind, rules, 0)));
  return row.list ? listOf(check) : check;
}

function recordCheck(fields: readonly Field[]): Check {
  return (value, seats) => (isRecord(value) ? checkFields(value, fields, seats) : fault('object', value));
}

function valueCheck({ expected, seats: takesSeats }: FieldRow, known: ReadonlySet<unknown>): Check {
  return (value, seats) =>
    (takesSeats && isSeat(value, seats)) || known.has(value) ? undefined : fault(expected, value);
}

function listOf(check: Check): Check {
  return (value, seats) => {
    if (!Array.isArray(value) || value.length > LONGEST_LIST) return fault('list', value);
    for (let index = 0; index < value.length; index++) {
      const found = check(value[index], seats);
      if (found) return within(index, found);
    }
    return undefined;
  };
}

function fault(expected: Expected, found: unknown): Fault {
  return { path: [], expected, found };
}

function within(key: string | number, inner: Fault): Fault {
  return { ...inner, path: [key, ...inner.path] };
}
