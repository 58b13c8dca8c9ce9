import {
  compare,
  compareEvaluations,
  evaluate,
  greedyBot,
  mergeEvaluations,
  randomBot,
} from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const GAME = { ruleset: 'hot-zone-north-america', players: 2, difficulty: 'introductory' };
const detailed = (from, to, bot = randomBot) => evaluate(bot, { ...GAME, seeds: { from, to }, bySeed: true });
const fault = (path) => expect.objectContaining({ name: 'InvalidInputError', path });

/** An evaluation in which seed `i` was won if `outcomes[i]` is `W`. */
function made(outcomes: string) {
  const bySeed = [...outcomes].map((mark, seed) => ({
    seed,
    ending: mark === 'W' ? 'won' : 'cubes',
    cures: 0,
  }));
  const [games, wins] = [outcomes.length, outcomes.split('W').length - 1];
  const losses = { outbreaks: 0, cubes: games - wins, 'player-deck': 0, 'infection-rate': 0 };
  return { options: GAME, seeds: [{ from: 0, to: games - 1 }], games, wins, losses, cures: 0, bySeed };
}

const paired = (both, onlyA, onlyB, neither) =>
  compareEvaluations(
    made('W'.repeat(both + onlyA) + 'L'.repeat(onlyB + neither)),
    made('W'.repeat(both) + 'L'.repeat(onlyA) + 'W'.repeat(onlyB) + 'L'.repeat(neither)),
  );

describe('results by seed', () => {
  test('are those of the games played, and come only on request', () => {
    const states = [];
    const options = { ...GAME, seeds: { from: 3, to: 6 } };
    const plain = evaluate(greedyBot, options, ({ state }) => states.push(state));
    const bySeed = states.map(({ outcome, diseases }, index) => ({
      seed: 3 + index,
      ending: outcome.reason ?? 'won',
      cures: 3 - Object.values(diseases).filter((status) => status === 'active').length,
    }));
    expect(plain).not.toHaveProperty('bySeed');
    expect(evaluate(greedyBot, { ...options, bySeed: true })).toStrictEqual({ ...plain, bySeed });
    expect(() => evaluate(greedyBot, { ...options, bySeed: 'yes' })).toThrow(fault('bySeed'));
  });

  test('merge in the order of their seeds', () => {
    expect(mergeEvaluations([detailed(3, 4), detailed(1, 2)])).toStrictEqual(detailed(1, 4));
  });

  test('are neither dropped from a merge nor taken on trust', () => {
    const good = made('WL');
    const { bySeed, ...bare } = detailed(3, 3);
    expect(() => mergeEvaluations([good, bare])).toThrow(fault('evaluations.1.bySeed'));
    for (const wrong of [
      made('WW').bySeed,
      made('W').bySeed,
      good.bySeed.toReversed(),
      [...good.bySeed, ...bySeed],
    ])
      expect(() => mergeEvaluations([{ ...good, bySeed: wrong }])).toThrow(fault('evaluations.0.bySeed'));
  });
});

describe('compare', () => {
  test('gives each bot the games that evaluate would', () => {
    const options = { ...GAME, seeds: { from: 1, to: 8 } };
    const [a, b] = [evaluate(greedyBot, options), evaluate(randomBot, options)];
    const result = compare(greedyBot, randomBot, options);
    expect(result).toMatchObject({ onlyA: a.wins, onlyB: 0, difference: a.winRate });
    expect([result.a, result.b]).toStrictEqual([a, b]);
    expect(compare(greedyBot, randomBot, { ...options, bySeed: true })).toStrictEqual(
      compareEvaluations(detailed(1, 8, greedyBot), detailed(1, 8)),
    );
  });

  test('pairs by seed: equal win rates differ in how sure the difference is', () => {
    // With one pair added each way, the margin is 1.96 √(discordant pairs) / 100.
    expect(paired(49, 0, 0, 49).interval.high).toBeCloseTo((1.96 * Math.sqrt(2)) / 100, 4);
    expect(paired(0, 49, 49, 0).interval.high).toBeCloseTo((1.96 * Math.sqrt(100)) / 100, 4);
  });

  test('centers the interval on the adjusted difference, and keeps it within ±1', () => {
    const { difference, interval } = paired(30, 29, 9, 30);
    expect(difference).toBe(20 / 98);
    // 0.2 ± 1.96 √((0.3 + 0.1 − 0.2²) / 100)
    expect(interval).toEqual({ low: expect.closeTo(0.0824, 4), high: expect.closeTo(0.3176, 4) });
    expect([paired(0, 5, 0, 0).interval.high, paired(0, 0, 5, 0).interval.low]).toEqual([1, -1]);
  });

  test.each([
    [0, 0, 1],
    [3, 3, 1],
    [3, 2, 1],
    [5, 0, 2 / 32],
    [2, 8, (2 * (1 + 10 + 45)) / 1024],
  ])('a split of %i to %i is as likely as with a fair coin', (onlyA, onlyB, chance) => {
    expect(paired(1, onlyA, onlyB, 1).pValue).toBeCloseTo(chance, 12);
  });

  test('the chance stays right where powers of two overflow', () => {
    // 1,044 of 2,000 lies (44 − ½) / √500 = 1.945 standard deviations out.
    expect(paired(0, 1044, 956, 0).pValue).toBeCloseTo(0.0517, 3);
  });

  test('refuses what cannot be paired', () => {
    const one = detailed(1, 1);
    expect(() => compareEvaluations(one, detailed(2, 2))).toThrow(fault('b.seeds'));
    expect(() => compareEvaluations(one, detailed(1, 2))).toThrow(fault('b.seeds'));
    expect(() => compareEvaluations({ ...one, bySeed: undefined }, one)).toThrow(fault('a.bySeed'));
    expect(() => compareEvaluations(one, { ...one, options: { ...GAME, players: 3 } })).toThrow(
      fault('b.options.players'),
    );
    expect(() => compare(randomBot, randomBot(1), { ...GAME, seeds: { from: 1, to: 1 } })).toThrow(
      fault('makeB'),
    );
  });
});
