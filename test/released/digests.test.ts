// games.jsonl was recorded from release 1.0.0, a game to a line, and is never recorded again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ASPECTS, digestsOf } from './digest.js';

const games = readFileSync(new URL('games.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('300 games of release 1.0.0 play as they did, byte for byte', () => {
  const changed = games.flatMap(({ digests, ...start }, index) => {
    const now = digestsOf(start, index);
    return ASPECTS.filter((_, at) => now[at] !== digests[at]).map((aspect) => `line ${index + 1}: ${aspect}`);
  });
  expect(games).toHaveLength(300);
  expect(changed).toEqual([]);
});
