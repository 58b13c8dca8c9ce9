import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import {
  apply,
  parseAction,
  parseRecord,
  parseState,
  parseTable,
  parseVariant,
  replay,
  view,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { fixture } from './fixtures.js';
import { expectRefusal, refusal } from './refusal.js';

// This record's seed has an accent, so a misread character deals another game.
const [RECORD, STATE] = [fixture('base', 'record'), fixture('base', 'state')];
const END = fixture('base', 'end').trim();

const indented = (text: string, by: string | number = 2) => JSON.stringify(JSON.parse(text), null, by);
const withKeys = (text: string, order: (a: string, b: string) => number) =>
  JSON.stringify(JSON.parse(text), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => order(a, b)))
      : value,
  );
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const FORMS: Record<string, (text: string) => unknown> = {
  'a parsed value': JSON.parse,
  'a byte order mark': (text) => `\uFEFF${text}`,
  indentation: (text) => `\n  ${indented(text, '\t')}\n\n`,
  CRLF: (text) => indented(text).replaceAll('\n', '\r\n'),
  'keys by length, as jsonb returns them': (text) =>
    withKeys(text, (a, b) => a.length - b.length || (a < b ? -1 : 1)),
  'keys from z to a': (text) => withKeys(text, (a, b) => (a < b ? 1 : -1)),
  'escaped characters': (text) => text.replaceAll('ü', '\\u00fc').replaceAll('-city', '\\u002Dcity'),
  'decomposed accents': (text) => text.normalize('NFD'),
  'whole numbers as 1.0': (text) => text.replace(/(:\d+)(?=[,}])/g, '$1.0'),
  'zero as -0': (text) => text.replace(/:0(?=[,}])/g, ':-0'),
  'UTF-8 bytes within a larger buffer': (text) => Buffer.from(`xx${text}`).subarray(2),
  'UTF-8 bytes with a mark, in an ArrayBuffer': (text) => new TextEncoder().encode(`\uFEFF${text}`).buffer,
  'an ArrayBuffer of another realm': (text) =>
    runInNewContext('Uint8Array.from(bytes).buffer', { bytes: Buffer.from(text) }),
  'UTF-16 bytes, as Windows PowerShell writes them': (text) => utf16(`\uFEFF${text}`),
  'big-endian UTF-16 bytes': (text) => utf16(`\uFEFF${text}`).swap16(),
};

describe.each(Object.entries(FORMS))('with %s', (_, form) => {
  test('a save opens and plays on identically', () => {
    const state = parseState(form(STATE));
    expect(state).toStrictEqual(JSON.parse(STATE));
    expect(JSON.stringify(JSON.parse(RECORD).actions.slice(state.tick).reduce(apply, state))).toBe(END);
  });

  test('a record replays identically', () => {
    expect(JSON.stringify(replay(parseRecord(form(RECORD))))).toBe(END);
  });

  test('a table and an action open', () => {
    const table = view(parseState(STATE));
    expect(parseTable(form(JSON.stringify(table)))).toStrictEqual(table);
    const action = { type: 'airlift', pawn: 0, to: 'mexico-city' };
    expect(parseAction(form(JSON.stringify(action)))).toStrictEqual(action);
  });
});

describe('text that cannot be read with certainty', () => {
  test.each([
    ['UTF-16 without a mark', utf16(STATE), 'invalid symbol at "\\u0000"'],
    ['UTF-8 read as Latin-1', Buffer.from(`\uFEFF${RECORD}`).toString('latin1'), 'invalid symbol at "ï»¿"'],
    ['Latin-1 bytes', Buffer.from(RECORD, 'latin1'), 'not UTF-8'],
    ['half a UTF-16 character', utf16(`\uFEFF${RECORD}`).subarray(0, -1), 'not UTF-16LE'],
  ])('%s is named as such', (_, input, cause) =>
    expectRefusal(() => parseRecord(input), 'invalid-json', '', cause),
  );

  test('a save that was encoded twice is named as such', () => {
    expectRefusal(() => parseState(JSON.stringify(STATE)), 'invalid-state', '', 'encoded twice');
  });

  test('a seed that was garbled before it got here is named when the replay fails', () => {
    const garbled = Buffer.from(RECORD, 'latin1').toString();
    expect(refusal(() => parseRecord(garbled)).message).toContain('wrong encoding');
  });

  test.each([
    ['', 'value expected at the end of the text (line 1, column 1)'],
    ['{\r\n "a": [1,\r\n  2,]}', 'value expected at "]" (line 3, column 5)'],
    ['{"a": {"b": 1', 'close brace expected at the end of the text (line 1, column 14)'],
    ['{"a": "lim', 'unexpected end of string at ""lim" (line 1, column 7)'],
    ['{"a": 1 "b": 2}', 'comma expected at ""b"" (line 1, column 9)'],
    ["{'a': 1}", `invalid symbol at "'a'" (line 1, column 2)`],
    ['{\n// mine\n}', 'invalid comment token at "// mine" (line 2, column 1)'],
    ['{} {}', 'end of file expected at "{" (line 1, column 4)'],
  ])('%j gets its place and cause', (text, cause) => {
    for (const parse of [parseState, parseVariant])
      expectRefusal(() => parse(text), 'invalid-json', '', cause);
  });

  test.each([
    [
      '{"board": {"cities": [{"id": "a", "id": "b"}]}}',
      'board.cities.0',
      '"id" is given twice (line 1, column 35)',
    ],
    ['{"handLimit": 1,\n"h\\u0061ndLimit": 1}', '', '"handLimit" is given twice (line 2, column 1)'],
  ])('the variant %j is refused for its repeated key', (text, path, cause) =>
    expectRefusal(() => parseVariant(text), 'invalid-json', path, cause),
  );

  test('it is refused as JSON exactly when JSON.parse refuses it', () => {
    const valid = '{"a":[-1.5e+3,0,true,false,null,"x\\n\\u00e9\\\\"],"long":{},"c":[[]]}';
    const char = fc.constantFrom('', ...'{}[],:"\\/ \t\n\f\u00a0\u2028\x7f\x1f-+.0eEux');
    fc.assert(
      fc.property(fc.nat(valid.length), fc.nat(2), char, (at, cut, inserted) => {
        const text = valid.slice(0, at) + inserted + valid.slice(at + cut);
        expect(refusal(() => parseAction(text)).code).toBe(isJson(text) ? 'invalid-action' : 'invalid-json');
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

function isJson(text: string) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
