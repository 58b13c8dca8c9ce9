import Ajv from 'ajv';
import fc from 'fast-check';
import { parseAction, parseRecord, parseState, view } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { jsonSchemas, withDefs } from '../../src/parsers/json-schemas.js';
import { games, play } from '../support/index.js';
import { damaged } from './damage.js';
import { fixture, FIXTURES } from './fixtures.js';
import { edited } from './refusal.js';

const SCHEMAS = JSON.parse(JSON.stringify(jsonSchemas()));
const ajv = new Ajv({ inlineRefs: false, strictKeywords: true });
const fits = {
  state: ajv.compile(SCHEMAS.state),
  action: ajv.compile(SCHEMAS.action),
  record: ajv.compile(SCHEMAS.record),
};

const saved = (kind) => FIXTURES.map((name) => JSON.parse(fixture(name, kind)));
const [STATES, RECORDS] = [[...saved('state'), ...saved('end')], saved('record')];

test('the saves of format 1 fit', () => {
  expect(STATES.filter((state) => !fits.state(state))).toEqual([]);
  expect(RECORDS.filter((record) => !fits.record(record))).toEqual([]);
});

test.each([
  ['state', 'base.cubeRow', { blue: 3, yellow: 0, black: 0, red: 0 }, { blue: 3 }],
  ['action', 'hot-zone-north-america.city', 'dallas', 'lima'],
  ['record', 'base.action', { type: 'pass' }, { type: 'drive' }],
])("release 1.0.0's reference to %s.json#/$defs/%s resolves", (kind, name, good, bad) => {
  const validator = new Ajv({ inlineRefs: false }).addSchema(withDefs(SCHEMAS[kind]), `${kind}.json`);
  expect(
    [good, bad].map((value) => validator.validate({ $ref: `${kind}.json#/$defs/${name}` }, value)),
  ).toEqual([true, false]);
});

test('every state, action and record of random games fits', () => {
  for (const game of fc.sample(games(), { seed: 3, numRuns: 12 })) {
    const moves = [...play(game)];
    const actions = moves.map(({ action }) => action);
    expect(moves.filter(({ action, after }) => !fits.action(action) || !fits.state(after))).toEqual([]);
    expect(fits.record({ format: 1, revision: 1, ...game.start, actions })).toBe(true);
  }
});

test.each([
  ['state', view(STATES[0])],
  ['state', edited(STATES[0], { 'cubes.lima.red': 4 })],
  ['state', edited(STATES[0], { 'cubes.lima': undefined })],
  ['state', edited(STATES[0], { 'players.0.city': 'dallas' })],
  ['state', edited(STATES[0], { format: 2 })],
  ['action', { type: 'drive' }],
  ['action', { type: 'pass', to: 'lima' }],
  ['action', { type: 'airlift', pawn: 0.5, to: 'lima' }],
  ['action', { type: 'shuttle-flight', to: 7 }],
  ['record', edited(RECORDS[0], { 'options.players': 5 })],
  ['record', edited(RECORDS[0], { position: RECORDS[1].position })],
  ['record', edited(RECORDS[1], { 'position.cubes': [] })],
  ['record', edited(RECORDS[2], { 'options.ruleset': undefined })],
  ['record', edited(RECORDS[2], { 'options.epidemics': 3 })],
])('a misshapen %s does not fit (%#)', (kind, value) => expect(fits[kind](value)).toBe(false));

test.each([
  ['state', parseState, STATES],
  ['action', parseAction, RECORDS.flatMap(({ actions }) => actions)],
  ['record', parseRecord, RECORDS.map((record) => ({ ...record, actions: record.actions.slice(0, 2) }))],
])('a damaged %s that does not fit is refused by its parser too', (kind, parse, values) => {
  const misfits = fc.sample(damaged(values), { seed: 1, numRuns: 200 }).filter((value) => !fits[kind](value));
  expect(misfits.length).toBeGreaterThan(50);
  for (const value of misfits) expect(() => parse(value)).toThrow();
});
