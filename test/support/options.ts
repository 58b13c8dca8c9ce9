import fc from 'fast-check';
import type { GameOptions, RulesetId } from 'pandemic-rules';
import { forFamily, seatCounts, type Family } from './shapes.js';

/** Any mix of the game's house rules, and often none. */
export function houseRules(rules) {
  return fc.oneof(fc.constant([]), fc.subarray([...rules.houseRules]));
}

/** Different roles for any number of players that the game allows, in any order. Now and then some have none. */
export function roles(rules) {
  const counts = seatCounts(rules);
  const different = fc.shuffledSubarray([...rules.roles], { minLength: counts[0], maxLength: counts.at(-1) });
  const without = fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 2);
  return fc
    .tuple(different, without)
    .map(([all, count]) => all.map((role, seat) => (seat < count ? 'none' : role)));
}

/** Valid options for `createGame`. Each optional key is sometimes left out. */
export function gameOptions(family?: Family): fc.Arbitrary<GameOptions<RulesetId>> {
  return forFamily(family, (shape, rules) => {
    const { events, crisisCards, adjustableEpidemics, maxEpidemics } = rules;
    const required = fc.record({
      seed: fc.oneof(fc.nat(1_000_000), fc.string({ minLength: 1 })),
      players: fc.oneof(fc.constantFrom(...(shape.players ? [1] : [2, 3, 4])), roles(rules)),
      difficulty: fc.constantFrom(...Object.keys(rules.difficulties)),
      houseRules: houseRules(rules),
    });
    const extras = [
      fc.record({ firstPlayer: fc.nat(seatCounts(rules)[0] - 1) }),
      fc.record({ events: fc.subarray([...events]) }),
      adjustableEpidemics
        ? fc.record({ epidemics: fc.integer({ min: 0, max: maxEpidemics }) })
        : fc.record({ crises: fc.array(fc.constantFrom(...crisisCards), { minLength: 6, maxLength: 7 }) }),
    ].map((extra) => fc.oneof({ arbitrary: fc.constant({}), weight: 3 }, { arbitrary: extra, weight: 1 }));
    return fc.tuple(required, ...extras).map((parts) => Object.assign({ ...shape }, ...parts));
  });
}
