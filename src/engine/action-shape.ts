// Tells an action of a ruleset from any other value. It runs on every move of a search, so it builds nothing
// for a value that is well formed.
import {
  CUBE_FIELDS,
  isOptional,
  LONGEST_LIST,
  type FieldKind,
  type Fields,
} from '../model/action-fields.js';
import { memo } from '../model/collections.js';
import { isRecord, isSeat } from '../model/guards.js';
import { printable, quote } from '../model/quote.js';
import type { Expected } from '../model/refusal.js';
import type { AnyAction, AnyActionType, AnyCube, AnyEvent, AnyReason } from '../model/wide.js';
import { sortCubes } from '../rules/board/cubes.js';
import type { Rules } from '../rules/game.js';
import { RULESETS } from '../rulesets/lookup.js';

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

/** A copy of a well-formed action in the form that lists use: its keys in order, and its unordered lists sorted. */
export function asListed(action: AnyAction, rules: Rules, currentPlayer: number): AnyAction {
  const { type } = action;
  const fields: Fields = rules.actionRules[type].fields;
  const copy: Record<string, unknown> = { type };
  for (const key in fields) {
    const value: unknown = Reflect.get(action, key);
    if (value === undefined || (fields[key] === 'teammate?' && value === currentPlayer)) continue;
    copy[key] = listedValue(fields[key]!, value);
  }
  return copy as AnyAction;
}

function listedValue(kind: FieldKind, value: unknown): unknown {
  if (kind === 'city-cards') return [...(value as string[])].sort();
  if (kind === 'order') return [...(value as string[])];
  if (kind === 'cubes') return sortCubes(value as AnyCube[]);
  // Adding zero turns a seat of -0, which JSON cannot hold, into 0.
  return typeof value === 'number' ? value + 0 : value;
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
  if (!RULESETS.some(({ actions }) => actions.includes(action))) return undefined;
  const rule =
    action === 'build-station' || action === 'shuttle-flight' ? 'station.fixed' : 'game.components';
  return { code: 'not-in-ruleset', rule, params: { action } };
}

/** An event where a city card belongs is a player's mistake, and not a program's. */
function eventForCity(rules: Rules, type: AnyActionType, { path, found }: Fault): AnyReason | undefined {
  const { fields, cityCardRule: rule } = rules.actionRules[type];
  const kind = (fields as Fields)[path[0]!];
  const card = found as AnyEvent;
  const isEvent = [rules, ...RULESETS].some(({ events }) => events.includes(card));
  const isCard = kind === 'city-card' || (kind === 'city-cards' && path.length > 1);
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
  switch (kind) {
    case 'city':
    case 'city?':
    case 'city-card':
      return oneOf('city', rules.cities);
    case 'color':
      return oneOf('color', rules.colors);
    case 'role':
      return oneOf('role', rules.roles);
    case 'true?':
      return oneOf('true', [true]);
    case 'event':
      return oneOf('event', rules.events);
    case 'card':
      return oneOf('card', [...rules.cities, ...rules.events]);
    case 'crisis':
      return oneOf('crisis', rules.crises);
    case 'seat':
    case 'teammate?':
      return (value, seats) => (isSeat(value, seats) ? undefined : fault('seat', value));
    case 'city-cards':
      return listOf(checkOf('city', rules));
    case 'order':
      return listOf(oneOf('city', rules.infectionCards));
    case 'cubes': {
      const fields = fieldsOf(CUBE_FIELDS, rules);
      return listOf((value, seats) =>
        isRecord(value) ? checkFields(value, fields, seats) : fault('object', value),
      );
    }
  }
}

function oneOf(expected: Expected, ids: readonly unknown[]): Check {
  const known = new Set<unknown>(ids);
  return (value) => (known.has(value) ? undefined : fault(expected, value));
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
