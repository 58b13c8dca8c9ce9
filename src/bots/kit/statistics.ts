// Only arithmetic and square roots, which give the same digits on every machine.

/** A 95% confidence interval. */
export interface Interval {
  /** Its lower end. */
  readonly low: number;
  /** Its upper end. */
  readonly high: number;
}

/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

/** The Wilson score interval of a win rate. */
export function wilsonInterval(wins: number, games: number): Interval {
  const low = (count: number): number => {
    if (count === 0) return 0;
    const spread = Z * Math.sqrt((count * (games - count)) / games + (Z * Z) / 4);
    return (count + (Z * Z) / 2 - spread) / (games + Z * Z);
  };
  return { low: low(wins), high: 1 - low(games - wins) };
}

/**
 * Bonett and Price's interval for the difference of paired win rates: Wald's, after adding one pair that
 * only A wins and one that only B wins, which keeps it honest for few games.
 */
export function pairedInterval(onlyA: number, onlyB: number, games: number): Interval {
  const pairs = games + 2;
  const [a, b] = [(onlyA + 1) / pairs, (onlyB + 1) / pairs];
  const margin = Z * Math.sqrt((a + b - (a - b) * (a - b)) / pairs);
  return { low: Math.max(-1, a - b - margin), high: Math.min(1, a - b + margin) };
}

/** The chance that a fair coin splits its tosses at least this unevenly: McNemar's exact test. */
export function signTest(heads: number, tails: number): number {
  const tosses = heads + tails;
  // Each binomial coefficient is taken relative to the middle one, so that none overflows.
  let [all, extreme, weight] = [0, 0, 1];
  for (let count = Math.floor(tosses / 2); count >= 0; count--) {
    const bothSides = 2 * count === tosses ? weight : 2 * weight;
    all += bothSides;
    if (count <= Math.min(heads, tails)) extreme += bothSides;
    weight *= count / (tosses - count + 1);
  }
  return extreme / all;
}
