/** Bounds on the arguments of `drawOdds`. */
const enum Below {
  Deck = 56,
  Wanted = 13,
  Draws = 32,
  Needed = 6,
}

/** Odds that were asked for before. Zero stands for those that were not. */
let known: Float32Array | undefined;

/** The chance that `draws` cards from a deck include at least `needed` of its `wanted` cards. */
export function drawOdds(deck: number, wanted: number, draws: number, needed: number): number {
  if (needed <= 0) return 1;
  if (wanted < needed || draws < needed) return 0;
  if (draws >= deck || wanted === deck) return 1;
  known ??= new Float32Array(Below.Deck * Below.Wanted * Below.Draws * Below.Needed);
  const key = ((deck * Below.Wanted + wanted) * Below.Draws + draws) * Below.Needed + needed;
  if (known[key] === 0) {
    const hit = wanted / deck;
    known[key] =
      hit * drawOdds(deck - 1, wanted - 1, draws - 1, needed - 1) +
      (1 - hit) * drawOdds(deck - 1, wanted, draws - 1, needed);
  }
  return known[key]!;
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
