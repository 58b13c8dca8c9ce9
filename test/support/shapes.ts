// What shapes a game beside its deal: its ruleset, challenges and variant.
import fc from 'fast-check';
import { rulesetIds, rulesetOf } from 'pandemic-rules';

/** The games that every property runs on. `variant` is any game with other numbers, and `custom` any board. */
export const FAMILIES = [...rulesetIds, 'variant', 'custom'] as const;
export type Family = (typeof FAMILIES)[number];

const between = (min: number, max: number) => fc.integer({ min, max });

/** Numbers that any board of `boards` can be dealt with. Each is sometimes left out. */
const numbers = fc.record(
  {
    actionsPerTurn: between(1, 6),
    handLimit: between(3, 9),
    cureCards: between(2, 5),
    cubesPerColor: between(18, 30),
    maxStations: between(1, 7),
    losingOutbreak: between(1, 12),
    infectionRates: fc.array(between(1, 4), { minLength: 1, maxLength: 8 }),
    setupCubes: fc.array(between(1, 3), { maxLength: 5 }),
    startingHand: fc.record({ 1: between(0, 5), 5: between(0, 1) }, { requiredKeys: [] }),
    openHands: fc.boolean(),
  },
  { requiredKeys: [] },
);

/** A connected board of one to four colors, with its cities and links in no order. */
export const boards = fc
  .record({
    colors: fc.shuffledSubarray(['blue', 'yellow', 'black', 'red'], { minLength: 1 }),
    size: between(5, 7),
    parents: fc.array(fc.nat(999), { minLength: 28, maxLength: 28 }),
    more: fc.array(fc.tuple(fc.nat(999), fc.nat(999)), { maxLength: 20, size: 'max' }),
  })
  .map(({ colors, size, parents, more }) => {
    const cities = Array.from(
      { length: Math.max(16 - 6 * colors.length, size) * colors.length },
      (_, index) => ({
        id: `town-${index}`,
        name: `Town № ${index}`,
        color: colors[index % colors.length],
        population: parents[index],
      }),
    );
    const id = (index: number) => cities[index % cities.length].id;
    const tree = cities.slice(1).map((city, index) => [city.id, id(parents[index] % (index + 1))]);
    const links = [...tree, ...more.map((link) => link.map(id))].filter(([from, to]) => from !== to);
    return { start: id(parents[27]), cities, links };
  });

const brink = fc.record({
  ruleset: fc.constant('on-the-brink'),
  challenges: fc.constantFrom(
    [],
    ['virulent-strain'],
    ['mutation'],
    ['mutation', 'virulent-strain'],
    ['virulent-strain', 'mutation'],
  ),
});

const SHAPES = {
  'on-the-brink': brink,
  variant: fc
    .tuple(fc.oneof(...rulesetIds.map((ruleset) => fc.constant({ ruleset })), brink), numbers)
    .map(([shape, variant]) => ({ ...shape, variant })),
  custom: fc.tuple(numbers, fc.constantFrom('base', 'hot-zone-north-america'), boards).map(([variant, parent, board]) => ({
    ruleset: 'custom',
    variant: {
      ...variant,
      startingHand: { 2: 3, 3: 2, 4: 2, ...variant.startingHand },
      extends: parent,
      board,
    },
  })),
};

/** Runs `make` for the games of one family or, given none, for the base game and Hot Zone. */
export function forFamily<T>(
  family: Family | undefined,
  make: (shape, rules) => fc.Arbitrary<T>,
): fc.Arbitrary<T> {
  const withRules = (shape) => make(shape, rulesetOf(shape));
  if (!family) return fc.oneof(...rulesetIds.map((ruleset) => withRules({ ruleset })));
  return family in SHAPES ? fc.noBias(SHAPES[family]).chain(withRules) : withRules({ ruleset: family });
}

/** The numbers of players that a game deals to. */
export function seatCounts(rules): number[] {
  return Object.keys(rules.startingHand)
    .map(Number)
    .filter((seats) => seats <= rules.roles.length);
}
