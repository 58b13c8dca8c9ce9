// What the fields of an action can hold. The shape check, the schemas, `choices`, the notation and the encodings
// all read this one table.
import { DISHES, LINES, SAMPLE_DISHES } from './boxes/lab.js';
import { DOSES } from './boxes/superbug.js';
import {
  CITY_IDS,
  COLOR_CARD_IDS,
  COLOR_IDS,
  CRISIS_IDS,
  EVENT_IDS,
  fixedIds,
  HAND_CARD_IDS,
  INFECTION_CARD_IDS,
  PLAYER_CARD_IDS,
  ROLE_IDS,
  type IdSet,
} from './id-sets.js';
import { MOVE_TYPES } from './ids.js';
import type { Expected } from './refusal.js';
import type { AnyRuleset } from './ruleset.js';
import type { ActionOf, AnyActionType, AnyTable } from './wide.js';

export interface FieldRow extends PlainRow {
  /** For an item that is a record: its own fields. */
  readonly fields?: Fields;
}

interface PlainRow {
  /** What a refusal says that the field, or one of its items, should have been. */
  readonly expected: Expected;
  /** The ids that it takes. */
  readonly of?: IdSet;
  /** The other plain values that it takes. */
  readonly literals?: readonly (true | number)[];
  /** Whether it takes the table's seats. */
  readonly seats?: true;
  readonly optional?: true;
  /** For a list: whether its order matters. One whose order does not is listed sorted. */
  readonly list?: 'set' | 'order';
  /** Whether it names cards that the action spends or moves. */
  readonly namesCards?: true;
  /** Whether `choices` asks for it before the others: who and which disease, before where and with what. */
  readonly askedFirst?: true;
  /** The value that is the same as leaving the field out. */
  readonly implied?: (table: AnyTable) => unknown;
  /** The only ids worth offering at a table, where those are fewer than all. */
  readonly offered?: (table: AnyTable) => readonly string[] | undefined;
}

const city: PlainRow = { expected: 'city', of: CITY_IDS };
const color: PlainRow = { expected: 'color', of: COLOR_IDS, askedFirst: true };
const seat: PlainRow = { expected: 'seat', seats: true, askedFirst: true };
const line: PlainRow = { expected: 'line', of: fixedIds('a research line', LINES), askedFirst: true };
const colorCard: PlainRow = { expected: 'city', of: COLOR_CARD_IDS, namesCards: true };
const optional = true;

/** A `?` ends the name of each kind that may be left out. */
export type FieldKind = keyof typeof ROWS | 'cubes';

const ROWS = {
  city,
  'city?': { ...city, optional },
  'elsewhere?': { ...city, optional, implied: ({ players, turn }) => players[turn.player]!.city },
  'station?': { ...city, optional, offered: ({ stations }) => stations },
  'marker?': { ...city, optional, offered: ({ quarantines }) => Object.keys(quarantines ?? {}) },
  seat,
  'seat?': { ...seat, optional },
  'teammate?': { ...seat, optional, implied: ({ turn }) => turn.player },
  'seat-or-cdc': { ...seat, of: fixedIds('the CDC', ['cdc']) },
  seats: { expected: 'seat', seats: true, list: 'set' },
  color,
  'color?': { expected: 'color', of: COLOR_IDS, optional },
  role: { expected: 'role', of: ROLE_IDS },
  'true?': { expected: 'true', literals: [true], optional, askedFirst: true },
  doses: { expected: 'count', literals: Array.from({ length: DOSES }, (_, index) => index + 1) },
  'move-type': { expected: 'move-type', of: fixedIds('a way to move', MOVE_TYPES) },
  line,
  'line?': { ...line, optional },
  dish: { expected: 'dish', of: fixedIds('a dish', DISHES) },
  'sample-dish?': { expected: 'dish', of: fixedIds('a sample dish', SAMPLE_DISHES), optional },
  'lab-place': { expected: 'lab-place', of: fixedIds('a dish or a line', [...DISHES, ...LINES]) },
  event: { expected: 'event', of: EVENT_IDS, namesCards: true },
  card: { expected: 'card', of: HAND_CARD_IDS, namesCards: true },
  'city-card': { ...city, namesCards: true },
  'color-card': colorCard,
  'color-cards': { ...colorCard, list: 'set' },
  crisis: { expected: 'crisis', of: CRISIS_IDS, namesCards: true },
  'infection-card': { expected: 'city', of: INFECTION_CARD_IDS, offered: ({ turn }) => turn.rumor?.cards },
  order: {
    expected: 'city',
    of: INFECTION_CARD_IDS,
    list: 'order',
    offered: ({ forecast }) => forecast?.cards,
  },
  'player-order': {
    expected: 'card',
    of: PLAYER_CARD_IDS,
    list: 'order',
    offered: ({ knownPlayerCards: known }) => (known?.length ? known : undefined),
  },
} satisfies Record<string, PlainRow>;

export const FIELD_KINDS: Readonly<Record<FieldKind, FieldRow>> = {
  ...ROWS,
  cubes: { expected: 'object', fields: { city: 'city', color: 'color' }, list: 'set' },
};

export type Fields = Readonly<Record<string, FieldKind>>;

/** The kind of each field beside `type`, in the order in which an action lists them: the required ones first. */
export type FieldsOf<T extends AnyActionType> = {
  readonly [K in keyof ActionOf<T> as Exclude<K, 'type'>]: FieldKind;
};

/** Longer than any legal list, so that a rule, not the shape, refuses a miscount. */
export const LONGEST_LIST = 16;

/** Every plain value that a field, or one item of a list, can have in a game with this many seats. */
export function valuesOf(kind: FieldKind, ruleset: AnyRuleset, seats: number): unknown[] {
  const row = FIELD_KINDS[kind];
  return [...Array(row.seats ? seats : 0).keys(), ...(row.of?.ids(ruleset) ?? []), ...(row.literals ?? [])];
}

export function isOptional(kind: FieldKind): boolean {
  return FIELD_KINDS[kind].optional === true;
}

export function isList(kind: FieldKind): boolean {
  return FIELD_KINDS[kind].list !== undefined;
}
