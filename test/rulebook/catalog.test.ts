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

  it('State of Emergency has the rules of another expansion only when that joins', () => {
    const ruleset = 'state-of-emergency';
    expect(ids(rulesOf(ruleset))).toEqual(expect.arrayContaining(['move.drive', 'setup.picked-events']));
    expect(ids(rulesOf(ruleset))).not.toContain('role.archivist.hand');
    const joined = createGame({ ruleset, seed: 1, players: 2, expansions: ['in-the-lab'] });
    expect(ids(rulesOf(joined))).toEqual(expect.arrayContaining(['role.archivist.hand', 'lab.test']));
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
  const { houseRules, challenges } = rulesetOf(ruleset);
  const own = rulesOf(ruleset).map(({ id }) => id);

  it('cover every card and house rule, with any one challenge on', () => {
    const games = [ruleset, ...challenges.map((challenge) => ({ ruleset, challenges: [challenge] }))];
    const cards = games
      .map((game) => rulesetOf(game))
      .flatMap(({ roles, events, crises, strainCards }) => [...roles, ...events, ...crises, ...strainCards]);
    // The rule of `mutation-spreads` is `mutation.spreads`.
    const named = own.flatMap((id) => [id.split('.')[1], id.replace('.', '-')]);
    expect([...cards, ...houseRules].filter((card) => !named.includes(card))).toEqual([]);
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
