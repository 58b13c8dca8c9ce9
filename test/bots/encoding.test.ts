// The layouts of the base game and Hot Zone, which are written by hand. encoding-games.test.ts covers every game.
import fc from 'fast-check';
import { apply, createGame, createPosition, legalActions, rulesetOf } from 'pandemic-rules';
import { actionSpace, observationLayout, observe } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { games, statesOf } from '../support/index.js';

const HOT_ZONE = 'hot-zone-north-america';
const BLUE = ['washington', 'paris', 'atlanta', 'milan', 'essen', 'london', 'chicago'];
const SIX_STATIONS = ['tokyo', 'cairo', 'paris', 'lima', 'delhi', 'sydney'];
const alone = (player, more = {}) =>
  createPosition({ players: [player, { role: 'medic', city: 'miami' }], ...more });
const refused = (code) => expect.objectContaining({ code });

/** Finds a cell as a user of the layout would. */
function indexIn({ blocks }, name, ...labels) {
  const { offset, axes } = blocks.find((block) => block.name === name);
  return (
    offset + axes.reduce((index, axis, at) => index * axis.labels.length + axis.labels.indexOf(labels[at]), 0)
  );
}

/** Decodes the first, the last and every `stride`th action. */
function expectRoundTrip(state, stride = 1) {
  const space = actionSpace(state);
  const actions = legalActions(state);
  const indices = actions.map((action) => space.encode(state, action));
  expect(new Set(indices).size).toBe(actions.length);
  expect(space.legal(state).join()).toBe(indices.toSorted((a, b) => a - b).join());
  const mask = space.mask(state);
  expect([
    mask.length,
    mask.reduce((total, bit) => total + bit),
    indices.every((index) => mask[index] === 1),
  ]).toEqual([space.size, actions.length, true]);
  const tried = (_, at) => at % stride === 0 || at === actions.length - 1;
  expect(indices.filter(tried).map((index) => space.decode(state, index))).toEqual(actions.filter(tried));
}

describe.each(['base', HOT_ZONE])('%s', (ruleset) => {
  const states = fc.sample(games(ruleset), { seed: 1, numRuns: 5 }).flatMap(statesOf);

  test('every legal action has an index of its own, which decodes to it', () => {
    for (const state of states) expectRoundTrip(state, 23);
  });

  test('an observation fits its layout, with values from 0 to 1 in a dealt game', () => {
    const { size } = observationLayout(ruleset);
    for (const state of states) {
      const values = observe(state);
      const most =
        state.settings.difficulty && state.settings.crises.length === rulesetOf(ruleset).crisisCards.length
          ? 1
          : 10;
      expect([values.length, values.every((value) => value >= 0 && value <= most)]).toEqual([size, true]);
    }
  });

  test('the blocks tile their vector, and cannot be changed', () => {
    for (const { size, blocks } of [actionSpace(ruleset), observationLayout(ruleset)]) {
      let end = 0;
      for (const block of blocks) {
        expect(block).toMatchObject({
          offset: end,
          size: block.axes.reduce((cells, axis) => cells * axis.labels.length, 1),
        });
        expect(
          [blocks, block, block.axes, ...block.axes.map((axis) => axis.labels)].every(Object.isFrozen),
        ).toBe(true);
        end += block.size;
      }
      expect(end).toBe(size);
    }
  });

  test('hands far above the limit encode, all the way down to a legal one', () => {
    const { cities, events } = rulesetOf(ruleset);
    let state = alone(
      { role: 'researcher', hand: [...cities, ...events] },
      { ruleset, cubes: { miami: { red: 2 } } },
    );
    expect(observe(state)[indexIn(observationLayout(ruleset), 'hand', '0', 'washington')]).toBe(1);
    for (; legalActions(state)[0].type === 'discard'; state = apply(state, legalActions(state)[0]))
      expectRoundTrip(state, 29);
    expectRoundTrip(state);
  });

  test('the largest deck that a position can have fits in an observation', () => {
    const { cities, events } = rulesetOf(ruleset);
    const crises = Array(ruleset === HOT_ZONE ? 20 : 0).fill('hot-spot');
    const size = cities.length + events.length + 20 + crises.length;
    const state = alone(
      { role: 'researcher' },
      { ruleset, crises, playerPiles: [{ size, epidemics: 20, crises: crises.length }] },
    );
    expect(
      observe(state)[indexIn(observationLayout(ruleset), 'player-deck', String(size - 1), 'ends-pile')],
    ).toBe(1);
  });
});

describe('actionSpace', () => {
  const space = actionSpace('base');
  const forecastOf = (cards) => {
    const { cities } = rulesetOf('base');
    return apply(
      alone({ role: 'scientist', hand: ['forecast'] }, { infectionDiscard: cities.slice(cards) }),
      { type: 'forecast' },
    );
  };

  test('the widest choices encode', () => {
    for (const role of ['scientist', 'operations-expert', 'researcher'])
      expectRoundTrip(alone({ role, hand: BLUE }), 3);
    expectRoundTrip(
      alone({ role: 'operations-expert', hand: ['government-grant'] }, { stations: SIX_STATIONS }),
      3,
    );
    expectRoundTrip(alone({ role: 'contingency-planner' }, { playerDiscard: rulesetOf('base').events }));
    const roles = ['medic', 'scientist', 'dispatcher', 'researcher'];
    const players = roles.map((role, seat) => ({
      role,
      city: BLUE[seat],
      hand: role === 'dispatcher' ? BLUE : [],
    }));
    expectRoundTrip(createPosition({ players, stations: BLUE.slice(0, 6), turn: { player: 2 } }), 3);
    for (const cards of [1, 2, 5, 6]) expectRoundTrip(forecastOf(cards), 23);
    const everywhere = Object.fromEntries(
      rulesetOf(HOT_ZONE)
        .cities.slice(-14)
        .map((city) => [city, { blue: 1, yellow: 1, red: 1 }]),
    );
    for (const cubes of [everywhere, { miami: { red: 1 } }, { miami: { red: 2, yellow: 2 } }])
      expectRoundTrip(
        alone({ role: 'generalist', hand: ['remote-treatment'] }, { ruleset: HOT_ZONE, cubes }),
        97,
      );
  });

  test('the labels say what an index does', () => {
    const at = (state, ...cell) => space.decode(state, indexIn(space, ...cell));
    const scientist = alone({ role: 'scientist', hand: BLUE });
    expect(at(scientist, 'discover-cure', 'blue', '0,1,2,6').cards).toEqual([
      'atlanta',
      'chicago',
      'essen',
      'washington',
    ]);
    const expert = alone({ role: 'operations-expert', hand: BLUE });
    expect(at(expert, 'operations-flight', '1', 'lima')).toEqual({
      type: 'operations-flight',
      to: 'lima',
      card: 'chicago',
    });
    expect(
      at(alone({ role: 'operations-expert' }, { stations: SIX_STATIONS }), 'build-station', '1').from,
    ).toBe('delhi');
    const players = [{ role: 'medic', hand: ['atlanta'] }, { role: 'scientist' }, { role: 'dispatcher' }];
    const last = createPosition({ players, turn: { player: 2 } });
    expect(at(last, 'drive', '0', 'miami')).toEqual({ type: 'drive', to: 'miami' });
    expect(at(last, 'drive', '1', 'miami')).toEqual({ type: 'drive', to: 'miami', pawn: 0 });
    expect(at(last, 'share-knowledge', 'take', '1', 'atlanta')).toMatchObject({ giver: 0, taker: 2 });
    const three = forecastOf(3);
    const [a, b, c] = three.forecast.cards;
    expect(at(three, 'arrange-forecast', '1,2,0,3,4,5').order).toEqual([b, c, a]);
  });

  test('every spelling of an action has one index', () => {
    const state = alone({ role: 'scientist', hand: BLUE });
    const cure = (cards) => space.encode(state, { type: 'discover-cure', color: 'blue', cards });
    expect(cure(BLUE.slice(0, 4))).toBe(cure(BLUE.slice(0, 4).reverse()));
    expect(space.encode(state, { type: 'drive', to: 'miami', pawn: 0 })).toBe(
      indexIn(space, 'drive', '0', 'miami'),
    );
  });

  test('refuses an illegal action, an illegal index and another ruleset', () => {
    const state = alone({ role: 'scientist' });
    expect(() => space.encode(state, { type: 'drive', to: 'tokyo' })).toThrow(refused('not-linked'));
    expect(() => space.encode(state, null)).toThrow(refused('malformed-action'));
    expect(() => space.decode(state, indexIn(space, 'continue'))).toThrow(/\(continue\) is not legal now/);
    for (const index of [-1, 0.5, space.size, NaN, '9', null, 9n])
      expect(() => space.decode(state, index)).toThrow(/^index: expected a whole number from 0 to/);
    const other = createGame({ seed: 1, players: 2, ruleset: HOT_ZONE });
    for (const method of ['encode', 'decode', 'legal', 'mask'])
      expect(() => space[method](other, 0)).toThrow(/is for base/);
    for (const make of [actionSpace, observationLayout])
      expect(() => make('chess')).toThrow(refused('invalid-argument'));
  });
});

test('an observation reads back through its layout', () => {
  const layout = observationLayout('base');
  const values = observe(
    createPosition({
      players: [{ role: 'medic', city: 'lima', hand: ['paris'] }, { role: 'scientist' }],
      turn: { player: 1, actionsLeft: 3 },
      cubes: { paris: { red: 2 } },
      playerPiles: [
        { size: 4, epidemics: 1, crises: 0 },
        { size: 2, epidemics: 0, crises: 0 },
      ],
      infectionLayers: [['cairo', 'delhi', 'essen'], ['tokyo']],
    }),
  );
  for (const [expected, name, ...labels] of [
    [2, 'cubes', 'paris', 'red'],
    [22, 'supply', 'red'],
    [3, 'actions-left'],
    [2, 'infection-rate'],
    [1, 'role', '0', 'scientist'],
    [1, 'pawn', '1', 'lima'],
    [1, 'hand', '1', 'paris'],
    [0, 'hand', '0', 'paris'],
    [1, 'current-player', '1'],
    [1, 'deciding-player', '0'],
    [6, 'player-deck-size'],
    [0, 'player-deck', '1', 'epidemic'],
    [1, 'player-deck', '1', 'ends-pile'],
    [1 / 4, 'player-deck', '2', 'epidemic'],
    [1, 'infection-deck', 'delhi', 'above-layer'],
    [3, 'infection-deck', 'delhi', 'in-layer'],
  ]) {
    const { scale } = layout.blocks.find((block) => block.name === name);
    expect(values[indexIn(layout, name, ...labels)] * scale, name).toBeCloseTo(expected, 4);
  }
});
