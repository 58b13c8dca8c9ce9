// People seed games with 1, 2, 3, … A generator that is seeded naively deals those from a few corners of the deck.
import { advance, createGame, createPosition, rulesetIds, rulesetOf } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';

const SEEDS = 1200;

/**
 * Pearson's test of `values` against `kinds` equally likely ones, as a normal deviate (Wilson and Hilferty).
 * Values that are too even, like those of a counter, fall as far below zero as lopsided ones rise above it.
 */
function unevenness(values: unknown[], kinds: number): number {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const squares = [...counts.values()].reduce((total, count) => total + count ** 2, 0);
  const chiSquared = (squares * kinds) / values.length - values.length;
  const variance = 2 / (9 * (kinds - 1));
  return (Math.cbrt(chiSquared / (kinds - 1)) - 1 + variance) / Math.sqrt(variance);
}

/** A fair deal strays this far once in 16,000 tries. */
const LIMIT = 4;

function expectFair(values: unknown[], kinds: number) {
  expect(new Set(values).size).toBe(kinds);
  expect(Math.abs(unevenness(values, kinds))).toBeLessThan(LIMIT);
}

test('the measure tells a counter and a loaded die from a fair one', () => {
  const rolls = (roll: (index: number) => number) => Array.from({ length: SEEDS }, (_, index) => roll(index));
  expect(
    unevenness(
      rolls((index) => index % 48),
      48,
    ),
  ).toBeLessThan(-LIMIT);
  expect(
    unevenness(
      rolls((index) => (index % 10 ? index % 47 : 47)),
      48,
    ),
  ).toBeGreaterThan(LIMIT);
});

describe.each(rulesetIds)(`seeds 1 to ${SEEDS} of %s`, (ruleset) => {
  const { cities, events, roles, crises } = rulesetOf(ruleset);
  // With every event in the deck, no card is less likely than another.
  const deals = Array.from({ length: SEEDS }, (_, index) =>
    createGame({ ruleset, seed: index + 1, players: 4, events }),
  );
  const topPile = deals[0].playerPiles.at(-1).size;
  const hands = cities.length + events.length;

  describe.each([
    ['the first infection card', cities.length, (deal) => cities.indexOf(deal.infectionDiscard[0])],
    ['the next infection card', cities.length, (deal) => cities.indexOf(deal.secret.infectionDeck.at(-1))],
    ['the bottom infection card', cities.length, (deal) => cities.indexOf(deal.secret.infectionDeck[0])],
    ['the first card dealt', hands, (deal) => [...cities, ...events].indexOf(deal.players[0].hand[0])],
    ['the last card dealt', hands, (deal) => [...cities, ...events].indexOf(deal.players[3].hand[1])],
    ['the first role', roles.length, (deal) => roles.indexOf(deal.players[0].role)],
    ['the last role', roles.length, (deal) => roles.indexOf(deal.players[3].role)],
    ['the first epidemic', topPile, (deal) => deal.secret.playerDeck.toReversed().indexOf('epidemic')],
  ])('%s', (_, kinds, read) => {
    const values = deals.map(read);

    test('is as even as chance', () => expectFair(values, kinds));

    test('does not follow from the seed before', () => {
      expectFair(
        values.slice(1).map((value, index) => (value - values[index] + kinds) % kinds),
        kinds,
      );
    });
  });

  test('deal no game twice', () => {
    expect(new Set(deals.map(({ secret }) => secret.playerDeck.join())).size).toBe(SEEDS);
  });

  if (crises.length === 0) return;

  test('take each of the seven crisis cards alike', () => {
    const firsts = deals.map(({ secret }) => secret.playerDeck.find((card) => crises.includes(card)));
    const others = firsts.filter((card) => card !== 'hot-spot');
    expectFair(others, 5);
    expect(Math.abs(others.length - (SEEDS * 5) / 7)).toBeLessThan(LIMIT * Math.sqrt((SEEDS * 10) / 49));
  });
});

test('Intensify puts each discarded card on top alike', () => {
  const tops = Array.from({ length: 300 }, (_, seed) => {
    const state = createPosition({
      seed,
      events: [],
      players: [{ role: 'medic' }, { role: 'scientist' }],
      turn: { actionsLeft: 0 },
      nextPlayerCards: ['epidemic'],
      infectionDiscard: ['lima', 'paris', 'tokyo'],
      bottomInfections: ['cairo'],
    });
    return advance(state).effects.find(({ from }) => from === 'top').city;
  });
  expectFair(tops, 4);
});
