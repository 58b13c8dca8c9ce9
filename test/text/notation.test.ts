import fc from 'fast-check';
import { createGame, InvalidInputError } from 'pandemic-rules';
import { findCity, formatMove, InvalidMoveError, parseMove } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';
import { describe, expect, test } from 'vitest';
import { oneOfEachType, shareOf } from './actions.js';
import { FULL_GAMES, LANGUAGES, RULESETS } from './all.js';

const HOT_ZONE = { ruleset: 'hot-zone-north-america' };

function errorOf(text, options) {
  try {
    parseMove(text, options);
  } catch (error) {
    return error;
  }
  throw new Error(`"${text}" was read as a move`);
}

describe('formatMove', () => {
  test.each([
    ['drive chicago', { type: 'drive', to: 'chicago' }],
    ['direct-flight sao-paulo for p1', { type: 'direct-flight', to: 'sao-paulo', pawn: 0 }],
    ['operations-flight lima with paris', { type: 'operations-flight', card: 'paris', to: 'lima' }],
    ['share-knowledge lima from p3 to p1', { type: 'share-knowledge', card: 'lima', giver: 2, taker: 0 }],
    ['build-station', { type: 'build-station', from: undefined }],
    ['government-grant lima from paris', { type: 'government-grant', city: 'lima', from: 'paris' }],
    ['remote-treatment dallas red', { type: 'remote-treatment', cubes: [{ city: 'dallas', color: 'red' }] }],
  ])('writes "%s"', (text, action) => expect(formatMove(action)).toBe(text));

  test.each([
    null,
    'pass',
    { type: 'constructor' },
    { type: 'drive' },
    { type: 'remote-treatment', cubes: 1 },
  ])('refuses %j, which is no action', (value) => expect(() => formatMove(value)).toThrow(InvalidInputError));
});

describe.each(FULL_GAMES)('in $ruleset', (game) => {
  const table = createGame({ ...game, seed: 1 });
  const actions = fc.sample(fc.noBias(oneOfEachType(table)), { seed: 1, numRuns: 1 }).flat();

  test.each(LANGUAGES)(
    'every action comes back from its notation, also typed with $tag names',
    (language) => {
      const spell = (word) =>
        /^(p?\d+|for|from|to|with|in|samples)$/.test(word) ? word : language.name(word);
      for (const action of shareOf(actions, game, language)) {
        const line = formatMove(action);
        for (const text of [line, line.split(' ').map(spell).join(' ')]) {
          expect(parseMove(text, { ruleset: table, language }), text).toEqual(action);
        }
      }
    },
  );
});

describe.each(RULESETS)('in $id', (ruleset) => {
  test.each(LANGUAGES)(
    'each $tag spelling of a city finds it, in any case, spacing or normal form',
    (language) => {
      for (const city of ruleset.cities) {
        const found = [city, language.name(city), ...(language.aliases[city] ?? [])]
          .flatMap((name) => [
            name,
            name.toUpperCase(),
            name.normalize('NFD'),
            `\ufeff ${[...name].join(' ')}\r\n`,
          ])
          .map((typed) => findCity(typed, { ruleset: ruleset.id, language }));
        expect(new Set(found)).toEqual(new Set([city]));
      }
    },
  );
});

describe('findCity', () => {
  test.each([
    ['sao paulo', 'sao-paulo'],
    ['SAOPAULO', 'sao-paulo'],
    ['ST. PETERSBURG', 'st-petersburg'],
    ['Saint-Petersburg', 'st-petersburg'],
    ['saintpetersburg', 'st-petersburg'],
    ['İSTANBUL', 'istanbul'],
    ['ｐａｒｉｓ', 'paris'],
    ['new_york', 'new-york'],
    ['Washington DC', 'washington'],
    ['Bombay', 'mumbai'],
    ['Toronto', 'montreal'],
    ['トロント', 'montreal', ja],
    ['Calcutta', 'kolkata'],
    ['Saigon', 'ho-chi-minh-city'],
    ['Mexiko City', 'mexico-city', de],
    ['Djakarta', 'jakarta', fr],
    ['Caire', 'cairo', fr],
    ['ワシントンDC', 'washington', ja],
    ['ワシントンD.C.', 'washington', ja],
    ['سنت پترزبورگ', 'st-petersburg', fa],
    ['St. Petersburg', 'st-petersburg', de],
    ['mexiko stadt', 'mexico-city', de],
    ['st petersbourg', 'st-petersburg', fr],
    ['PEKIN', 'beijing', fr],
    ['Cairo', 'cairo', fr],
    ['ｻﾝﾊﾟｳﾛ', 'sao-paulo', ja],
    ['ﾆｭｰ･ﾖｰｸ', 'new-york', ja],
    ['ニュ-ヨ-ク', 'new-york', ja],
    ['しかご', 'chicago', ja],
    ['トウキョウ', 'tokyo', ja],
    ['شيكاگو', 'chicago', fa],
    ['هنگ کنگ', 'hong-kong', fa],
    ['اتلانتا', 'atlanta', fa],
    ['قاهرة', 'cairo', fa],
    ['تِهـــران', 'tehran', fa],
    ['ﺗﻬﺮﺍﻥ', 'tehran', fa],
  ])('reads %s as %s', (text, city, language) => expect(findCity(text, { language })).toBe(city));

  test.each(['', '…', 'chicgo', 'san', 'paris lima', 'Mailand', '__proto__', 'constructor', 42, undefined])(
    'guesses nothing for %j',
    (text) => expect(findCity(text)).toBeNull(),
  );

  test('Toronto is a city of its own where the board has it', () => {
    expect(findCity('Toronto', { ...HOT_ZONE, language: ja })).toBe('toronto');
  });

  test('a voicing mark makes another name: Bali is not Paris', () => {
    expect(findCity('バリ', { language: ja })).toBeNull();
  });

  test('knows only the cities of the ruleset, the base game by default', () => {
    expect([findCity('Dallas'), findCity('Dallas', HOT_ZONE), findCity('Paris', HOT_ZONE)]).toEqual([
      null,
      'dallas',
      null,
    ]);
  });
});

describe('parseMove', () => {
  const roles = ['dispatcher', 'medic'];

  test.each([
    ['\ufeffDRIVE to Chicago.\r\n', { type: 'drive', to: 'chicago' }],
    ['drive to Tokyo', { type: 'drive', to: 'tokyo' }],
    ['drive player 2 to new york', { type: 'drive', to: 'new-york', pawn: 1 }],
    ['charter São Paulo', { type: 'charter-flight', to: 'sao-paulo' }],
    ['Build a research station', { type: 'build-station' }],
    ['share lima to p1 from p2', { type: 'share-knowledge', card: 'lima', giver: 1, taker: 0 }],
    ['share lima p1 p2', { type: 'share-knowledge', card: 'lima', giver: 0, taker: 1 }],
    ['ops flight with lima to paris', { type: 'operations-flight', to: 'paris', card: 'lima' }],
    ['grant from lima in paris', { type: 'government-grant', city: 'paris', from: 'lima' }],
    ['discard the Forecast card', { type: 'discard', card: 'forecast' }],
    [
      'cure red with Ho Chi Minh City, Hong Kong and Osaka',
      { type: 'discover-cure', color: 'red', cards: ['ho-chi-minh-city', 'hong-kong', 'osaka'] },
    ],
    ['play airlift the Medic to Paris', { type: 'airlift', pawn: 1, to: 'paris' }, { roles }],
    ['Luftbruecke Sanitater Mailand', { type: 'airlift', pawn: 1, to: 'milan' }, { roles, language: de }],
    ['پل هوايي بازيكن ۲ تهران', { type: 'airlift', pawn: 1, to: 'tehran' }, { language: fa }],
    ['move to Lima by direct flight', { type: 'direct-flight', to: 'lima' }],
    ['nach Chicago fahren', { type: 'drive', to: 'chicago' }, { language: de }],
    ['Prognose abwerfen', { type: 'discard', card: 'forecast' }, { language: de }],
    ['blaue Krankheit behandeln', { type: 'treat', color: 'blue' }, { language: de }],
    [
      'Einsatzflug mit Lima nach Paris',
      { type: 'operations-flight', to: 'paris', card: 'lima' },
      { language: de },
    ],
    ['aller au Caire', { type: 'drive', to: 'cairo' }, { language: fr }],
    ['aller à Lima par vol nolisé', { type: 'charter-flight', to: 'lima' }, { language: fr }],
    ['jouer Par une nuit tranquille', { type: 'one-quiet-night' }, { language: fr }],
    [
      'donner Lima au Médecin de p1',
      { type: 'share-knowledge', card: 'lima', giver: 0, taker: 1 },
      { roles, language: fr },
    ],
    ['シカゴへ移動', { type: 'drive', to: 'chicago' }, { language: ja }],
    ['衛生兵をニューヨークに移動させる', { type: 'drive', to: 'new-york', pawn: 1 }, { roles, language: ja }],
    ['リマでパリへ作戦便', { type: 'operations-flight', to: 'paris', card: 'lima' }, { language: ja }],
    [
      '治療薬の発見 青 パリ、ミラノ',
      { type: 'discover-cure', color: 'blue', cards: ['paris', 'milan'] },
      { language: ja },
    ],
    ['برو به شیکاگو', { type: 'drive', to: 'chicago' }, { language: fa }],
    ['直行便　ﾊﾟﾘ', { type: 'direct-flight', to: 'paris' }, { language: ja }],
    [
      'remote treatment: a red cube in Dallas and blue in Boston',
      {
        type: 'remote-treatment',
        cubes: [
          { city: 'dallas', color: 'red' },
          { city: 'boston', color: 'blue' },
        ],
      },
      HOT_ZONE,
    ],
  ])('reads %j', (text, action, options) => expect(parseMove(text, options)).toStrictEqual(action));

  test.each([
    ['drive chicgo', ['Chicago']],
    ['drive to new yrok', ['New York']],
    ['drive san', ['San Francisco', 'Santiago']],
    ['drvie chicago', ['drive']],
    ['treat bleu', ['Blue']],
    ['cure blue paris lodnon essen', ['London']],
    ['airlift 1 paris', ['p1']],
    ['airlift medik paris', ['Medic'], { roles }],
    ['drive mailnd', ['Mailand'], { language: de }],
    ['drive シカコ', ['シカゴ'], { language: ja }],
    ['drive xyzzy', []],
  ])('for %j suggests %j', (text, suggestions, options) => {
    const error = errorOf(text, options);
    expect(error).toBeInstanceOf(InvalidMoveError);
    expect(error).toMatchObject({ code: 'invalid-move', suggestions });
    for (const name of suggestions) expect(error.message).toContain(name);
  });

  test.each([
    ['drive chicgo', '"chicgo" is not a city in Pandemic. Did you mean Chicago?'],
    ['drive dallas', '"dallas" is not a city in Pandemic.'],
    ['build', '"build" is not a move in Pandemic: Hot Zone - North America.', HOT_ZONE],
    ['drive', 'This move needs a city. Write: drive CITY [for PLAYER]'],
    ['drive to', 'This move needs a city.'],
    ['drive paris lima', '"lima" is not a player'],
    ['pass twice', '"twice" is more than this move takes. Write: pass'],
    ['airlift p0 paris', '"p0" is not a player'],
    ['remote-treatment dallas boston red', 'Each cube needs a city and a color.', HOT_ZONE],
    ['fly paris', 'The moves are: drive, direct-flight,'],
    [`cure blue${' lima'.repeat(17)}`, 'No move lists more than 16'],
    [' ?! ', 'There is no move here.'],
    [null, 'A move is text'],
  ])('explains %j', (text, message, options) => expect(errorOf(text, options).message).toContain(message));

  test('gives the type of a move that only lacks a part', () => {
    expect(['direct to', 'airlift p1', 'drive chicgo'].map((text) => errorOf(text).type)).toEqual([
      'direct-flight',
      'airlift',
      null,
    ]);
  });

  test('refuses long text unread', () => {
    const long = `drive chicago${' '.repeat(1e7)}`;
    expect(errorOf(long).message).toBe('A move has at most 500 characters.');
    expect(findCity(long.slice(6))).toBeNull();
  });

  test.each([
    { ruleset: 'europe' },
    { language: 'fr' },
    { lang: fr },
    { roles: 'medic' },
    { roles: [7] },
    null,
  ])('refuses the options %#', (options) =>
    expect(errorOf('pass', options)).toMatchObject({ code: 'invalid-argument' }),
  );

  test('any text gives an action or one printable line of error', () => {
    const word = fc.oneof(
      fc.constantFrom(
        'drive',
        'cure',
        'share',
        'to',
        'from',
        'the',
        'p1',
        'blue',
        'new',
        'york',
        '\u001b[2J',
      ),
      fc.string({ unit: 'binary', maxLength: 8 }),
    );
    const readable = (words) => {
      try {
        formatMove(parseMove(words.join(' ')));
      } catch (error) {
        expect(error).toBeInstanceOf(InvalidMoveError);
        expect(error.message).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
      }
    };
    fc.assert(fc.property(fc.array(word, { maxLength: 6 }), readable), { seed: 3, numRuns: 200 });
  });
});
