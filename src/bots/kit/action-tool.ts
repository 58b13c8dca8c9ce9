import { rulesFor } from '../../engine/guard.js';
import {
  FIELD_KINDS,
  isList,
  isOptional,
  valuesOf,
  type FieldKind,
  type Fields,
} from '../../model/action-fields.js';
import { distinct, recordOf } from '../../model/collections.js';
import type { GameId } from '../../model/games.js';
import type { SeatTable } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { AnyActionType } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { conform, flag, sparse } from '../../schema/schema.js';
import { ACTION_WORDS, FIELD_WORDS } from './action-words.js';

type JsonSchema = Record<string, unknown>;

/** A tool for a language model, in the parts that its API asks for. */
export interface ActionTool {
  /** `play`. */
  name: string;
  /** What the tool does, in fewer than 1,024 characters. */
  description: string;
  /** The JSON Schema of its arguments: one closed object, with no references and no bounds. */
  inputSchema: {
    /** Always `object`. */
    type: 'object';
    /** `type`, whose description has a line for each type of action, and every field that some action has. */
    properties: Record<string, JsonSchema>;
    /** Every property or, without `nullable`, `type` alone. */
    required: string[];
    /** Always false. */
    additionalProperties: false;
  };
}

/**
 * A tool through which a language model plays one game, with that game's actions, cities and seats alone. It
 * stays the same from the deal to the end. A call's arguments are an action, legal or not: give them to `check`.
 * @param options - By default every field is required and may be null, which the strict modes of OpenAI and Anthropic
 * both take. Anthropic's allows only 16 such fields, and the solo game and some mixes of boxes have more: with
 * `nullable: false`, a field that an action lacks is left out instead.
 */
export function actionTool(
  table: Table<GameId> | SeatTable<GameId>,
  options: { readonly nullable?: boolean } = {},
): ActionTool {
  const rules = rulesFor(table);
  const { nullable = true } = conform(sparse({ nullable: flag() }), options, 'invalid-argument', ['options']);
  const isEvent = (type: AnyActionType): boolean => rules.actionRules[type].cost === 'card';
  const types = rules.actions.filter(
    (type) => !isEvent(type) || table.settings.events.some((event) => event === type),
  );
  const fieldsOf = (type: AnyActionType): [string, FieldKind][] =>
    Object.entries(rules.actionRules[type].fields as Fields);
  const lines = types.map((type) => {
    const fields = fieldsOf(type).map(([name, kind]) => (isOptional(kind) ? `${name}?` : name));
    return [`${type}(${fields.join(', ')})`, isEvent(type) && 'an event', ACTION_WORDS[type]]
      .filter(Boolean)
      .join(': ');
  });

  const properties: Record<string, JsonSchema> = {
    type: {
      description: ['The type of action. ? marks an optional field.', ...lines].join('\n'),
      type: 'string',
      enum: types,
    },
  };
  const fields = types.flatMap(fieldsOf);
  for (const name of distinct(fields.map(([name]) => name))) {
    // One name can have several kinds: `card` is a city in one action and an event in another.
    const kinds = fields.flatMap(([other, kind]) => (other === name ? kind : []));
    const forms = [...formsOf(kinds, rules, table.players.length), ...(nullable ? [{ type: 'null' }] : [])];
    properties[name] = { description: FIELD_WORDS[name] ?? name, ...anyOf(forms) };
  }
  const others = nullable ? 'set every other field to null' : 'no others';
  return {
    name: 'play',
    description: `Plays one action of ${rules.name}. Give its type and its own fields, and ${others}. Seats count from 0, so Player 1 is seat 0.`,
    inputSchema: {
      type: 'object',
      properties,
      required: nullable ? Object.keys(properties) : ['type'],
      additionalProperties: false,
    },
  };
}

/** A schema for each JSON type that a field can have. Anthropic refuses an `enum` under a list of types. */
function formsOf(kinds: readonly FieldKind[], rules: Rules, seats: number): JsonSchema[] {
  const itemsOf = (some: readonly FieldKind[]): JsonSchema[] => {
    const values = distinct(some.flatMap((kind) => valuesOf(kind, rules, seats)));
    const enums = distinct(values.map((value) => typeof value)).map((type) => ({
      type: type === 'number' ? 'integer' : type,
      enum: values.filter((value) => typeof value === type),
    }));
    const records = distinct(
      some.map((kind) => FIELD_KINDS[kind].fields).filter((fields) => fields !== undefined),
    ).map((fields) => ({
      type: 'object',
      properties: recordOf(Object.keys(fields), (key) => anyOf(formsOf([fields[key]!], rules, seats))),
      required: Object.keys(fields),
      additionalProperties: false,
    }));
    return [...enums, ...records];
  };
  const items = itemsOf(kinds.filter(isList));
  return [
    ...itemsOf(kinds.filter((kind) => !isList(kind))),
    ...(items.length > 0 ? [{ type: 'array', items: anyOf(items) }] : []),
  ];
}

function anyOf(forms: readonly JsonSchema[]): JsonSchema {
  return forms.length === 1 ? forms[0]! : { anyOf: forms };
}
