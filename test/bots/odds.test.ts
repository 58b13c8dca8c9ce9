import { apply, createGame, createPosition, rulesetOf, seatView } from 'pandemic-rules';
import { epidemicOdds, infectionOdds, Simulator } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const players = [{ role: 'medic' }, { role: 'researcher' }];
const pile = (size, epidemics = 0, crises = 0) => ({ size, epidemics, crises });

/** Every order of some cards, equal ones counted apart. */
const orders = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

/** Every deck, in drawing order, that stacking these shuffled piles can give. */
const decks = (piles) =>
  piles.reduce(
    (beneath, cards) => orders(cards).flatMap((top) => beneath.map((rest) => [...top, ...rest])),
    [[]],
  );

const share = (items, holds) => items.filter(holds).length / items.length;

describe('epidemicOdds', () => {
  const withPiles = (playerPiles, more = {}) =>
    createPosition({ ruleset: 'hot-zone-north-america', players, playerPiles, ...more });

  test('equals the count over all decks, for every pair of piles of up to four cards', () => {
    const piles = [1, 2, 3, 4].flatMap((size) =>
      [0, 1, 2].filter((n) => n <= size).map((n) => pile(size, n)),
    );
    const cardsOf = ({ size, epidemics }) => Array.from({ length: size }, (_, at) => at < epidemics);
    for (const bottom of piles) {
      for (const top of piles) {
        const counted = share(decks([bottom, top].map(cardsOf)), ([first, second]) => first || second);
        expect(epidemicOdds(withPiles([bottom, top]))).toBeCloseTo(counted, 12);
      }
    }
  });

  test('a crisis is one more card that is no epidemic', () => {
    expect(epidemicOdds(withPiles([pile(5, 1, 2)]))).toBe(2 / 5);
  });

  test('the first draw of a four-player Introductory game takes two of 13 cards', () => {
    expect(epidemicOdds(createGame({ seed: 1, players: 4, difficulty: 'introductory' }))).toBe(2 / 13);
  });

  test('is 0 when there is no draw to make', () => {
    expect(epidemicOdds(withPiles([pile(1, 1)]))).toBe(0);
    expect(epidemicOdds(withPiles([]))).toBe(0);
    const lost = apply(
      withPiles([pile(2, 1)], {
        turn: { phase: 'infect' },
        outbreaks: 3,
        cubes: { miami: { blue: 3, red: 3, yellow: 3 } },
        nextInfections: ['miami'],
      }),
      { type: 'continue' },
    );
    expect(lost.outcome).toEqual({ result: 'lost', reason: 'outbreaks' });
    expect(epidemicOdds(lost)).toBe(0);
  });

  test('an epidemic that is drawn but not begun is not in the next draw', () => {
    const turn = { phase: 'intensify', pending: ['epidemic'] };
    expect(epidemicOdds(withPiles([pile(4)], { turn, epidemics: 1 }))).toBe(0);
  });

  test('does not peek at a stacked deck, and needs no hand', () => {
    const state = createPosition({ players, nextPlayerCards: ['epidemic'], playerDeckSize: 10 });
    expect(epidemicOdds(state)).toBe(2 / 10);
    expect(epidemicOdds(seatView(state, null).table)).toBe(2 / 10);
  });
});

describe('infectionOdds', () => {
  const { cities } = rulesetOf('base');
  const layers = [['cairo', 'lima'], ['paris'], ['delhi', 'tokyo']];
  const discard = ['essen', 'milan'];
  const gone = cities.filter((city) => ![...layers.flat(), ...discard].includes(city));
  const small = (more = {}) =>
    createPosition({
      players,
      infectionLayers: layers,
      infectionDiscard: discard,
      removed: { infectionCards: gone },
      ...more,
    });

  function expectCounts(state, sequences) {
    for (let cards = 0; cards <= sequences[0].length; cards++) {
      const odds = infectionOdds(state, cards);
      expect(Object.keys(odds)).toEqual(cities);
      for (const city of gone) expect(odds[city]).toBe(0);
      for (const city of [...layers.flat(), ...discard])
        expect(odds[city]).toBeCloseTo(
          share(sequences, (drawn) => drawn.slice(0, cards).includes(city)),
          12,
        );
    }
  }

  test('equals the count over all decks, and over all reshuffles past the end', () => {
    expectCounts(small(), decks([[...layers.flat(), ...discard], ...layers]));
  });

  test('at intensify the discard is the top layer', () => {
    expectCounts(small({ epidemics: 1, turn: { phase: 'intensify' } }), decks([...layers, discard]));
  });

  test('the engine reshuffles as the odds assume', () => {
    // Hot Zone's third card here comes from a new deck of four: the two drawn and the two discarded.
    const ruleset = 'hot-zone-north-america';
    const infectionCards = rulesetOf(ruleset).cities.slice(4);
    const state = createPosition({
      ruleset,
      players,
      epidemics: 2,
      turn: { phase: 'infect' },
      infectionDiscard: ['atlanta', 'boston'],
      removed: { infectionCards },
    });
    expect(infectionOdds(state, 3)).toMatchObject({ atlanta: 1 / 4, boston: 1 / 4, calgary: 1, chicago: 1 });
    const hits = Array.from({ length: 800 }, (_, seed) => {
      const game = new Simulator(state);
      game.redeal(seed);
      for (let card = 0; card < 3; card++) game.apply({ type: 'continue' });
      return game.table.infectionDiscard.includes('boston');
    });
    expect(share(hits, Boolean)).toBeCloseTo(1 / 4, 1);
  });

  test('ignores a quiet night', () => {
    expect(infectionOdds(small({ quietNight: true }), 1)).toMatchObject({ delhi: 0.5, tokyo: 0.5, paris: 0 });
  });

  test('knows the cards of a Forecast', () => {
    const start = createPosition({
      players: [{ role: 'medic', hand: ['forecast'] }, players[1]],
      nextInfections: ['lima', 'paris'],
    });
    expect(infectionOdds(start, 1)).toMatchObject({ lima: 1 / 48, paris: 1 / 48 });
    expect(infectionOdds(apply(start, { type: 'forecast' }), 1)).toMatchObject({ lima: 1, paris: 0 });
  });

  test('never passes 1, and is 0 with no cards left anywhere', () => {
    expect(infectionOdds(small(), 1000)).toMatchObject({ cairo: 1, essen: 1, atlanta: 0 });
    const empty = createPosition({ players, removed: { infectionCards: cities } });
    expect(new Set(Object.values(infectionOdds(empty, 2)))).toEqual(new Set([0]));
  });

  test.each([-1, 1.5, NaN, Infinity, '2', undefined])('refuses %s cards', (cards) => {
    expect(() => infectionOdds(small(), cards)).toThrow(
      expect.objectContaining({ code: 'invalid-argument', path: 'cards' }),
    );
  });
});
