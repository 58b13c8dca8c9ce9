import Ajv from 'ajv';
import {
  createGame,
  InvalidInputError,
  parseState,
  parseVariant,
  rulesetIds,
  rulesetOf,
} from 'pandemic-rules';
import { expect, test } from 'vitest';
import { jsonSchemas } from '../../src/json-schemas.js';

const SCHEMA = JSON.parse(JSON.stringify(jsonSchemas().variant));
const fits = new Ajv().compile(SCHEMA);

function variantWith(city, box = 'base') {
  const ids = [city.id ?? 'quay', ...'abcdefghijk'];
  const cities = ids.map((id, index) => ({ id, name: 'Town', color: 'blue', ...(index === 0 && city) }));
  return {
    extends: box,
    setupCubes: [1],
    board: { start: 'a', cities, links: ids.slice(1).map((id) => [ids[0], id]) },
  };
}

function opens(variant) {
  try {
    return 'board' in parseVariant(variant);
  } catch (error) {
    if (error instanceof InvalidInputError) return false;
    throw error;
  }
}

// The first becomes two characters when it is normalized. The second is two units of UTF-16.
const [GROWING, ASTRAL] = ['\u0958', '𠮷'];

const GOOD_IDS = [
  'Zürich',
  '東京',
  'تهران',
  'दिल्ली',
  '9th_ward',
  'pilot',
  'none',
  'drive',
  ASTRAL.repeat(40),
];
// prettier-ignore
const BAD_IDS = [
  'old quay', 'a/b', 'l’île', '東京、', 'a😀', 'a\n', '42', '4-2', '٤٢', '-a1', '_a1', '\u0301a', 'medic', 'Medic',
  'one_quiet_night', 'hot-spot', 'archivist', 'mutation-2', 'epidemic', 'PURPLE', 'constructor', ASTRAL.repeat(41),
];

test.each([
  ...GOOD_IDS.map((id) => [{ id }, true]),
  ...BAD_IDS.map((id) => [{ id }, false]),
  [{ name: ASTRAL.repeat(80) }, true],
  [{ name: ASTRAL.repeat(81) }, false],
  [{ name: GROWING.repeat(81) }, false],
])('the parser and variant.json agree on a city with %j', (city, good) => {
  expect([opens(variantWith(city)), fits(variantWith(city))]).toEqual([good, good]);
});

test("the schema's pattern means the same to a validator that reads code points", () => {
  const { pattern } = SCHEMA.properties.board.properties.cities.items.properties.id.not;
  const refused = (flags) => [...GOOD_IDS, ...BAD_IDS].map((id) => new RegExp(pattern, flags).test(id));
  expect(refused('u')).toEqual(refused(''));
});

test.each([{ id: GROWING.repeat(40) }, { name: GROWING.repeat(80) }, { name: GROWING }])(
  'a game opens again with a city whose text grows when it is normalized (%#)',
  (city) => {
    const state = createGame({ ruleset: 'custom', variant: variantWith(city), seed: 1, players: 2 });
    expect(parseState(JSON.stringify(state))).toEqual(state);
  },
);

test.each(rulesetIds)('a board under %s may not take the id of one of its cards', (box) => {
  const { roles, events } = rulesetOf(box);
  expect(opens(variantWith({}, box))).toBe(true);
  expect([...roles, ...events].filter((id) => opens(variantWith({ id }, box)))).toEqual([]);
});
