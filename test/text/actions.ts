// Well-formed actions of any game, legal or not.
import fc from 'fast-check';
import { rulesFrom } from '../../src/engine/guard.js';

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

function valuesOf(kind, rules, seats) {
  const among = (...lists) => fc.constantFrom(...lists.flat());
  const some = (ids) => fc.shuffledSubarray([...ids], { minLength: 1, maxLength: 6 });
  return {
    city: () => among(rules.cities),
    'city-card': () => among(rules.cities),
    'city-cards': () => some(rules.cities),
    card: () => among(rules.cities, rules.events),
    event: () => among(rules.events),
    crisis: () => among(rules.crises),
    order: () => some(rules.infectionCards),
    color: () => among(rules.colors),
    role: () => among(rules.roles),
    true: () => fc.constant(true),
    seat: () => fc.nat(seats - 1),
    teammate: () => fc.integer({ min: 1, max: seats - 1 }),
    cubes: () => cubes(rules),
  }[kind.replace('?', '')]();
}

/** One action of each type that the table's game has. Seat 0 is taken to be the current player. */
export function oneOfEachType(table) {
  const rules = rulesFrom(table);
  const types = rules.actions.filter((type) => type !== 'resolve-crisis' || rules.crises.length > 0);
  return fc.tuple(
    ...types.map((type) => {
      const fields = Object.entries(rules.actionRules[type].fields);
      const values = fields.map(([field, kind]) => [field, valuesOf(kind, rules, table.players.length)]);
      const required = fields.filter(([, kind]) => !kind.endsWith('?')).map(([field]) => field);
      const model = { type: fc.constant(type), ...Object.fromEntries(values) };
      return fc.record(model, { requiredKeys: ['type', ...required], noNullPrototype: true });
    }),
  );
}
