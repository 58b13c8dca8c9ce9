import { rulesetIds, rulesetOf } from 'pandemic-rules';
import { ruleById, rules } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { objectsIn, thaw } from '../support/index.js';
import { rulesetIdOf, startOf } from './replay.js';

const idsWhere = (test) => rules.filter(test).map(({ id }) => id);

describe('the catalog', () => {
  it('is plain JSON, frozen all the way down', () => {
    expect(thaw(rules)).toStrictEqual(rules);
    expect([...objectsIn(rules)].filter((part) => !Object.isFrozen(part))).toEqual([]);
  });

  it('finds each rule by its id, and nothing by any other text', () => {
    for (const rule of rules) expect(ruleById(rule.id)).toBe(rule);
    for (const text of ['', 'outbreak', 'OUTBREAK.CHAIN', 'constructor', '__proto__'])
      expect(ruleById(text)).toBeUndefined();
  });

  it('gives no two rules one title', () => {
    expect(new Set(rules.map(({ title }) => title)).size).toBe(rules.length);
  });

  it('shows each rule in every game where it holds, and in no other', () => {
    for (const { id, rulesets, examples } of rules)
      expect(new Set(examples.map(rulesetIdOf)), id).toEqual(new Set(rulesets));
  });

  it('has no example without a step', () => {
    expect(idsWhere(({ examples }) => examples.some(({ steps }) => steps.length === 0))).toEqual([]);
  });

  it.each([
    ['role.scientist.cure', 'ruling'],
    ['crisis.limited-options', 'unconfirmed'],
    ['crisis.planes-grounded.exceptions', 'unconfirmed'],
  ])('does not pass %s off as a published rule', (id, basis) => {
    expect(ruleById(id).basis).toBe(basis);
  });

  it('calls only Hot Zone rules unconfirmed', () => {
    expect(idsWhere(({ basis, rulesets }) => basis === 'unconfirmed' && rulesets.includes('base'))).toEqual(
      [],
    );
  });
});

describe.each(rulesetIds)('the rules of %s', (ruleset) => {
  const { roles, events, crises, houseRules } = rulesetOf(ruleset);
  const own = idsWhere(({ rulesets }) => rulesets.includes(ruleset));
  const named = (topic) =>
    new Set(own.filter((id) => id.startsWith(`${topic}.`)).map((id) => id.split('.')[1]));

  it('cover exactly its roles and house rules, and all its events and crises', () => {
    expect(named('role')).toEqual(new Set(roles));
    expect(named('house')).toEqual(new Set(houseRules));
    expect([...named('event')]).toEqual(expect.arrayContaining([...events]));
    expect([...named('crisis')]).toEqual(expect.arrayContaining([...crises]));
  });

  it.each(houseRules)('show one position with %s on and off', (houseRule) => {
    const { basis, examples } = ruleById(`house.${houseRule}`);
    const [on, off] = examples.filter((example) => rulesetIdOf(example) === ruleset).map(startOf);
    expect(basis).toBe('house-rule');
    expect(off.houseRules).toBeUndefined();
    expect(on).toEqual({ ...off, houseRules: [houseRule] });
  });
});
