import { createPosition, InvalidInputError } from 'pandemic-rules';
import { followSetup } from 'pandemic-rules/tabletop';
import { en, impossibleText, nameOf, needText, reasonText, withNames } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fr } from 'pandemic-rules/text/fr';
import { describe, expect, test } from 'vitest';
import { impossible } from '../../src/text/languages/en/tabletop.js';
import { LANGUAGES } from './all.js';
import { expectClean } from './clean.js';

const table = createPosition({ players: [{ role: 'medic' }, { role: 'researcher' }] });

function thrownBy(call) {
  try {
    return call();
  } catch (error) {
    return error;
  }
}

function expectDistinct(language, texts) {
  expectClean(language, texts);
  expect(new Set(texts).size).toBe(texts.length);
}

describe('the reasons of a plan', () => {
  const facts = { city: 'cairo', color: 'blue', count: 5, player: 1, role: 'researcher' };
  // prettier-ignore
  const types = [
    'win', 'cure', 'eradicate', 'prevent-outbreak', 'gather-card', 'remove-cubes', 'build-station',
    'prepare-share', 'approach-station', 'approach-cubes', 'ease-infections', 'quarantine',
    'advance-research', 'collect-vaccine',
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

describe('at a real table', () => {
  const kinds = ['player-card', 'top-infection-card', 'bottom-infection-card', 'strain'];
  const options = { players: ['medic', 'researcher'] };

  test.each(LANGUAGES)('each need is a question in $tag', (language) => {
    const needs = [...kinds.map((kind) => ({ kind, player: null })), { kind: 'player-card', player: 1 }];
    const questions = needs.map((need) => needText(table, need, language));
    expectDistinct(language, questions);
    for (const question of questions) expect(question).toMatch(/[?？؟]$/);
  });

  test('the options stand for the table during setup', () => {
    const nine = ['lima', 'paris', 'tokyo', 'osaka', 'cairo', 'essen', 'delhi', 'miami', 'milan'];
    const { needs } = followSetup(options, nine);
    expect(needText(options, needs)).toBe('Which card did the Medic get?');
    expect(needText(options, needs, withNames(de, { players: ['Ana'] }))).toBe(
      'Welche Karte hat Ana bekommen?',
    );
    expect(nameOf(options, 'milan', de)).toBe('Mailand');
  });

  test.each(LANGUAGES)('each impossible card has a sentence in $tag', (language) => {
    const facts = { card: 'cairo', player: 0, role: 'medic', count: 2 };
    const reasons = [
      ...Object.keys(impossible)
        .filter((code) => !['not-in-deck', 'left-over'].includes(code))
        .map((code) => ({ code, params: facts })),
      ...['player-card', 'top-infection-card', 'strain'].map((kind) => ({
        code: 'not-in-deck',
        params: { found: '7', kind },
      })),
      { code: 'left-over', params: { found: '7' } },
    ];
    expectDistinct(
      language,
      reasons.map((reason) => impossibleText(reason, language)),
    );
  });

  test('a card that came up twice is refused in the words of its error', () => {
    const { reason, message } = thrownBy(() => followSetup(options, ['paris', 'paris']));
    expect(message).toContain(impossibleText(reason));
    expect(impossibleText(reason, de)).toBe('Die Karte Paris liegt im Infektionsablagestapel');
  });

  test("its sentence has the players' and the board's names", () => {
    const reason = { code: 'in-hand', params: { card: 'x', player: 1, role: 'medic' }, names: { x: 'Oz' } };
    expect(impossibleText(reason, withNames(en, { players: ['Ana', 'Ben'] }))).toBe('Oz is held by Ben');
  });
});
