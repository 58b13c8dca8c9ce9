// What shapes a game beside its deal: its ruleset, expansions, challenges and variant.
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
    cardsPerDraw: between(1, 4),
    cubesPerColor: between(18, 24),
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

/** At most one of these, since each has its own rules for purple. */
const PURPLES = ['superbug', 'mutation', 'worldwide-panic'];

/** Any set of a box's expansions and challenges that the rules allow. `players: 1` stands for the solo game. */
function partsOf(ruleset: string) {
  const box = rulesetOf(ruleset);
  const solo = box.players.includes(1) ? fc.constantFrom({}, {}, { players: 1 }) : fc.constant({});
  const joined = fc
    .subarray([...box.expansions])
    .map((expansions) => (expansions.length ? { expansions } : {}));
  return fc.tuple(joined, solo).chain(([expansions, players]) => {
    const { challenges } = rulesetOf({ ruleset, ...expansions });
    if (challenges.length === 0) return fc.constant({});
    const purples = challenges.filter((id) => PURPLES.includes(id));
    const others = challenges.filter((id) => !PURPLES.includes(id));
    const wanted = fc.array(fc.nat(2), { minLength: others.length, maxLength: others.length });
    return fc.tuple(fc.constantFrom(null, purples[0], ...purples), wanted).map(([purple, rolls]) => ({
      ...expansions,
      ...players,
      challenges: [...(purple ? [purple] : []), ...others.filter((_, index) => rolls[index] > 0)],
    }));
  });
}

const boxed = (ruleset: string) => partsOf(ruleset).map((parts) => ({ ruleset, ...parts }));
const anyBox = fc.oneof(...rulesetIds.map(boxed));

const SHAPES = {
  variant: fc.tuple(anyBox, numbers).map(([shape, variant]) => ({ ...shape, variant })),
  custom: fc.tuple(anyBox, numbers, boards).map(([shape, variant, board]) => ({
    ...shape,
    ruleset: 'custom',
    variant: {
      ...variant,
      startingHand: { 2: 3, 3: 2, 4: 2, ...variant.startingHand },
      extends: shape.ruleset,
      board,
    },
  })),
};

/** Runs `make` for the games of one family or, given none, for every boxed game. */
export function forFamily<T>(
  family: Family | undefined,
  make: (shape, rules) => fc.Arbitrary<T>,
): fc.Arbitrary<T> {
  const shapes = family ? (SHAPES[family] ?? boxed(family)) : anyBox;
  return fc.noBias(shapes).chain((shape) => make(shape, rulesetOf(shape)));
}

/** The numbers of players that a game deals to. One player makes another game of a box that has a solo game. */
export function seatCounts(rules): number[] {
  if (rules.actions.includes('cdc-draw')) return [1];
  return Object.keys(rules.startingHand)
    .map(Number)
    .filter((seats) => seats <= rules.roles.length && !(seats === 1 && rules.players.includes(1)));
}
