import { expect, test } from 'vitest';
import { ASPECTS, digestsOf } from './digest.js';
import { recorded } from './recorded.js';

test.each([
  [300, '1.0.0'],
  [85, '1.1.0'],
])(
  '%i games of release %s play as they did',
  (count, release) => {
    const games = recorded(`games-${release}`);
    const changed = games.flatMap(({ digests, ...start }, index) => {
      const now = digestsOf(start, index);
      return ASPECTS.filter((_, at) => now[at] !== digests[at]).map(
        (aspect) => `line ${index + 1}: ${aspect}`,
      );
    });
    expect(games).toHaveLength(count);
    expect(changed).toEqual([]);
  },
  300_000,
);
