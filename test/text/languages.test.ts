// What must hold of every text in every language.
import { createPosition, decision, InvalidInputError, rulesetOf } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { messageOf } from '../../src/engine/messages.js';
import { play } from '../support/index.js';
import { EFFECTS, REFUSALS } from './cases.js';
import { FULL_GAMES, LANGUAGES, RULESETS } from './all.js';
import { BRINK_MOVES } from './brink-games.js';
import { MOVES } from './games.js';
import { expectClean } from './clean.js';

const drawing = (nextPlayerCards, more) => ({
  start: {
    position: {
      players: [{ role: 'medic' }, { role: 'researcher' }],
      turn: { actionsLeft: 0 },
      nextPlayerCards,
      ...more,
    },
  },
  choices: [],
});

const steps = [
  drawing(['epidemic', 'epidemic']),
  drawing(['planes-grounded', 'logistics-failure'], { ruleset: 'hot-zone-north-america' }),
].flatMap((game) => [...play(game)]);
const allSteps = [...steps, ...MOVES, ...BRINK_MOVES];

const table = createPosition({ players: [{ role: 'medic' }, { role: 'scientist' }] });

const GAMES = FULL_GAMES.map((game) => rulesetOf(game));

describe.each(LANGUAGES)('$tag', (language) => {
  test.each(GAMES)('gives everything in $id a name of its own', (ruleset) => {
    const { id, cities, colors, roles, events, crises, actions, houseRules, difficulties } = ruleset;
    const ids = new Set(
      [
        id,
        cities,
        colors,
        roles,
        events,
        crises,
        actions,
        houseRules,
        ruleset.strainCards,
        ruleset.infectionCards,
        ruleset.challenges,
        ruleset.bonusCards,
        Object.keys(difficulties),
        'epidemic',
      ].flat(),
    );
    const names = [...ids].map(language.name);
    expectClean(language, names);
    expect(new Set(names).size).toBe(ids.size);
  });

  test.each(GAMES)(
    'describes each role, event, crisis and house rule of $id with the same figures',
    (ruleset) => {
      const ids = [
        ruleset.roles,
        ruleset.events,
        ruleset.crises,
        ruleset.houseRules,
        ruleset.strainCards,
        ruleset.challenges,
      ].flat();
      expectClean(
        language,
        ids.map((id) => language.describe(id, ruleset.id)),
      );
      for (const id of ids) {
        const [figure] = en.describe(id, ruleset.id).match(/\d/) ?? [];
        if (figure)
          expect(language.describe(id, ruleset.id)).toContain(Number(figure).toLocaleString(language.tag));
      }
    },
  );

  test('has a sentence of its own for each kind of effect', () => {
    const sentences = EFFECTS.map((effect) => language.effect(table, effect));
    expectClean(language, sentences);
    expect(new Set(sentences).size).toBe(EFFECTS.length);
  });

  test('has a sentence of its own for each refusal', () => {
    const sentences = REFUSALS.map(language.refusal);
    expectClean(language, sentences);
    expect(new Set(sentences).size).toBe(REFUSALS.length);
  });

  test('tells whole games', () => {
    const told = steps.flatMap(({ before, action, effects, after }) => [
      language.action(before, action),
      ...effects.map((effect) => language.effect(before, effect)),
      language.decision(after),
      ...(after.tick % 4 === 1 ? language.table(after).split('\n').filter(Boolean) : []),
    ]);
    expectClean(language, told);
  });

  test('tells any two legal actions apart', () => {
    for (const { before, legal } of allSteps.filter((_, index) => index % 50 === 0)) {
      const labels = legal.map((action) => language.action(before, action));
      expectClean(language, labels);
      expect(new Set(labels).size).toBe(legal.length);
    }
  });

  test.each([
    ['an id', () => language.name('atlantis')],
    ['an inherited key', () => language.name('constructor')],
    ['a description', () => language.describe('paris')],
    ['an action', () => language.action(table, { type: 'discover-cure', color: 'blue' })],
    ['a seat', () => language.effect(table, { type: 'card-drawn', player: 2, card: 'lima' })],
    ['an effect', () => language.effect(table, null)],
    ['a refusal', () => language.refusal({ ok: true })],
    ["a refusal's params", () => language.refusal({ code: 'not-linked' })],
    ['a table', () => language.table(undefined)],
  ])('refuses %s that does not exist', (_, speak) => expect(speak).toThrow(InvalidInputError));
});

test('the games above reach every decision', () => {
  const kinds = new Set(allSteps.map(({ after }) => decision(after).kind));
  const usual = 'action choose-crisis crisis discard draw epidemic forecast infect intensify over';
  expect([...kinds]).toEqual(expect.arrayContaining(usual.split(' ')));
});

test('the effects above are of every type that those games have', () => {
  const listed = new Set(EFFECTS.map(({ type }) => type));
  expect(allSteps.flatMap(({ effects }) => effects).filter(({ type }) => !listed.has(type))).toEqual([]);
});

test("English refusals are the engine's messages", () => {
  expect(REFUSALS.map(en.refusal)).toEqual(REFUSALS.map((refusal) => messageOf(refusal)));
});

test('English names cities as the boards do', () => {
  for (const city of RULESETS.flatMap(({ board }) => Object.values(board)))
    expect(en.name(city.id)).toBe(city.name);
});
