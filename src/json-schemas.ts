// Run by the build, and reached from no entry: its converter is not a run-time dependency.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { recordEntries } from './history/record.js';
import { recordOf } from './model/collections.js';
import type { GameId } from './model/games.js';
import {
  CITY_IDS,
  COLOR_IDS,
  CRISIS_IDS,
  EVENT_IDS,
  HAND_CARD_IDS,
  INFECTION_CARD_IDS,
  PLAYER_CARD_IDS,
  ROLE_IDS,
} from './model/id-sets.js';
import { BOX_IDS, gameIds, rulesetIds } from './model/ids.js';
import { fieldsWithin, orAbsent, type Shape, type Shapes } from './model/shape.js';
import type { Rules } from './rules/game.js';
import { rulesWith } from './rulesets/lookup.js';
import { VARIANT_SCHEMA } from './rulesets/variant-schema.js';
import { widestRules } from './rulesets/widest.js';
import { object, type Schema } from './schema/schema.js';
import { optionsSchema } from './setup/options.js';
import { positionSchema } from './setup/position-schema.js';
import { actionSchema } from './parsers/action.js';
import { idSchema } from './parsers/shape-schema.js';
import { stateShape } from './parsers/state-schema.js';

type Name = 'state' | 'action' | 'record' | 'options' | 'variant';

/** The JSON Schemas that the package ships, by the name of their file. They know shapes, not rules. */
export function jsonSchemas(): Record<Name, JsonSchema> {
  const games = gameIds.map(widestRules);
  const ofEveryGame = (title: string, schemasOf: (rules: Rules) => Schema<unknown>[]): JsonSchema =>
    describe(title, v.union(games.flatMap(schemasOf)), {
      variant: VARIANT_SCHEMA,
      ...Object.fromEntries(games.flatMap(namedSchemas)),
    });
  return {
    state: ofEveryGame('A state of pandemic-rules, format 1', (rules) => [
      stateShape(withLooseShape(rules)).schema,
    ]),
    action: ofEveryGame('An action of pandemic-rules', (rules) => [actionSchema(rules)]),
    record: ofEveryGame('A record of pandemic-rules', recordSchemas),
    options: ofEveryGame('The options of a game of pandemic-rules', (rules) => [optionsSchema(rules)]),
    variant: describe('A variant of pandemic-rules', VARIANT_SCHEMA, {}),
  };
}

/** Lets a state lack whatever the game has only with some challenge, expansion or number of players. */
function withLooseShape(widest: Rules): Rules {
  const forms = leanForms(widest.id as GameId);
  /** `others` are the same part in each form that has it. */
  const loosen = (shape: Shape, others: Shape[]): Shape => {
    if (shape.kind === 'record')
      return { ...shape, fields: loosenFields(shape.fields, others.map(fieldsWithin)) };
    if ('item' in shape) return { ...shape, item: loosen(shape.item, others) };
    if (shape.kind !== 'keyed') return shape;
    const varies = forms.some((form) => shape.by.ids(form).length !== shape.by.ids(widest).length);
    return { ...shape, value: loosen(shape.value, []), sparse: shape.sparse || varies };
  };
  const loosenFields = (fields: Shapes, others: Shapes[]): Shapes =>
    recordOf(Object.keys(fields), (key) => {
      const parts = others.flatMap((other) => other[key] ?? []);
      const loose = loosen(fields[key]!, parts);
      return parts.length < others.length ? orAbsent(loose) : loose;
    });
  const loose = (part: 'shape' | 'secretShape'): Shapes =>
    loosenFields(
      widest[part],
      forms.map((form) => form[part]),
    );
  return { ...widest, shape: loose('shape'), secretShape: loose('secretShape') };
}

/** A game with no challenge, with each one alone, and for one player. Between them, they lack whatever a state can. */
function leanForms(game: GameId): Rules[] {
  return (game === 'custom' ? rulesetIds : [game]).flatMap((id) => {
    const { challenges, expansions, helpers } = BOX_IDS[id];
    const choices = challenges.map((challenge) => ({
      challenges: [challenge],
      ...(expansions.length > 0 && { expansions }),
    }));
    const solo = helpers.length > 0 ? [{ solo: true }] : [];
    return [{}, ...choices, ...solo].map((choice) => rulesWith(id, choice, 'invalid-argument'));
  });
}

function recordSchemas(rules: Rules): Schema<unknown>[] {
  const entries = recordEntries(actionSchema(rules));
  return [
    object({ ...entries, options: optionsSchema(rules) }),
    object({ ...entries, position: positionSchema(rules) }),
  ];
}

function describe(
  title: string,
  whole: Schema<unknown>,
  definitions: Record<string, Schema<unknown>>,
): JsonSchema {
  const { $schema, $defs, ...schema } = toJsonSchema(whole, {
    // A pipe's last schema is the one that describes its value.
    typeMode: 'output',
    definitions,
    // The converter says `$defs`, a keyword of later drafts, even when it writes draft-07.
    overrideRef: ({ referenceId }) => `#/definitions/${referenceId}`,
    // An empty `enum`, as of the base game's crises, is not a valid schema.
    overrideSchema: ({ jsonSchema }) => (jsonSchema.enum?.length === 0 ? { not: {} } : undefined),
  });
  return { $schema, title, ...schema, definitions: $defs };
}

/** What many places share is written once, under a name such as `base.city`. */
function namedSchemas(rules: Rules): [string, Schema<unknown>][] {
  const sets = {
    city: CITY_IDS,
    color: COLOR_IDS,
    role: ROLE_IDS,
    event: EVENT_IDS,
    crisis: CRISIS_IDS,
    handCard: HAND_CARD_IDS,
    playerCard: PLAYER_CARD_IDS,
    infectionCard: INFECTION_CARD_IDS,
  };
  const named = [
    ...Object.entries(sets).map(([name, set]) => [name, idSchema(set, rules)] as const),
    ['action', actionSchema(rules)] as const,
  ];
  return named.map(([name, schema]) => [`${rules.id}.${name}`, schema]);
}
