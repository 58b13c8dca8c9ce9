import {
  createGame,
  createPosition,
  IllegalActionError,
  parseAction,
  parseRecord,
  replay,
  rulesetIds,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { fixture } from './fixtures.js';
import { edited, expectRefusal, refusal, thawed } from './refusal.js';

const HOT_ZONE = 'hot-zone-north-america';
const POSITION = { players: [{ role: 'medic' }, { role: 'scientist' }] };
const RECORD = {
  format: 1,
  revision: 1,
  options: { seed: 1, players: 2 },
  actions: [{ type: 'drive', to: 'miami' }, { type: 'drive', to: 'bogota' }, { type: 'pass' }],
};

describe('a record', () => {
  test('with no actions replays to its deal or its position', () => {
    const empty = { format: 1, revision: 1, actions: [] };
    expect(replay({ ...empty, options: RECORD.options })).toEqual(createGame(RECORD.options));
    expect(replay({ ...empty, position: POSITION })).toEqual(createPosition(POSITION));
  });

  test('is copied, not frozen or kept', () => {
    const input = thawed(RECORD);
    const record = parseRecord(input);
    replay(input);
    input.options.seed = 2;
    input.actions[0].to = 'lima';
    expect(record).toEqual(RECORD);
  });

  test.each([
    [{ 'actions.1.to': 'tokyo' }, 'actions.1', 'Tokyo is not linked to Miami'],
    [{ 'actions.1.to': 'gotham' }, 'actions.1.to', 'expected a city'],
    [{ 'actions.1': null }, 'actions.1', 'expected an object, but found null'],
    [{ 'actions.1.pawn': 3 }, 'actions.1', 'a seat at this table'],
    [{ 'actions.0.to': 'tokyo', 'actions.1': null }, 'actions.0', 'not-linked'],
    [{ actions: undefined }, 'actions', 'is missing'],
    [{ actions: {} }, 'actions', 'expected a list'],
    [{ revision: undefined }, 'revision', 'is missing'],
    [{ notes: '' }, 'notes', 'is not a key'],
    [{ options: undefined }, 'options', 'is missing'],
    [{ options: null }, 'options', 'expected an object'],
    [{ 'options.players': 5 }, 'options.players', 'options.players: expected 2, 3 or 4'],
    [{ position: POSITION }, 'position', 'together with options'],
    [
      { options: undefined, position: { ...POSITION, outbreaks: 8 } },
      'position.outbreaks',
      'the game is over',
    ],
  ])('with %j is refused by parseRecord and by replay', (changes, path, cause) => {
    for (const read of [parseRecord, replay])
      expectRefusal(() => read(edited(RECORD, changes)), 'invalid-record', path, cause);
  });

  test("that goes on after the end carries the rules' own refusal", () => {
    const record = JSON.parse(fixture('base', 'record'));
    const { path, cause } = refusal(() =>
      replay({ ...record, actions: [...record.actions, { type: 'pass' }] }),
    );
    expect(path).toBe(`actions.${record.actions.length}`);
    expect(cause).toBeInstanceOf(IllegalActionError);
    expect(cause).toMatchObject({ code: 'game-over', rule: 'ending.final' });
  });

  test('of another ruleset than the one asked for is refused', () => {
    expectRefusal(() => parseRecord(RECORD, HOT_ZONE), 'invalid-record', 'options.ruleset', 'found "base"');
    expectRefusal(
      () => parseRecord(fixture(`${HOT_ZONE}-position`, 'record'), 'base'),
      'invalid-record',
      'position.ruleset',
      HOT_ZONE,
    );
  });

  test.each(['format', 'revision'])('of a later %s asks for an upgrade', (key) => {
    for (const read of [parseRecord, replay])
      expectRefusal(() => read({ ...RECORD, [key]: 3, novelty: true }), 'upgrade-required', key, 'upgrade');
  });

  test('is not confused with a state', () => {
    expectRefusal(() => parseRecord(fixture('base', 'state')), 'invalid-record', '', 'parseState');
  });
});

describe('parseAction', () => {
  test('takes a key set to undefined as absent', () => {
    expect(parseAction({ type: 'drive', to: 'lima', pawn: undefined })).toStrictEqual({
      type: 'drive',
      to: 'lima',
    });
  });

  test.each([
    [{ type: 'fly' }, undefined, 'type', 'expected a type of action'],
    [{}, undefined, 'type', 'is missing'],
    [[{ type: 'pass' }], undefined, '', 'expected an object, but found a list'],
    [{ type: 'drive' }, undefined, 'to', 'is missing'],
    [{ type: 'drive', too: 'lima' }, undefined, 'too', 'is not a key of this object (type, to, pawn)'],
    [{ type: 'airlift', pawn: 5, to: 'lima' }, undefined, 'pawn', 'from 0 to 4'],
    [{ type: 'operations-flight', to: 'lima', card: 'airlift' }, 'base', 'card', 'expected a city'],
    [{ type: 'remote-treatment', cubes: [{ city: 'dallas' }] }, undefined, 'cubes.0.color', 'is missing'],
    [
      { type: 'discover-cure', color: 'red', cards: ['dallas', 'denver', 'lima'] },
      rulesetIds,
      'cards.2',
      'Hot Zone',
    ],
    [{ type: 'arrange-forecast', order: Array(17).fill('lima') }, undefined, 'order', 'at most 16'],
    [{ type: 'drive', to: 'dallas' }, 'base', 'to', 'a city of Pandemic, but found "dallas"'],
    [{ type: 'build-station' }, HOT_ZONE, 'type', 'Hot Zone'],
  ])('refuses %j (%s)', (action, ruleset, path, cause) =>
    expectRefusal(() => parseAction(action, ruleset), 'invalid-action', path, cause),
  );
});
