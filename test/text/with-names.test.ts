import { check, createPosition, InvalidInputError } from 'pandemic-rules';
import { en, findCity, nameOf, parseMove, withNames } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from './all.js';

const table = createPosition({
  players: [{ role: 'operations-expert' }, { role: 'medic' }, { role: 'scientist' }],
});
const players = ['Ana', 'bo'];

const moved = (by) => ({ type: 'pawn-moved', player: 0, from: 'atlanta', to: 'miami', by });
const shared = (giver, taker) => ({ type: 'card-shared', card: 'lima', giver, taker });
const removed = (by) => ({ type: 'cubes-removed', city: 'lima', color: 'blue', count: 2, by });
const placed = { type: 'cube-placed', city: 'lima', color: 'blue', source: 'miami' };

describe('a named player', () => {
  test.each([
    ['Ana drives from Atlanta to Miami.', en, moved('drive')],
    ['bo gives the Lima card to the Scientist.', en, shared(1, 2)],
    ['bo clears 2 blue cubes from Lima without an action.', en, removed('medic')],
    ['Ana fährt von Atlanta nach Miami.', de, moved('drive')],
    ['bo gibt Ana die Karte Lima.', de, shared(1, 0)],
    ['bo donne la carte Lima à Ana.', fr, shared(1, 0)],
    ['On dépêche Ana d’Atlanta à Miami.', fr, moved('dispatch')],
    ['Anaがアトランタからマイアミへ移動しました。', ja, moved('drive')],
    ['\u2068Ana\u2069 با خودرو از آتلانتا به میامی رفت.', fa, moved('drive')],
  ])('%s', (sentence, language, effect) => {
    expect(withNames(language, { players }).effect(table, effect)).toBe(sentence);
  });

  test.each([
    ['Give Ana’s Lima card to bo', en],
    ['Die Karte Lima von Ana an bo geben', de],
    ['Faire passer la carte Lima d’Ana à bo', fr],
  ])('%s', (label, language) => {
    const share = { type: 'share-knowledge', card: 'lima', giver: 0, taker: 1 };
    expect(withNames(language, { players }).action(table, share)).toBe(label);
  });

  test.each([
    ['Ana has no Lima card in hand', en],
    ['Ana hat die Karte Lima nicht auf der Hand', de],
    ['Ana n’a pas la carte Lima en main', fr],
  ])('%s', (sentence, language) => {
    const refusal = check(table, { type: 'direct-flight', to: 'lima' });
    expect(withNames(language, { players }).refusal(refusal)).toBe(sentence);
  });

  test('keeps their role in the table', () => {
    expect(withNames(en, { players }).table(table)).toContain('Player 2: bo (Medic), in Atlanta');
  });

  test('can be typed, with no roles given', () => {
    const language = withNames(en, { players });
    expect(parseMove('airlift BO to Lima', { language })).toEqual({ type: 'airlift', pawn: 1, to: 'lima' });
  });

  test('is told from a namesake', () => {
    const language = withNames(en, { players: ['Alex', ' alex ', ''] });
    expect(language.effect(table, shared(0, 1))).toBe('Alex (1) gives the Lima card to alex (2).');
  });
});

describe('another name', () => {
  test.each([
    ['An Orange cube spreads from Miami to Lima.', en, placed, { blue: 'Orange' }],
    ['Von Miami gelangt ein Grippe-Würfel nach Lima.', de, placed, { blue: 'Grippe' }],
    [
      'Die Ärztin gibt dem Piloten die Karte Lima.',
      de,
      shared(1, 2),
      { medic: 'Ärztin', scientist: 'Pilot' },
    ],
    [
      'L’Infirmière donne la carte Lima au Chercheur.',
      fr,
      shared(1, 2),
      { medic: 'Infirmière', scientist: 'Chercheur' },
    ],
    ['Un cube bleu se propage d’Évry aux Andelys.', fr, placed, { miami: 'Évry', lima: 'Les Andelys' }],
    [
      'L’Expert aux opérations retire 2 cubes Grippe du Havre.',
      fr,
      removed('treat'),
      { blue: 'Grippe', lima: 'Le Havre' },
    ],
  ])('%s', (sentence, language, effect, names) => {
    expect(withNames(language, { names }).effect(table, effect)).toBe(sentence);
  });

  test.each(LANGUAGES)('in $tag replaces the old one everywhere, and both can be typed', (plain) => {
    const language = withNames(plain, { names: { atlanta: '$& <b>Terminus' } });
    const texts = [
      language.name('atlanta'),
      language.table(table),
      language.action(table, { type: 'treat', color: 'red' }),
      language.refusal(check(table, { type: 'drive', to: 'lima' })),
    ];
    for (const text of texts) {
      expect(text).toContain('$& <b>Terminus');
      expect(text).not.toContain(plain.name('atlanta'));
    }
    expect(['b terminus', plain.name('atlanta')].map((text) => findCity(text, { language }))).toEqual([
      'atlanta',
      'atlanta',
    ]);
  });

  test('adds to those given before, and leaves the first language as it was', () => {
    const language = withNames(withNames(en, { players, names: { miami: 'Magic City' } }), {
      names: { atlanta: 'Home' },
    });
    expect(language.effect(table, moved('drive'))).toBe('Ana drives from Home to Magic City.');
    expect(en.name('miami')).toBe('Miami');
  });
});

describe('an id', () => {
  const cities = ['lina', 'bern', 'oslo', 'waco', 'york'].map((id) => ({ id, name: id, color: 'blue' }));
  const links = cities.slice(1).map(({ id }) => ['lina', id]);
  const variant = { board: { start: 'lina', cities, links }, setupCubes: [], startingHand: { 2: 1 } };
  const custom = createPosition({
    ruleset: 'custom',
    variant,
    players: [{ role: 'medic' }, { role: 'scientist' }],
  });

  test.each([
    ['maimi', 'miami'],
    ['lmia', 'lima'],
    ['New York', 'new-york'],
    ['Medic', 'medic'],
  ])('%s is refused as a slip for %s', (id, meant) => {
    expect(() => withNames(en, { names: { [id]: 'Oz' } })).toThrow(`Did you mean "${meant}"?`);
  });

  test('of a custom board is accepted, and with its table even if it looks like a slip', () => {
    expect(nameOf(custom, 'bern', withNames(en, { names: { bern: 'Oz' } }))).toBe('Oz');
    expect(nameOf(custom, 'lina', withNames(en, { names: { lina: 'Oz' }, ruleset: custom }))).toBe('Oz');
  });

  test('that the given game lacks is refused', () => {
    expect(() => withNames(en, { names: { zurich: 'Oz' }, ruleset: custom })).toThrow('names.zurich');
  });
});

test('players with no role are told apart by their seats', () => {
  const plain = createPosition({
    players: [{ role: 'none' }, { role: 'none', city: 'lima', hand: ['lima'] }],
  });
  const refusal = check(plain, { type: 'share-knowledge', card: 'lima', giver: 1, taker: 0 });
  expect([
    en.effect(plain, shared(1, 0)),
    de.refusal(refusal),
    withNames(en, { players }).refusal(refusal),
  ]).toEqual([
    'Player 2 gives the Lima card to Player 1.',
    'Spieler 2 und Spieler 1 sind nicht in derselben Stadt',
    'bo and Ana are not in the same city',
  ]);
});

test.each([
  ['language', 'en', {}],
  ['language', { ...en }, {}],
  ['options', en, undefined],
  ['options', en, { player: [] }],
  ['players', en, { players: 'Ana' }],
  ['players.1', en, { players: ['Ana', 7] }],
  ['players.0', en, { players: ['\u001b[2J'] }],
  ['players.0', en, { players: ['???'] }],
  ['names.lima', en, { names: { lima: 'a\nb' } }],
  ['names.lima', en, { names: { lima: 'a'.repeat(101) } }],
])('a fault in %s is refused with its place', (path, language, options) => {
  expect(() => withNames(language, options)).toThrow(
    expect.objectContaining({ path, constructor: InvalidInputError }),
  );
});
