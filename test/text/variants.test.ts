// Words for a variant's numbers and a custom board's names.
import { check, createGame, createPosition, InvalidInputError } from 'pandemic-rules';
import { briefing, en, findCity, formatMove, nameOf, parseMove, withNames } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fr } from 'pandemic-rules/text/fr';
import { describe, expect, test } from 'vitest';
import { play } from '../support/index.js';
import { LANGUAGES } from './all.js';
import { expectReadBack, oneOfEachForm } from './read-back.js';

/** Ids and names that are also words of the notation, of labels, or of another city. */
const NAMES = {
  paris: 'Paris, Texas',
  havre: 'Le Havre',
  pass: 'Card',
  to: 'To',
  from: 'pass',
  p2: 'Blue Lake',
  hand: '<b>$&</b>',
  'spring-il': 'Springfield',
  'spring-ma': 'Springfield',
  top: '???',
  and: 'And',
  new: 'New',
  'new-port': 'New Port',
  港: '港町',
  long: 'Llanfair'.repeat(10),
};

function variantOf(names) {
  const ids = Object.keys(names);
  const cities = ids.map((id, at) => ({ id, name: names[id], color: at % 2 ? 'red' : 'blue' }));
  const links = ids.slice(1).map((id, at) => [ids[at], id]);
  return { board: { start: 'paris', cities, links }, setupCubes: [1, 1], cureCards: 3, losingOutbreak: 30 };
}

const variant = variantOf(NAMES);
const players = [{ role: 'dispatcher' }, { role: 'medic' }];
const table = createPosition({ ruleset: 'custom', variant, players });

const moves = [1, 2, 3].flatMap((seed) => {
  const options = {
    ruleset: 'custom',
    variant,
    seed,
    players: ['dispatcher', 'operations-expert', 'researcher'],
    epidemics: 1,
  };
  return [...play({ start: { options }, choices: Array.from({ length: 60 }, (_, at) => seed * at * 7919) })];
});

describe.each(LANGUAGES)('in $tag', (language) => {
  test("sentences use the board's names, even for an id that the world has", () => {
    const texts = [
      nameOf(table, 'paris', language),
      language.table(table),
      language.action(table, { type: 'treat', color: 'red' }),
      language.effect(table, { type: 'infection-card-drawn', city: 'paris', from: 'top' }),
      language.refusal(JSON.parse(JSON.stringify(check(table, { type: 'drive', to: 'hand' })))),
      briefing(table, language),
    ];
    for (const text of texts) expect(text).toContain('Paris, Texas');
    expect(texts[4]).toContain('<b>$&</b>');
    expect(language.table(table)).toContain(language.name('hand'));
  });

  test('every label reads back', () => {
    const drives = Object.keys(NAMES).map((to) => ({ table, action: { type: 'drive', to, pawn: 1 } }));
    const list = {
      table,
      action: { type: 'arrange-forecast', order: ['new', 'and', 'to', 'new-port', 'top', 'pass'] },
    };
    expectReadBack(language, [...drives, list, ...oneOfEachForm(moves, 2)]);
  });

  test("descriptions have the variant's numbers", () => {
    const numbers = { actionsPerTurn: 7, handLimit: 9, cureCards: 3, infectionRates: [1, 1, 1, 1, 1] };
    const [hotZone, base] = ['hot-zone-north-america', 'base'].map((ruleset) =>
      createGame({ ruleset, seed: 1, players: 2, variant: numbers }),
    );
    const figure = (number) => number.toLocaleString(language.tag);
    expect(language.describe('generalist', hotZone)).toContain(figure(8));
    expect(language.describe('limited-options', hotZone)).toContain(figure(8));
    expect(language.describe('scientist', base)).toContain(figure(2));
    expect(language.describe('last-infection-rate-loses', base)).toContain(figure(4));
    expect(briefing(base, language).split('\n')[3]).toMatch(new RegExp(`${figure(7)}.*${figure(9)}`));
  });
});

test('every line of formatMove reads back', () => {
  for (const { table, action } of oneOfEachForm(moves, 20)) {
    expect(parseMove(formatMove(action), { ruleset: table })).toEqual(action);
  }
});

test("a city's name is declined like any other", () => {
  expect(fr.action(table, { type: 'drive', to: 'havre' })).toBe('Aller au Havre en voiture');
});

test("a custom board has its own cities, and none of the world's other names", () => {
  const found = ['paris texas', 'BLUE LAKE', 'pass', 'Lima', 'Springfield', 'spring-il'];
  expect(found.map((text) => findCity(text, { ruleset: table }))).toEqual([
    'paris',
    'p2',
    'pass',
    null,
    null,
    'spring-il',
  ]);
  expect(() => parseMove('drive Springfield', { ruleset: table })).toThrow(
    'Did you mean spring-il or spring-ma?',
  );
});

test('a name can be typed without its special letters', () => {
  const names = {
    paris: 'Tromsø',
    b: 'Łódź',
    c: 'Đà Nẵng',
    d: 'Ærø',
    e: 'Gießen',
    f: 'Ísafjörður',
    g: 'Βόλος',
    montreal: 'M',
  };
  const variant = { ...variantOf(names), startingHand: { 2: 1 } };
  const ruleset = createPosition({ ruleset: 'custom', variant, players });
  const typed = ['tromso', 'LODZ', 'da nang', 'aero', 'GIESSEN', 'isafjordur', 'β ο λ ο σ', 'Toronto'];
  expect(typed.map((text) => findCity(text, { ruleset }))).toEqual(['paris', ...'bcdefg', null]);
});

test("a city may have the id of another box's card, or of no role", () => {
  const board = variantOf({
    paris: 'Paris',
    pilot: 'Pilot Hill',
    none: 'Nowhere',
    'advance-team': 'Ahead',
    b: 'B',
    c: 'C',
  });
  const seats = [
    { role: 'none', city: 'pilot', hand: ['none'] },
    { role: 'none', city: 'none', hand: ['advance-team'] },
  ];
  const ruleset = createPosition({
    ruleset: 'custom',
    variant: { ...board, startingHand: { 2: 1 } },
    players: seats,
  });
  const actions = [
    { type: 'direct-flight', to: 'none' },
    { type: 'discard', card: 'advance-team' },
  ];
  expect([
    ...actions.map((action) => de.action(ruleset, action)),
    en.refusal(check(ruleset, { type: 'direct-flight', to: 'advance-team' })),
    en.effect(ruleset, { type: 'pawn-moved', player: 1, from: 'none', to: 'pilot', by: 'drive' }),
  ]).toEqual([
    'Per Direktflug nach Nowhere fliegen',
    'Die Karte Ahead abwerfen',
    'Player 1 has no Ahead card in hand',
    'Player 2 drives from Nowhere to Pilot Hill.',
  ]);
  expect(en.table(ruleset)).toContain(
    'Player 1: No role, in Pilot Hill\n  Linked to: Nowhere, Paris\n  Hand: Nowhere (blue)',
  );
  expect(actions.map((action) => parseMove(formatMove(action), { ruleset }))).toEqual(actions);
  expectReadBack(
    de,
    actions.map((action) => ({ table: ruleset, action })),
  );
});

test('a table brings its roles', () => {
  expect(parseMove('airlift medic to new port', { ruleset: table })).toEqual({
    type: 'airlift',
    pawn: 1,
    to: 'new-port',
  });
});

test('two boards with the same ids never mix', () => {
  const other = createPosition({ ruleset: 'custom', variant: variantOf({ ...NAMES, havre: 'Oz' }), players });
  const read = (ruleset) => [nameOf(ruleset, 'havre'), findCity('oz', { ruleset })];
  expect([table, other, table].map(read)).toEqual([
    ['Le Havre', null],
    ['Oz', 'havre'],
    ['Le Havre', null],
  ]);
});

test("withNames has the last word on a board's names", () => {
  expect(nameOf(table, 'paris', withNames(en, { names: { paris: 'Home' } }))).toBe('Home');
});

test.each([
  ['parseMove', () => parseMove('pass', { ruleset: 'custom' })],
  ['findCity', () => findCity('lima', { ruleset: 'custom' })],
  ['describe', () => en.describe('medic', 'custom')],
])('%s refuses a bare "custom"', (_, call) => {
  expect(call).toThrow(InvalidInputError);
  expect(call).toThrow('pass its table');
});
