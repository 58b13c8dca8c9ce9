import { check, createPosition } from 'pandemic-rules';
import { createLanguage, en, findCity, parseMove, withNames } from 'pandemic-rules/text';
import { fr } from 'pandemic-rules/text/fr';
import { expect, test } from 'vitest';

const table = createPosition({ players: [{ role: 'medic' }, { role: 'scientist' }] });

const SPANISH = {
  tag: 'es',
  names: { london: 'Londres', medic: 'Médico' },
  aliases: { drive: ['ir'] },
  labels: { drive: ({ to }) => `Conducir a ${to}` },
  notation: { to: ['hacia'] },
};
const es = createLanguage(SPANISH, { fallback: en });

test('a new language says what it has, and the fallback the rest with its names', () => {
  expect([
    es.tag,
    es.action(table, { type: 'drive', to: 'london' }),
    es.action(table, { type: 'direct-flight', to: 'london' }),
    es.refusal(check(table, { type: 'direct-flight', to: 'london' })),
  ]).toEqual([
    'es',
    'Conducir a Londres',
    'Take a direct flight to Londres',
    'The Médico has no Londres card in hand',
  ]);
});

test('an empty phrasebook gives its fallback', () => {
  expect(createLanguage({}, { fallback: fr }).table(table)).toBe(fr.table(table));
});

test('its names, verbs and small words can be typed', () => {
  expect(findCity('londres', { language: es })).toBe('london');
  expect(parseMove('ir hacia Londres', { language: es })).toEqual({ type: 'drive', to: 'london' });
});

test('it takes names, and can be a fallback', () => {
  const language = withNames(createLanguage({ tag: 'es-MX' }, { fallback: es }), { names: { lima: 'Oz' } });
  expect(language.action(table, { type: 'drive', to: 'lima' })).toBe('Conducir a Oz');
});

test('a later change to the phrasebook does not reach the language', () => {
  const names = { lima: 'Lima, Perú' };
  const language = createLanguage({ names });
  names.lima = 'Oz';
  expect(language.name('lima')).toBe('Lima, Perú');
});

test.each([
  ['phrasebook', null],
  ['phrasebook', { label: {} }],
  ['tag', { tag: 7 }],
  ['tag', { tag: 'pt_BR' }],
  ['fallback', {}, { fallback: { ...en } }],
  ['direction', { direction: 'up' }],
  ['names', { names: { atlantis: 'Atlántida' } }],
  ['names.lima', { names: { lima: '' } }],
  ['labels.drive', { labels: { drive: 'Conducir' } }],
  ['aliases.lima', { aliases: { lima: 'Lima' } }],
  ['fallback', {}, { fallback: 'en' }],
])('a fault in %s is refused with its place', (path, phrasebook, options) => {
  expect(() => createLanguage(phrasebook, options)).toThrow(
    expect.objectContaining({ path, code: 'invalid-argument' }),
  );
});
