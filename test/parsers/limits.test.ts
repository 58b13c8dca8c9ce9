import {
  createGame,
  createPosition,
  parseAction,
  parseRecord,
  parseState,
  parseTable,
  replay,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { fixture } from './fixtures.js';
import { edited, expectRefusal, refusal } from './refusal.js';

const STATE = JSON.parse(fixture('base', 'state'));
const RECORD = JSON.parse(fixture('base', 'record'));
const TOO_LARGE = 'input-too-large';

function nested(depth: number) {
  let value: unknown = 0;
  for (let level = 0; level < depth; level++) value = [value];
  return value;
}

function cycle() {
  const value: Record<string, unknown> = {};
  return Object.assign(value, { self: value });
}

/** Small in memory, but ten billion values to whoever walks it. */
function shared() {
  let value: unknown = 0;
  for (let level = 0; level < 10; level++) value = Array(10).fill(value);
  return value;
}

const READERS = { parseState, parseTable, parseAction, parseRecord, replay };

describe.each(Object.entries(READERS))('%s', (_, read) => {
  test.each([
    ['100 MB of text', () => ' '.repeat(100_000_000), 'the limit is 4000000'],
    ['100 MB of bytes', () => new Uint8Array(100_000_000), 'the limit is 4000000'],
    ['100,000 open brackets', () => '['.repeat(100_000), 'nests more than 16 deep'],
    ['100,000 open objects', () => '{"a":'.repeat(100_000), 'nests more than 16 deep'],
    ['a million values as text', () => `[${'0,'.repeat(1_000_000)}0]`, 'holds more than'],
    ['a value 100,000 deep', () => nested(100_000), 'nests more than 16 deep'],
    ['a list of four billion holes', () => Array(2 ** 32 - 1), 'holds more than'],
    ['a cycle', cycle, 'nests more than 16 deep'],
    ['lists that share their items', shared, 'holds more than'],
  ])('refuses %s', (_, make, cause) => {
    expect(refusal(() => read(make()))).toMatchObject({
      code: TOO_LARGE,
      message: expect.stringContaining(cause),
    });
  });

  test('refuses with a RulesError whatever is no data', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const getter = {
      get format() {
        throw new Error('No');
      },
    };
    for (const value of [
      undefined,
      null,
      7,
      7n,
      true,
      Symbol(),
      () => 0,
      [],
      new Map(),
      new Date(0),
      { [Symbol.toStringTag]: 'ArrayBuffer', length: 2 ** 40 },
      proxy,
      getter,
      'null',
    ])
      expect(refusal(() => read(value)).code).toMatch(/^invalid-(state|table|action|record)$/);
  });
});

describe('each limit lies where the manual says', () => {
  test('4,000,000 characters', () => {
    expect(parseAction('{"type":"pass"}'.padEnd(4_000_000))).toEqual({ type: 'pass' });
    expect(refusal(() => parseAction('{"type":"pass"}'.padEnd(4_000_001))).code).toBe(TOO_LARGE);
  });

  test.each([(value) => value, JSON.stringify])(
    '16 levels and 10,000 values, as a value or as text',
    (form) => {
      const codes = [nested(16), nested(17), Array(10_000).fill(0), Array(10_001).fill(0)].map(
        (value) => refusal(() => parseState(form(value))).code,
      );
      expect(codes).toEqual(['invalid-state', TOO_LARGE, 'invalid-state', TOO_LARGE]);
    },
  );

  test('10,000 actions, even of the longest kind and indented', () => {
    const longest = RECORD.actions.find(({ type }) => type === 'arrange-forecast');
    const text = (length: number) =>
      JSON.stringify({ ...RECORD, actions: Array(length).fill(longest) }, null, 4);
    expectRefusal(() => parseRecord(text(10_000)), 'invalid-record', 'actions.0', 'no-forecast-open');
    expectRefusal(() => parseRecord(text(10_001)), TOO_LARGE, 'actions', 'the limit is 10000');
  });

  test("10,000 values in a record's options", () => {
    const record = edited(RECORD, { 'options.events': Array(10_001).fill('airlift') });
    expectRefusal(() => parseRecord(record), TOO_LARGE, 'options.events', 'more than 10000 values');
  });

  test('a seed of 1,000 characters', () => {
    expect(createGame({ seed: 'x'.repeat(1000), players: 2 }).tick).toBe(0);
    expectRefusal(
      () => createGame({ seed: 'x'.repeat(1001), players: 2 }),
      'invalid-options',
      'seed',
      'at most 1000',
    );
  });

  test('a tick of 999,999,999 in a save, and turn 999,999 in a position', () => {
    expect(parseState({ ...STATE, tick: 999_999_999 }).tick).toBe(999_999_999);
    expect(refusal(() => parseState({ ...STATE, tick: 1e9 })).path).toBe('tick');
    const at = (number: number) =>
      createPosition({ players: [{ role: 'medic' }, { role: 'scientist' }], turn: { number } });
    expect(at(999_999).turn.number).toBe(999_999);
    expect(refusal(() => at(1e6)).path).toBe('turn.number');
  });
});

describe('odd keys and strings', () => {
  test.each(['__proto__', 'constructor', 'prototype', 'toString'])('%s is just an unknown key', (key) => {
    const add = (value: unknown, after: string) =>
      JSON.stringify(value).replace(after, `${after}"${key}":{"polluted":1},`);
    for (const form of [String, JSON.parse]) {
      expectRefusal(() => parseState(form(add(STATE, '{'))), 'invalid-state', key, 'is not a key');
      expectRefusal(
        () => parseState(form(add(STATE, '"cubes":{'))),
        'invalid-state',
        `cubes.${key}`,
        'is not a key',
      );
      expectRefusal(
        () => parseAction(form(add({ type: 'pass' }, '{'))),
        'invalid-action',
        key,
        'is not a key',
      );
      expectRefusal(
        () => parseRecord(form(add(RECORD, '"options":{'))),
        'invalid-record',
        `options.${key}`,
        'is not a key',
      );
    }
    expect(refusal(() => parseAction({ type: key })).path).toBe('type');
    expect({}).not.toHaveProperty('polluted');
  });

  test('a message is one short, printable line, whatever the input holds', () => {
    const evil = `\x1b[2J\n\u202e${'\\'.repeat(100_000)}`;
    const inputs = [edited(STATE, { 'players.0.city': evil }), { ...STATE, [evil]: 1 }];
    for (const input of [...inputs, ...inputs.map((each) => JSON.stringify(each)), evil])
      expect(refusal(() => parseState(input)).message).toMatch(/^[ -~…]{1,400}$/);
  });
});
