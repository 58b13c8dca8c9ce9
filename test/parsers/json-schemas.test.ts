import Ajv from 'ajv';
import fc from 'fast-check';
import { createGame, parseAction, parseOptions, parseRecord, parseState, view } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { jsonSchemas } from '../../src/json-schemas.js';
import { recorded } from '../released/recorded.js';
import { FAMILIES, gameOptions, games, play, recordOf } from '../support/index.js';
import { damaged } from './damage.js';
import { fixture, FIXTURES } from './fixtures.js';
import { edited } from './refusal.js';

const SCHEMAS = JSON.parse(JSON.stringify(jsonSchemas()));
const ajv = new Ajv({ inlineRefs: false, strictKeywords: true });
const fits = {
  state: ajv.compile(SCHEMAS.state),
  action: ajv.compile(SCHEMAS.action),
  record: ajv.compile(SCHEMAS.record),
  options: ajv.compile(SCHEMAS.options),
};

const saved = (kind) => FIXTURES.map((name) => JSON.parse(fixture(name, kind)));
const [STATES, RECORDS] = [[...saved('state'), ...saved('end')], saved('record')];

const LAB = createGame({ ruleset: 'in-the-lab', seed: 1, players: 2, challenges: ['lab'] });

test('the saves of format 1 fit', () => {
  expect(STATES.filter((state) => !fits.state(state))).toEqual([]);
  expect(RECORDS.filter((record) => !fits.record(record))).toEqual([]);
  const misfits = recorded('saves-1.1.0').filter(
    ({ state, record }) => !fits.state(state) || !fits.record(record),
  );
  expect(misfits.map(({ name }) => name)).toEqual([]);
});

test.each([
  ['state', 'in-the-lab.role', 'pilot', 'colonel'],
  ['action', 'hot-zone-north-america.city', 'dallas', 'lima'],
  ['record', 'base.action', { type: 'pass' }, { type: 'drive' }],
])('a reference to %s.json#/definitions/%s resolves', (kind, name, good, bad) => {
  const part = ajv.compile({ definitions: SCHEMAS[kind].definitions, $ref: `#/definitions/${name}` });
  expect([part(good), part(bad)]).toEqual([true, false]);
});

test.each(FAMILIES)('the options, states, actions and records of %s fit', (family) => {
  const misfits = (kind, values) =>
    values
      .filter((value) => !fits[kind](value))
      .slice(0, 1)
      .map((value) => JSON.stringify(value));
  expect(misfits('options', fc.sample(gameOptions(family), { seed: 3, numRuns: 20 }))).toEqual([]);
  for (const game of fc.sample(games(family), { seed: 3, numRuns: 8 })) {
    const moves = [...play(game)];
    expect(
      misfits(
        'state',
        moves.map(({ after }) => after),
      ),
    ).toEqual([]);
    expect(
      misfits(
        'action',
        moves.map(({ action }) => action),
      ),
    ).toEqual([]);
    expect(misfits('record', [recordOf(game)])).toEqual([]);
  }
});

test.each([
  ['state', view(STATES[0])],
  ['state', edited(STATES[0], { 'cubes.lima.red': 4 })],
  ['state', edited(STATES[0], { 'cubes.lima': undefined })],
  ['state', edited(STATES[0], { 'players.0.city': 'dallas' })],
  ['state', edited(STATES[0], { format: 2 })],
  ['state', edited(LAB, { 'lab.lines': undefined })],
  ['state', edited(STATES[0], { lab: LAB.lab })],
  ['options', { players: 2 }],
  ['options', { seed: 1, players: 2, challenges: ['lab'] }],
  ['options', { ruleset: 'in-the-lab', seed: 1, players: ['colonel', 'pilot'] }],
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
  ['options', parseOptions, fc.sample(gameOptions(), { seed: 1, numRuns: 10 })],
  ['action', parseAction, RECORDS.flatMap(({ actions }) => actions)],
  ['record', parseRecord, RECORDS.map((record) => ({ ...record, actions: record.actions.slice(0, 2) }))],
])('a damaged %s that does not fit is refused by its parser too', (kind, parse, values) => {
  const misfits = fc.sample(damaged(values), { seed: 1, numRuns: 200 }).filter((value) => !fits[kind](value));
  expect(misfits.length).toBeGreaterThan(50);
  for (const value of misfits) expect(() => parse(value)).toThrow();
});
