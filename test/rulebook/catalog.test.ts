import { createGame, rulesetIds, rulesetOf } from 'pandemic-rules';
import { ruleById, rules, rulesOf } from 'pandemic-rules/rulebook';
import { describe, expect, it } from 'vitest';
import { objectsIn, thaw } from '../support/index.js';
import { ALL_RULES, rulesetIdOf, startOf } from './replay.js';

const GAMES = [...rulesetIds, 'on-the-brink'];

const idsWhere = (test) => ALL_RULES.filter(test).map(({ id }) => id);

describe('the catalog', () => {
  it('is plain JSON, frozen all the way down', () => {
    expect(thaw(ALL_RULES)).toStrictEqual(ALL_RULES);
    expect(
      ALL_RULES.flatMap((rule) => [...objectsIn(rule)]).filter((part) => !Object.isFrozen(part)),
    ).toEqual([]);
  });

  it('finds each rule by its id, and nothing by any other text', () => {
    for (const rule of ALL_RULES) expect(ruleById(rule.id)).toBe(rule);
    for (const text of ['', 'outbreak', 'OUTBREAK.CHAIN', 'constructor', '__proto__'])
      expect(ruleById(text)).toBeUndefined();
  });

  it('gives no two rules one title', () => {
    expect(new Set(ALL_RULES.map(({ title }) => title)).size).toBe(ALL_RULES.length);
  });

  it('shows each rule in every game where it holds, and in no other', () => {
    for (const { id, rulesets, examples } of ALL_RULES)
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

  it('calls no rule of the base game unconfirmed', () => {
    expect(idsWhere(({ basis, rulesets }) => basis === 'unconfirmed' && rulesets.includes('base'))).toEqual(
      [],
    );
  });
});

describe('rules and rulesOf', () => {
  const ids = (list) => list.map(({ id }) => id);

  it('`rules` holds the base game and Hot Zone, and names no other game', () => {
    expect(new Set(rules.flatMap(({ rulesets }) => rulesets))).toEqual(new Set(rulesetIds));
    expect(new Set(rulesetIds.flatMap((id) => rulesOf(id)))).toEqual(new Set(rules));
  });

  it('give frozen lists', () => {
    for (const list of [rules, ...GAMES.map((game) => rulesOf(game))])
      expect(Object.isFrozen(list)).toBe(true);
  });

  it('On the Brink follows the base game, but for the number of players', () => {
    const brink = ids(rulesOf('on-the-brink'));
    expect(ids(rulesOf('base')).filter((id) => !brink.includes(id))).toEqual(['game.team']);
    expect(brink).toContain('setup.five-players');
    expect(brink).not.toContain('crisis.order');
  });

  it('a table names its game, and a custom one the game that it extends', () => {
    const cities = [...'abcdefghijklmnop'].map((id) => ({ id, name: id, color: 'blue' }));
    const board = { start: 'a', cities, links: cities.slice(1).map(({ id }) => ['a', id]) };
    const tableOf = (ruleset, variant?) => createGame({ ruleset, variant, seed: 1, players: 2 });
    expect(rulesOf(tableOf('on-the-brink', { handLimit: 9 }))).toBe(rulesOf('on-the-brink'));
    expect(rulesOf(tableOf('custom', { board }))).toBe(rulesOf('base'));
    expect(rulesOf(tableOf('custom', { board, extends: GAMES[1] }))).toBe(rulesOf(GAMES[1]));
  });

  it.each(['custom', 'chess', undefined])('rulesOf refuses %s', (game) => {
    expect(() => rulesOf(game)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', path: 'ruleset' }),
    );
  });
});

describe.each(GAMES)('the rules of %s', (ruleset) => {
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

  it.each(rulesetIds.includes(ruleset) ? houseRules : [])(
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
