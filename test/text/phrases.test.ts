import { createPosition, InvalidInputError } from 'pandemic-rules';
import { reasonText } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fr } from 'pandemic-rules/text/fr';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from './all.js';
import { expectClean } from './clean.js';

const table = createPosition({ players: [{ role: 'medic' }, { role: 'researcher' }] });

function expectDistinct(language, texts) {
  expectClean(language, texts);
  expect(new Set(texts).size).toBe(texts.length);
}

describe('the reasons of a plan', () => {
  const facts = { city: 'cairo', color: 'blue', count: 5, player: 1, role: 'researcher' };
  // prettier-ignore
  const types = [
    'win', 'cure', 'eradicate', 'prevent-outbreak', 'gather-card', 'remove-cubes', 'build-station',
    'prepare-share', 'approach-station', 'approach-cubes', 'ease-infections',
  ];

  test.each(LANGUAGES)('each have words in $tag', (language) => {
    expectDistinct(
      language,
      types.map((type) => reasonText(table, { type, ...facts }, language)),
    );
  });

  test.each([
    ['keeps Cairo from breaking out', 'prevent-outbreak'],
    ['brings the fifth blue card to the Researcher', 'gather-card'],
    ['bringt der Forscherin die 5. blaue Karte', 'gather-card', de],
    ['évite une éclosion au Caire', 'prevent-outbreak', fr],
  ])('%s', (clause, type, language) => expect(reasonText(table, { type, ...facts }, language)).toBe(clause));

  test('must exist', () => expect(() => reasonText(table, { type: 'luck' })).toThrow(InvalidInputError));
});
