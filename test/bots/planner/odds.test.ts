import fc from 'fast-check';
import { createGame, infectionRate, view } from 'pandemic-rules';
import { epidemicOdds, infectionOdds } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';
import { Futures, randomFrom } from '../../../src/bots/planner/futures.js';
import { cardsOf, ThreatCard } from '../../../src/bots/compact/numbers.js';
import { readTable } from '../../../src/bots/compact/read.js';
import { DeckOdds } from '../../../src/bots/planner/deck-odds.js';
import { drawOdds } from '../../../src/bots/planner/value/odds.js';
import { games, statesOf } from '../../support/index.js';

test('the deck odds agree with the kit on the next draw and the next infections', () => {
  const deckOdds = new DeckOdds();
  // With an expansion's cards, the planner's odds are only estimates.
  const plain = fc.oneof(games('base'), games('hot-zone-north-america'));
  const all = fc.sample(plain, { seed: 1, numRuns: 12 }).flatMap(statesOf);
  const at = (phase) => all.filter(({ turn, outcome }) => turn.phase === phase && !outcome).map(view);
  const draws = at('draw').filter((table) => epidemicOdds(table) > 0);
  expect(Math.min(draws.length, at('infect').length)).toBeGreaterThan(10);
  for (const table of draws) {
    deckOdds.survey(readTable(table));
    expect(deckOdds.epidemicIn[0]).toBeCloseTo(epidemicOdds(table));
  }
  for (const table of at('infect')) {
    const model = readTable(table);
    deckOdds.survey(model);
    const odds = infectionOdds(table, table.turn.infectSteps * infectionRate(table) - table.turn.infected);
    for (const city of table.infectionLayers.flat())
      expect(deckOdds.hits(model.game.board.numberOf(city), 0)).toBeCloseTo(odds[city]);
  }
});

test('sampled futures deal each card as often as the deck would', () => {
  // The top pile is 8 of the 22 undealt cards, an epidemic and 2 crises.
  const { decks } = readTable(
    createGame({ ruleset: 'hot-zone-north-america', difficulty: 'heroic', players: 2, seed: 1 }),
  );
  expect(decks.piles().at(-1)).toEqual({ size: 11, epidemics: 1, crises: 2 });
  const futures = new Futures().shuffle(randomFrom(1));
  const hands = Array.from({ length: 4000 }, (_, index) => {
    const copy = decks.clone();
    futures.select(index);
    return [copy.drawPlayerCard(futures), copy.drawPlayerCard(futures)];
  });
  const share = (matches) => hands.filter(matches).length / hands.length;
  expect(share((hand) => hand.includes(ThreatCard.Epidemic))).toBeCloseTo(2 / 11, 2);
  expect(share((hand) => hand.every((card) => card >= ThreatCard.Contamination))).toBeCloseTo(
    (3 / 11) * (2 / 10),
    2,
  );
  for (const card of [0, 1, 2, 4].flatMap((suit) => cardsOf(suit, decks.unseen(suit))))
    expect(Math.abs(share((hand) => hand.includes(card)) - (2 * 8) / 11 / 22)).toBeLessThan(0.01);
});

test('the odds of drawing a color are hypergeometric', () => {
  expect(drawOdds(10, 3, 2, 1)).toBeCloseTo(1 - (7 / 10) * (6 / 9), 5);
  expect(drawOdds(10, 3, 4, 3)).toBeCloseTo(7 / 210, 5);
  expect([drawOdds(10, 3, 2, 3), drawOdds(10, 3, 10, 3), drawOdds(10, 0, 0, 0)]).toEqual([0, 1, 1]);
});
