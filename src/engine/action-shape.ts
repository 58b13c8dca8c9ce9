// Tells an action of a ruleset from any other value. It runs on every move of a search, so it builds nothing
// for a value that is well formed.
import { ACTION_FIELDS, CUBE_FIELDS, LONGEST_LIST, type FieldKind } from '../model/action-fields.js';
import { memo } from '../model/collections.js';
import { isRecord, isSeat } from '../model/guards.js';
import { printable, quote } from '../model/quote.js';
import type { Expected, Reason } from '../model/refusal.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyActionType } from '../model/wide.js';
import { isEvent } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';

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

/** The actions in which an event card can be mistaken for a city card, and the rule that each then breaks. */
const CITY_CARD_RULES: Partial<Record<AnyActionType, RuleId>> = {
  'share-knowledge': 'share.city-cards-only',
  'operations-flight': 'role.operations-expert.flight',
  'discover-cure': 'cure.cards',
};

/** Why `value` is no action of the ruleset at a table with this many seats, if it is none. */
export function shapeFault(value: unknown, ruleset: AnyRuleset, seats: number): Reason | undefined {
  if (!isRecord(value)) return malformed(fault('object', value));
  const { type } = value;
  const fields = shapesOf(ruleset).get(type);
  if (!fields)
    return isActionType(type) ? foreign(type) : malformed(within('type', fault('action-type', type)));
  const found = checkFields(value, fields, seats);
  return found && (eventForCity(type, found) ?? malformed(found));
}

export function malformed({ path, expected, found }: Fault): Reason {
  const params = {
    path: printable(path.join('.')),
    expected,
    found: found === undefined ? null : quote(found),
  };
  return { code: 'malformed-action', rule: 'action.well-formed', params };
}

function foreign(action: AnyActionType): Reason {
  const rule =
    action === 'build-station' || action === 'shuttle-flight' ? 'station.fixed' : 'game.components';
  return { code: 'not-in-ruleset', rule, params: { action } };
}

function eventForCity(type: unknown, { path, found }: Fault): Reason | undefined {
  const rule = isActionType(type) ? CITY_CARD_RULES[type] : undefined;
  const isCard = path[0] === 'card' || (path[0] === 'cards' && path.length > 1);
  return rule && isCard && isEvent(found)
    ? { code: 'not-a-city-card', rule, params: { card: found } }
    : undefined;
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

const shapesOf = memo((ruleset: AnyRuleset): ReadonlyMap<unknown, Field[]> => {
  const type: Field = { key: 'type', required: true, check: () => undefined };
  return new Map(ruleset.actions.map((each) => [each, [type, ...fieldsOf(ACTION_FIELDS[each], ruleset)]]));
});

function fieldsOf(kinds: Readonly<Record<string, FieldKind>>, ruleset: AnyRuleset): Field[] {
  return Object.entries(kinds).map(([key, kind]) => ({
    key,
    required: !kind.endsWith('?'),
    check: checkOf(kind, ruleset),
  }));
}

function checkOf(kind: FieldKind, ruleset: AnyRuleset): Check {
  switch (kind) {
    case 'city':
    case 'city?':
      return oneOf('city', ruleset.cities);
    case 'color':
      return oneOf('color', ruleset.colors);
    case 'event':
      return oneOf('event', ruleset.events);
    case 'card':
      return oneOf('card', [...ruleset.cities, ...ruleset.events]);
    case 'crisis':
      return oneOf('crisis', ruleset.crises);
    case 'seat':
    case 'seat?':
      return (value, seats) => (isSeat(value, seats) ? undefined : fault('seat', value));
    case 'cities':
      return listOf(checkOf('city', ruleset));
    case 'cubes': {
      const fields = fieldsOf(CUBE_FIELDS, ruleset);
      return listOf((value, seats) =>
        isRecord(value) ? checkFields(value, fields, seats) : fault('object', value),
      );
    }
  }
}

function oneOf(expected: Expected, ids: readonly string[]): Check {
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

function isActionType(value: unknown): value is AnyActionType {
  return typeof value === 'string' && Object.hasOwn(ACTION_FIELDS, value);
}

function fault(expected: Expected, found: unknown): Fault {
  return { path: [], expected, found };
}

function within(key: string | number, inner: Fault): Fault {
  return { ...inner, path: [key, ...inner.path] };
}
