import fc from 'fast-check';
import { rulesetIds, rulesetOf, type GameOptions, type RulesetId } from 'pandemic-rules';

/** Runs `make` for one ruleset or, given none, for any of them. */
export function forRuleset<T>(id: RulesetId | undefined, make: (id: RulesetId) => fc.Arbitrary<T>) {
  return id ? make(id) : fc.oneof(...rulesetIds.map(make));
}

/** Any mix of the ruleset's house rules, and often none. */
export function houseRules(id: RulesetId) {
  return fc.oneof(fc.constant([]), fc.subarray([...rulesetOf(id).houseRules]));
}

/** Two to four different roles, in any order. */
export function roles(id: RulesetId) {
  return fc.shuffledSubarray([...rulesetOf(id).roles], { minLength: 2, maxLength: 4 });
}

/** Valid options for `createGame`. Each optional key is sometimes left out. */
export function gameOptions(ruleset?: RulesetId): fc.Arbitrary<GameOptions<RulesetId>> {
  return forRuleset(ruleset, (id) => {
    const { events, crisisCards, adjustableEpidemics, maxEpidemics } = rulesetOf(id);
    const required = fc.record({
      ruleset: fc.constant(id),
      seed: fc.oneof(fc.nat(1_000_000), fc.string({ minLength: 1 })),
      players: fc.oneof(fc.constantFrom(2, 3, 4), roles(id)),
      difficulty: fc.constantFrom('introductory', 'standard', 'heroic'),
      houseRules: houseRules(id),
    });
    const extras = [
      fc.record({ firstPlayer: fc.nat(1) }),
      fc.record({ events: fc.subarray([...events]) }),
      adjustableEpidemics
        ? fc.record({ epidemics: fc.integer({ min: 1, max: maxEpidemics }) })
        : fc.record({ crises: fc.array(fc.constantFrom(...crisisCards), { minLength: 6, maxLength: 7 }) }),
    ].map((extra) => fc.oneof({ arbitrary: fc.constant({}), weight: 3 }, { arbitrary: extra, weight: 1 }));
    return fc.tuple(required, ...extras).map((parts) => Object.assign({}, ...parts));
  });
}
