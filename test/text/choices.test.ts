import { apply, InvalidInputError, seatView } from 'pandemic-rules';
import { en, optionText, partText, withNames } from 'pandemic-rules/text';
import { expect, test } from 'vitest';
import { BRINK_TABLES } from './brink-games.js';

const [table] = BRINK_TABLES;

test('the type of action makes a question exact', () => {
  expect([undefined, 'drive', 'build-station', 'process'].map((type) => partText('from', en, type))).toEqual([
    'From where?',
    'From where?',
    'Which research station moves?',
    'Which dish is emptied?',
  ]);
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
