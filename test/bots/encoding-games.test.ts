// What holds of the encodings of every game and variant.
import fc from 'fast-check';
import {
  apply,
  createGame,
  createPosition,
  legalActions,
  parseState,
  rulesetIds,
  view,
} from 'pandemic-rules';
import { actionSpace, observationLayout, observe, stateKey } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { games, statesOf } from '../support/index.js';
import { ISLES, mixedPlay, OTHER_GAMES } from './other-games.js';

const text = (values) => Buffer.from(values.buffer).toString('latin1');
const spread = (items, most) => items.filter((_, at) => at % Math.ceil(items.length / most) === 0);

/** Every action has steps of its own, none the beginning of another's, and the masks lead along them and nowhere else. */
function expectReachable(state) {
  const space = actionSpace(state);
  const actions = legalActions(state);
  const paths = actions.map((action) => space.steps(state, action));
  expect(new Set(paths.map(String)).size).toBe(actions.length);
  expect(
    paths.filter((path) => path.some((index, at) => space.isLastStep(index) !== (at === path.length - 1))),
  ).toEqual([]);
  for (const [at, action] of new Map(actions.map((each, at) => [each.type, [at, each]])).values()) {
    const seen = new Set();
    for (const length of paths[at].keys()) {
      const taken = paths[at].slice(0, length);
      const next = paths
        .filter((path) => taken.every((index, place) => path[place] === index))
        .map((path) => path[length]);
      expect(space.legal(state, { taken }).join()).toBe([...new Set(next)].sort((a, b) => a - b).join());
      if (paths[at].length > 1) seen.add(text(observe(state, { taken })));
    }
    expect(seen.size).toBe(paths[at].length > 1 ? paths[at].length : 0);
    expect(space.decode(state, paths[at])).toEqual(action);
  }
}

/** The tables along a game, and some of those one action aside, which differ from each other in little. */
function expectDistinct(states) {
  const aside = spread(states, 8).flatMap((state) =>
    spread(legalActions(state), 8).map((action) => apply(state, action)),
  );
  const keys = new Map();
  for (const table of [...states, ...aside]) {
    const [seen, key] = [text(observe(table)), stateKey(table)];
    expect(keys.get(seen) ?? key).toBe(key);
    keys.set(seen, key);
  }
}

/** Every table that differs from one in a single number or flag, consistent or not. */
function* nudged(table, part = table, path = []) {
  for (const [key, value] of Object.entries(part)) {
    if (value && typeof value === 'object') yield* nudged(table, value, [...path, key]);
    else if (
      typeof value === 'boolean' ||
      (typeof value === 'number' && !/player|specialOrders|planning/.test(key))
    ) {
      part[key] = typeof value === 'boolean' ? !value : value + 1;
      yield [...path, key].join('.');
      part[key] = value;
    }
  }
}

describe.each(OTHER_GAMES)('$ruleset with $players and $challenges', (options) => {
  const states = mixedPlay(options);

  test('every legal action can be reached', () => spread(states, 12).forEach(expectReachable));

  test('tables with different keys have different observations', () => expectDistinct(states));

  test("each number and flag of the cards' state shows", () => {
    const table = structuredClone(view(states[states.length >> 1]));
    const { format, revision, settings, cubes, removed, playerPiles, ...rest } = table;
    const [key, seen] = [stateKey(table), text(observe(table))];
    const hidden = [];
    for (const path of nudged(rest))
      if (stateKey({ ...table, ...rest }) !== key && text(observe({ ...table, ...rest })) === seen)
        hidden.push(path);
    expect(hidden).toEqual([]);
  });

  test('the blocks tile their vector, and every value is from 0 to 1', () => {
    for (const { size, blocks } of [actionSpace(states[0]), observationLayout(states[0])]) {
      const sizes = blocks.map(({ axes }) => axes.reduce((cells, axis) => cells * axis.labels.length, 1));
      expect(blocks.map((block) => block.size)).toEqual(sizes);
      expect([...blocks.map(({ offset }) => offset), size]).toEqual([
        0,
        ...blocks.map(({ offset }, at) => offset + sizes[at]),
      ]);
      expect(new Set(blocks.map(({ name }) => name)).size).toBe(blocks.length);
    }
    const { size, blocks } = observationLayout(states[0]);
    for (const values of states.map(observe)) {
      const stray = values.findIndex((value) => !(value >= 0 && value <= 1));
      expect([values.length, blocks.findLast(({ offset }) => offset <= stray)?.name]).toEqual([
        size,
        undefined,
      ]);
    }
  });
});

test.each(rulesetIds)('both hold in generated positions of %s', (ruleset) => {
  for (const states of fc.sample(games(ruleset), { seed: 5, numRuns: 4 }).map(statesOf)) {
    spread(states, 8).forEach(expectReachable);
    expectDistinct(states);
  }
});

describe('an action in steps', () => {
  const hand = ['essen', 'london', 'madrid', 'milan', 'paris'];
  const state = createPosition({
    ruleset: 'on-the-brink',
    players: [{ role: 'scientist', hand }, { role: 'medic' }],
  });
  const cure = { type: 'discover-cure', color: 'blue', cards: hand.slice(1) };
  const space = actionSpace(state);
  const steps = space.steps(state, cure);

  test('picks a list an item at a time, as its labels say', () => {
    const labels = steps.slice(1).map((index) => {
      const { name, offset, axes } = space.blocks.findLast((block) => block.offset <= index);
      return `${name} ${axes[0].labels[index - offset]}`;
    });
    expect(labels).toEqual([...cure.cards, '(end)'].map((label) => `discover-cure.cards ${label}`));
  });

  test('is refused while it is not whole, and once it is', () => {
    expect(() => space.encode(state, cure)).toThrow('takes 6 indices');
    expect(() => space.decode(state, steps.slice(0, 5))).toThrow('only begins an action');
    expect(() => space.decode(state, [...steps, steps[5]])).toThrow('is not legal now');
    expect(() => space.decode(state, [])).toThrow(/^index/);
    for (const taken of [steps, steps.slice(1, 2), [-1], 3])
      expect(() => space.mask(state, { taken })).toThrow(/^taken/);
    expect(() => observe(state, { taken: steps })).toThrow(/^taken.5/);
  });

  test('is written into a given array, which must fit', () => {
    const taken = steps.slice(0, 2);
    const [mask, values] = [
      new Uint8Array(space.size).fill(7),
      new Float32Array(observationLayout(state).size).fill(7),
    ];
    expect(space.mask(state, { taken, into: mask })).toBe(mask);
    expect(observe(state, { taken, into: values })).toBe(values);
    expect([mask, values]).toEqual([space.mask(state, { taken }), observe(state, { taken })]);
    expect([...mask.keys()].filter((index) => mask[index])).toEqual([steps[2]]);
    expect(() => observe(state, { into: new Float32Array(3) })).toThrow(
      /^into: expected a Float32Array of length/,
    );
  });
});

test("a space takes its own game's saves, and no table with other settings", () => {
  const isles = createGame({ ruleset: 'custom', variant: ISLES, players: 2, seed: 1 });
  expect(actionSpace(isles).legal(parseState(JSON.stringify(isles)))).toEqual(
    actionSpace(isles).legal(isles),
  );
  for (const more of [
    { challenges: ['lab'], players: 2 },
    { players: 1 },
    { variant: { handLimit: 5 }, players: 2 },
  ])
    expect(() =>
      actionSpace('in-the-lab').mask(createGame({ ruleset: 'in-the-lab', seed: 1, ...more })),
    ).toThrow('with other settings');
});
