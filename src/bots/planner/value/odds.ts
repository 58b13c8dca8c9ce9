import { choose } from '../../compact/numbers.js';

/** The arguments of `drawOdds` below which its results are remembered. */
const enum Below {
  Deck = 64,
  Wanted = 13,
  Draws = 32,
  Needed = 7,
}

/** Odds that were asked for before. Zero stands for those that were not. */
let known: Float32Array | undefined;

/** The chance that `draws` cards from a deck include at least `needed` of its `wanted` cards. */
export function drawOdds(deck: number, wanted: number, draws: number, needed: number): number {
  if (needed <= 0) return 1;
  if (wanted < needed || draws < needed) return 0;
  if (draws >= deck || wanted === deck) return 1;
  if (deck >= Below.Deck || wanted >= Below.Wanted || draws >= Below.Draws || needed >= Below.Needed)
    return hypergeometricTail(deck, wanted, draws, needed);
  known ??= new Float32Array(Below.Deck * Below.Wanted * Below.Draws * Below.Needed);
  const key = ((deck * Below.Wanted + wanted) * Below.Draws + draws) * Below.Needed + needed;
  if (known[key] === 0) known[key] = hypergeometricTail(deck, wanted, draws, needed);
  return known[key]!;
}

function hypergeometricTail(deck: number, wanted: number, draws: number, needed: number): number {
  let ways = 0;
  for (let hits = needed; hits <= Math.min(wanted, draws); hits++)
    ways += choose(wanted, hits) * choose(deck - wanted, draws - hits);
  return ways / choose(deck, draws);
}

/** The chance of fewer than `count` events that come at random, when `expected` are expected. */
export function oddsOfFewer(count: number, expected: number): number {
  let term = 1;
  let sum = 0;
  for (let events = 1; events <= count; events++) {
    sum += term;
    term *= expected / events;
  }
  return sum * Math.exp(-expected);
}
