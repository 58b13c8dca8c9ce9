// Well-formed actions of any game, legal or not.
import fc from 'fast-check';
import { rulesFrom } from '../../src/engine/guard.js';
import { FIELD_KINDS, valuesOf } from '../../src/model/action-fields.js';
import { FULL_GAMES, LANGUAGES } from './all.js';

/** Up to five cubes as an action lists them: those of one city together. */
function cubes({ cities, colors }) {
  const color = fc.constantFrom(...colors);
  const stack = fc.oneof(
    fc.array(color, { minLength: 1, maxLength: 2 }),
    color.map((each) => [each, each, each]),
  );
  return fc
    .uniqueArray(fc.tuple(fc.constantFrom(...cities), stack), {
      selector: ([city]) => city,
      minLength: 1,
      maxLength: 5,
    })
    .map((stacks) => stacks.flatMap(([city, all]) => all.map((each) => ({ city, color: each }))).slice(0, 5));
}

/** The values of a field, less any that is the same as leaving it out. */
function valuesAt(table, kind) {
  const rules = rulesFrom(table);
  const { fields, list, implied } = FIELD_KINDS[kind];
  if (fields) return cubes(rules);
  const values = valuesOf(kind, rules, table.players.length).filter((value) => value !== implied?.(table));
  if (values.length === 0) return undefined;
  return list
    ? fc.shuffledSubarray(values, { minLength: 1, maxLength: Math.min(6, values.length) })
    : fc.constantFrom(...values);
}

/** One action of each type that the table's game has. */
export function oneOfEachType(table) {
  const { actions, actionRules } = rulesFrom(table);
  const each = actions.flatMap((type) => {
    const fields = Object.entries(actionRules[type].fields);
    const values = fields.map(([field, kind]) => [field, valuesAt(table, kind)]).filter(([, some]) => some);
    const model = { type: fc.constant(type), ...Object.fromEntries(values) };
    const requiredKeys = [
      'type',
      ...fields.filter(([, kind]) => !FIELD_KINDS[kind].optional).map(([field]) => field),
    ];
    // A game with no crises has none to choose.
    return requiredKeys.every((key) => key in model)
      ? fc.record(model, { requiredKeys, noNullPrototype: true })
      : [];
  });
  return fc.tuple(...each);
}

/** A third of some actions. It differs from game to game and from language to language, which keeps a test quick. */
export function shareOf(actions, game, language) {
  const turn = FULL_GAMES.indexOf(game) + LANGUAGES.indexOf(language);
  return actions.filter((_, at) => at % 3 === turn % 3);
}
