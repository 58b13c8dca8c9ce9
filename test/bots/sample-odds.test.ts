import { createGame, createPosition, seatView, view } from 'pandemic-rules';
import { epidemicOdds, infectionOdds, sample, Simulator } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const DEALS = 1000;
const players = [{ role: 'medic' }, { role: 'researcher' }];
const pile = (size, epidemics, crises = 0) => ({ size, epidemics, crises });

const TABLES = {
  'a new game': createGame({ seed: 1, players: 4 }),
  'a new game of Hot Zone': createGame({
    seed: 1,
    players: 2,
    ruleset: 'hot-zone-north-america',
    difficulty: 'heroic',
  }),
  'a draw across two piles, and layers': createPosition({
    players,
    playerPiles: [pile(9, 1), pile(3, 1), pile(1, 0)],
    infectionLayers: [['cairo', 'lima', 'paris', 'seoul'], ['delhi', 'essen', 'tokyo'], ['milan']],
    infectionDiscard: ['miami'],
  }),
  'two epidemics and a crisis in one pile': createPosition({
    ruleset: 'hot-zone-north-america',
    players,
    playerPiles: [pile(7, 2, 1)],
    infectionLayers: [['boston', 'dallas', 'denver']],
  }),
};

const DEALERS = {
  sample: (state) => (seed) => sample(view(state), seed).secret,
  redeal(state) {
    const game = new Simulator(state);
    return (seed) => (game.redeal(seed), game.snapshot().secret);
  },
};

/** Within 4.5 standard errors, which a fair dealer misses once in 150,000 checks; exact at 0 and 1. */
function expectFrequency(deals, holds, chance, what) {
  const error = Math.abs(deals.filter(holds).length / DEALS - chance);
  expect(error, what).toBeLessThanOrEqual(4.5 * Math.sqrt((chance * (1 - chance)) / DEALS));
}

describe.each(Object.keys(DEALERS))('%s deals by the odds', (dealer) => {
  test.each(Object.keys(TABLES))('at %s', (name) => {
    const state = TABLES[name];
    const deal = DEALERS[dealer](state);
    const deals = Array.from({ length: DEALS }, (_, seed) => deal(seed));
    expectFrequency(
      deals,
      ({ playerDeck }) => [playerDeck.at(-1), playerDeck.at(-2)].includes('epidemic'),
      epidemicOdds(state),
      'epidemic',
    );
    for (const cards of [2, 6, 12]) {
      const tops = deals.map(({ infectionDeck }) => [...infectionDeck].slice(-cards));
      for (const [city, chance] of Object.entries(infectionOdds(state, cards)))
        expectFrequency(tops, (top) => top.includes(city), chance, `${city} in ${cards}`);
    }
  });
});

test("sample says that a seat's table lacks the other hands", () => {
  const { table } = seatView(createGame({ seed: 1, players: 2 }), 0);
  expect(() => sample(table, 1)).toThrow(/every hand must be there/);
});
