// Run by the build, and reached from no entry: its converter is not a run-time dependency.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { RULESETS } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { actionSchema } from '../io/action.js';
import { idSchemas } from '../io/id-schemas.js';
import { optionsSchema } from './options.js';
import { partSchemas, positionSchema } from './position.js';
import { recordEntries } from './record.js';
import { object, type Schema } from '../io/schema.js';
import { stateSchema } from '../io/state-schema.js';

/** The JSON Schemas that the package ships, by the name of their file. They know shapes, not rules. */
export function jsonSchemas(): Record<'state' | 'action' | 'record', JsonSchema> {
  return {
    state: describe('A state of pandemic-rules, format 1', (ruleset) => [stateSchema(ruleset)]),
    action: describe('An action of pandemic-rules', (ruleset) => [actionSchema(ruleset)]),
    record: describe('A record of pandemic-rules, format 1', recordSchemas),
  };
}

function recordSchemas(ruleset: AnyRuleset): Schema<unknown>[] {
  const entries = recordEntries(actionSchema(ruleset));
  return [
    object({ ...entries, options: optionsSchema(ruleset) }),
    object({ ...entries, position: positionSchema(ruleset) }),
  ];
}

function describe(title: string, schemasOf: (ruleset: AnyRuleset) => Schema<unknown>[]): JsonSchema {
  const { $schema, $defs, ...schema } = toJsonSchema(v.union(RULESETS.flatMap(schemasOf)), {
    // A pipe's last schema is the one that describes its value.
    typeMode: 'output',
    definitions: Object.fromEntries(RULESETS.flatMap(namedSchemas)),
    // The converter says `$defs`, a keyword of later drafts, even when it writes draft-07.
    overrideRef: ({ referenceId }) => `#/definitions/${referenceId}`,
    // An empty `enum`, as of the base game's crises, is not a valid schema.
    overrideSchema: ({ jsonSchema }) => (jsonSchema.enum?.length === 0 ? { not: {} } : undefined),
  });
  return { $schema, title, ...schema, definitions: $defs };
}

/** Lets `#/$defs/NAME`, as release 1.0.0 had it, resolve too. Some strict validators refuse that keyword. */
export function withDefs(schema: JsonSchema): JsonSchema {
  const aliases = Object.keys(schema.definitions ?? {}).map((name) => [
    name,
    { $ref: `#/definitions/${name}` },
  ]);
  return { ...schema, $defs: Object.fromEntries(aliases) };
}

/** What many places share is written once, under a name such as `base.city`. */
function namedSchemas(ruleset: AnyRuleset): [string, Schema<unknown>][] {
  const { city, color, role, event, crisis, handCard, playerCard } = idSchemas(ruleset);
  const { cubeRow, someCubes } = partSchemas(ruleset);
  const action = actionSchema(ruleset);
  const named = { city, color, role, event, crisis, handCard, playerCard, cubeRow, someCubes, action };
  return Object.entries(named).map(([name, schema]) => [`${ruleset.id}.${name}`, schema]);
}
