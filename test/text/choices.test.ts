import { apply, choices, createPosition, InvalidInputError, seatView } from 'pandemic-rules';
import { en, optionText, partText, withNames } from 'pandemic-rules/text';
import { describe, expect, test } from 'vitest';
import { phrasebook } from '../../src/text/languages/en/phrasebook.js';
import { LANGUAGES } from './all.js';
import { BRINK_TABLES } from './brink-games.js';
import { expectClean } from './clean.js';

const [table, fiveSeats] = BRINK_TABLES;
const crowded = createPosition({
  players: [
    { role: 'dispatcher', hand: ['atlanta', 'government-grant', 'resilient-population'] },
    { role: 'medic' },
  ],
  stations: ['cairo', 'essen', 'lima', 'osaka', 'paris', 'tokyo'],
  infectionDiscard: ['lima', 'miami'],
});

/** The steps from each type of action to its end, by the last open option each time. */
function* stepsOf(table, start = {}) {
  const step = choices(table, start);
  if (step.done) return;
  yield { table, ...step };
  const open = step.options.filter(({ refusal }) => !refusal);
  for (const { next } of step.part === 'type' ? open : open.slice(-1)) yield* stepsOf(table, next);
}

const steps = [
  table,
  fiveSeats,
  crowded,
  apply(table, { type: 'forecast' }),
  apply(table, { type: 'discover-cure', color: 'blue', cards: ['atlanta', 'essen', 'paris'], samples: true }),
].flatMap((each) => [...stepsOf(each)]);

test('the steps reach every part', () => {
  expect(new Set(steps.map(({ part }) => part))).toEqual(new Set(Object.keys(phrasebook.parts)));
});

describe.each(LANGUAGES)('in $tag', (language) => {
  test('each part has a question, and each of its options a label of its own', () => {
    for (const { table, part, options } of steps) {
      const labels = options.map(({ value }) => optionText(table, part, value, language));
      expectClean(language, [partText(part, language), ...labels]);
      expect(new Set(labels).size).toBe(options.length);
    }
  });
});

test.each([
  ['Direct Flight', 'type', 'direct-flight'],
  ['Draw two player cards', 'type', 'continue'],
  ['Ben', 'pawn', 1],
  ['With cards alone', 'samples', null],
  ['Lima (purple)', 'cubes', { city: 'lima', color: 'purple' }],
  ['No more cubes', 'cubes', null],
])('%s', (label, part, value) => {
  const seen = seatView(apply(table, { type: 'pass' }), 0);
  expect(optionText(seen, part, value, withNames(en, { players: ['Ana', 'Ben'] }))).toBe(label);
});

test.each([
  ['city', 'atlantis'],
  ['pawn', 9],
  ['cubes', 'lima'],
  ['fare', 'lima'],
])('%s %j is refused', (part, value) =>
  expect(() => optionText(table, part, value)).toThrow(InvalidInputError),
);
