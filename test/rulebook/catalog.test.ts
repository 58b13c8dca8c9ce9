import { createGame, rulesetIds, rulesetOf } from 'pandemic-rules';
import { ruleById, rules, rulesOf } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { objectsIn, thaw } from '../support/index.js';
import { ISLAND } from './games.js';
import { rulesetIdOf, startOf } from './replay.js';

const idsWhere = (test) => rules.filter(test).map(({ id }) => id);

describe('the catalog', () => {
  it('is plain JSON, frozen all the way down', () => {
    expect(thaw(rules)).toStrictEqual(rules);
    expect(rules.flatMap((rule) => [...objectsIn(rule)]).filter((part) => !Object.isFrozen(part))).toEqual(
      [],
    );
  });

  it('finds each rule by its id, and nothing by any other text', () => {
    for (const rule of rules) expect(ruleById(rule.id)).toBe(rule);
    for (const text of ['', 'outbreak', 'OUTBREAK.CHAIN', 'constructor', '__proto__'])
      expect(ruleById(text)).toBeUndefined();
  });

  it('gives no two rules one title', () => {
    expect(new Set(rules.map(({ title }) => title)).size).toBe(rules.length);
  });

  it('shows each rule in every box that brings it, and in no other', () => {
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
    ['mutation.threatens', 'rulebook'],
    ['outbreak.once-per-card.hot-zone', 'rulebook'],
  ])('marks %s as %s', (id, basis) => {
    expect(ruleById(id).basis).toBe(basis);
  });

  it('calls no rule of the base game unconfirmed', () => {
    expect(idsWhere(({ basis, rulesets }) => basis === 'unconfirmed' && rulesets.includes('base'))).toEqual(
      [],
    );
  });
});

describe('rules and rulesOf', () => {
  const ids = (list) => list.map(({ id }) => id);

  it('`rules` holds every rule of every game, a chapter at a time', () => {
    expect(new Set(rulesetIds.flatMap((id) => ids(rulesOf(id))))).toEqual(new Set(ids(rules)));
    const runs = rules.map(({ chapter }) => chapter).filter((each, index, all) => each !== all[index - 1]);
    expect(runs).toEqual([...new Set(runs)]);
  });

  it('can be passed to `map`', () => {
    expect(ids(rules).map(ruleById)).toEqual(rules);
    expect(rulesetIds.map(rulesOf)[0]).toBe(rulesOf('base'));
  });

  it('give frozen lists', () => {
    for (const list of [rules, ...rulesetIds.map((game) => rulesOf(game))])
      expect(Object.isFrozen(list)).toBe(true);
  });

  it('On the Brink follows the base game, and not Hot Zone', () => {
    const brink = ids(rulesOf('on-the-brink'));
    expect(brink).toEqual(expect.arrayContaining([...ids(rulesOf('base')), 'setup.five-players']));
    expect(brink).not.toContain('crisis.order');
  });

  it.each(rulesetIds)('a table names %s, and a custom one the game that it extends', (ruleset) => {
    const tableOf = (ruleset, variant?) => createGame({ ruleset, variant, seed: 1, players: 2 });
    expect(rulesOf(tableOf(ruleset))).toEqual(rulesOf(ruleset));
    expect(ids(rulesOf(tableOf(ruleset, { handLimit: 9 })))).toEqual(ids(rulesOf(ruleset)));
    expect(ids(rulesOf({ ruleset: 'custom', variant: { board: ISLAND, extends: ruleset } }))).toEqual(
      ids(rulesOf(ruleset)),
    );
  });

  it.each(['custom', 'chess', undefined])('rulesOf refuses %s', (game) => {
    expect(() => rulesOf(game)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', path: 'ruleset' }),
    );
  });
});

describe.each(rulesetIds)('the rules of %s', (ruleset) => {
  const { roles, events, crises, houseRules } = rulesetOf(ruleset);
  const own = rulesOf(ruleset).map(({ id }) => id);
  const named = (topic) =>
    new Set(own.filter((id) => id.startsWith(`${topic}.`)).map((id) => id.split('.')[1]));

  it('cover exactly its roles and house rules, and all its events and crises', () => {
    expect(named('role')).toEqual(new Set(roles));
    expect(named('house')).toEqual(new Set(houseRules));
    expect([...named('event')]).toEqual(expect.arrayContaining([...events]));
    expect([...named('crisis')]).toEqual(expect.arrayContaining([...crises]));
  });

  it.each(houseRules.filter((id) => ruleById(`house.${id}`).rulesets.includes(ruleset)))(
    'show one position with %s on and off',
    (houseRule) => {
      const { basis, examples } = ruleById(`house.${houseRule}`);
      const [on, off] = examples.filter((example) => rulesetIdOf(example) === ruleset).map(startOf);
      expect(basis).toBe('house-rule');
      expect(off.houseRules).toBeUndefined();
      expect(on).toEqual({ ...off, houseRules: [houseRule] });
    },
  );
});

it('every strain card and mutation event has a rule', () => {
  const { strainCards, crises } = rulesetOf({
    ruleset: 'on-the-brink',
    challenges: ['virulent-strain', 'mutation'],
  });
  const wanted = [
    ...strainCards.map((card) => `strain.${card}`),
    ...crises.map((card) => card.replace('-', '.')),
  ];
  expect(wanted.filter(ruleById)).toHaveLength(8 + 3);
});
