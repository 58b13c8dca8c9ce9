// Run by the build, and reached from no entry: its converter is not a run-time dependency.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { recordEntries } from '../history/record.js';
import { gameIds } from '../model/ids.js';
import type { Rules } from '../rules/game.js';
import { VARIANT_SCHEMA } from '../rulesets/variant-schema.js';
import { object, type Schema } from '../schema/schema.js';
import { optionsSchema } from '../setup/options.js';
import { positionSchema } from '../setup/position-schema.js';
import { actionSchema } from './action.js';
import { idSchemas } from './id-schemas.js';
import { partSchemas } from './part-schemas.js';
import { stateSchema } from './state-schema.js';
import { formsOf, withAnyVariant } from './widest-rules.js';

type Name = 'state' | 'action' | 'record' | 'variant';

/** Each form of each game, under the name of its definitions: as it comes, and with any variant. */
const FORMS = gameIds.flatMap((game) =>
  formsOf(game).flatMap((rules, index): [string, Rules][] => {
    const name = index === 0 ? game : `${game}-${index + 1}`;
    return rules.variant
      ? [[name, rules]]
      : [
          [name, rules],
          [`${name}-variant`, withAnyVariant(rules)],
        ];
  }),
);

/** The JSON Schemas that the package ships, by the name of their file. They know shapes, not rules. */
export function jsonSchemas(): Record<Name, JsonSchema> {
  const everyForm = (title: string, schemasOf: (rules: Rules) => Schema<unknown>[]): JsonSchema =>
    describe(title, v.union(FORMS.flatMap(([, rules]) => schemasOf(rules))), {
      variant: VARIANT_SCHEMA,
      ...Object.fromEntries(FORMS.flatMap(namedSchemas)),
    });
  return {
    state: everyForm('A state of pandemic-rules, format 1', (rules) => [stateSchema(rules)]),
    action: everyForm('An action of pandemic-rules', (rules) => [actionSchema(rules)]),
    record: everyForm('A record of pandemic-rules, format 1', recordSchemas),
    variant: describe('A variant of pandemic-rules', VARIANT_SCHEMA, {}),
  };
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
function namedSchemas([form, rules]: [string, Rules]): [string, Schema<unknown>][] {
  const { city, color, role, event, crisis, handCard, playerCard } = idSchemas(rules);
  const { cubeRow, someCubes } = partSchemas(rules);
  const action = actionSchema(rules);
  const named = { city, color, role, event, crisis, handCard, playerCard, cubeRow, someCubes, action };
  return Object.entries(named).map(([name, schema]) => [`${form}.${name}`, schema]);
}
