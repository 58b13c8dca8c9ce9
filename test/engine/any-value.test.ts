import fc from 'fast-check';
import {
  actorOf,
  apply,
  check,
  createPosition,
  IllegalActionError,
  RulesError,
  rulesetIds,
  rulesetOf,
  step,
  tryApply,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { errorOf, FAMILIES, games, play } from '../support/index.js';

const state = createPosition({
  players: [
    { role: 'scientist', hand: ['atlanta', 'chicago', 'essen', 'paris', 'airlift'] },
    { role: 'medic' },
  ],
});

function throwing() {
  throw new Error('Not to be read');
}

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const circular = { type: 'drive', to: {} };
circular.to = circular;

describe('what is not an action is a malformed-action, whose path says where', () => {
  test.each([
    ['undefined', undefined, ''],
    ['null', null, ''],
    ['a type alone', 'pass', ''],
    ['JSON text', '{"type":"pass"}', ''],
    ['a list of actions', [{ type: 'pass' }], ''],
    ['a function', () => ({ type: 'pass' }), ''],
    ['a revoked proxy', revoked.proxy, ''],
    ['a getter that throws', Object.defineProperty({}, 'type', { get: throwing, enumerable: true }), ''],
    ['no type', {}, 'type'],
    ['an unknown type', { type: 'teleport' }, 'type'],
    ['a type that every object inherits', { type: 'constructor' }, 'type'],
    ['a symbol for a type', { type: Symbol('pass') }, 'type'],
    ['a missing key', { type: 'drive' }, 'to'],
    ['a required key set to undefined', { type: 'drive', to: undefined }, 'to'],
    ['a misspelt city', { type: 'drive', to: 'Chicago' }, 'to'],
    ["another board's city", { type: 'drive', to: 'dallas' }, 'to'],
    ['a city that every object inherits', { type: 'drive', to: 'toString' }, 'to'],
    ['a city in a list', { type: 'drive', to: ['chicago'] }, 'to'],
    ['a circular value', circular, 'to'],
    ['an unknown key', { type: 'pass', player: 0 }, 'player'],
    ['a key named __proto__', JSON.parse('{"type":"pass","__proto__":{}}'), '__proto__'],
    ['a key that every object inherits', { type: 'pass', constructor: 1 }, 'constructor'],
    ['null for a required key', { type: 'drive', to: null }, 'to'],
    ...[2, -1, 0.5, NaN, '0', 0n].map((pawn) => [
      `the ${typeof pawn} ${pawn} for a seat`,
      { type: 'airlift', pawn, to: 'lima' },
      'pawn',
    ]),
    ['an unknown color', { type: 'treat', color: 'green' }, 'color'],
    ['text for a list', { type: 'discover-cure', color: 'blue', cards: 'paris' }, 'cards'],
    ['a list with holes', { type: 'discover-cure', color: 'blue', cards: Array(4) }, 'cards.0'],
    ['an endless list', { type: 'arrange-forecast', order: Array(2 ** 31) }, 'order'],
  ])('%s', (_, value, path) => {
    expect(check(state, value)).toMatchObject({ ok: false, code: 'malformed-action', params: { path } });
    expect(errorOf(() => apply(state, value))).toMatchObject({
      name: 'IllegalActionError',
      params: { path },
    });
    expect(tryApply(state, value)).toBe(state);
    expect(actorOf(state, value)).toBeNull();
  });
});

test('any value at all is refused, and never with a TypeError', () => {
  const options = { withBigInt: true, withBoxedValues: true, withMap: true, withNullPrototype: true };
  fc.assert(
    fc.property(fc.anything(options), (value) => {
      expect(errorOf(() => apply(state, value)).code).toBe('malformed-action');
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each(FAMILIES)(
  'a legal action of %s with any one key changed is played, or refused as check refuses it',
  (family) => {
    const moves = fc.sample(games(family), { seed: 1, numRuns: 4 }).flatMap((game) => [...play(game)]);
    const ids = rulesetIds
      .map((id) => rulesetOf(id))
      .flatMap((rules) => [rules.actions, rules.colors, rules.crises, rules.cities.slice(0, 6)].flat());
    const fields = moves.flatMap(({ action }) => Object.entries(action));
    const keys = new Set(fields.map(([key]) => key));
    const values = fc.oneof(
      fc.constantFrom(...ids),
      fc.constantFrom(...fields.map(([, value]) => value)),
      fc.nat(4),
      fc.anything({ maxDepth: 1 }),
    );
    const chosen = fc.constantFrom(...moves.filter(({ action }) => action.type !== 'continue'));
    fc.assert(
      fc.property(chosen, fc.constantFrom(...keys), values, ({ before, action }, key, value) => {
        const changed = { ...action, [key]: value };
        const { ok, ...verdict } = check(before, changed);
        if (ok) expect(apply(before, changed)).toEqual(apply(before, verdict.action));
        else expect(errorOf(() => step(before, changed)).refusal).toMatchObject(verdict);
      }),
      { seed: 1, numRuns: 150 },
    );
  },
);

test('a refusal is thrown as a RulesError that carries what check returns', () => {
  const refusal = {
    code: 'not-linked',
    rule: 'move.drive',
    params: { from: 'atlanta', to: 'lima' },
    message: 'Lima is not linked to Atlanta',
  };
  const error = errorOf(() => apply(state, { type: 'drive', to: 'lima' }));
  expect(check(state, { type: 'drive', to: 'lima' })).toEqual({ ok: false, ...refusal });
  expect(error).toMatchObject(refusal);
  expect(error).toBeInstanceOf(IllegalActionError);
  expect(error).toBeInstanceOf(RulesError);
});

describe('check gives an action back in the form that lists use', () => {
  const drive = { type: 'drive', to: 'chicago' };
  const cure = { type: 'discover-cure', color: 'blue', cards: ['atlanta', 'chicago', 'essen', 'paris'] };

  test.each([
    ['a key set to undefined is absent', { ...drive, pawn: undefined, note: undefined }, drive],
    ['a key set to null is absent', { ...drive, pawn: null, card: null }, drive],
    ["the mover's own seat is left out", { ...drive, pawn: 0 }, drive],
    ['keys may come in any order', { to: 'chicago', type: 'drive' }, drive],
    ['an action needs no prototype', Object.assign(Object.create(null), drive), drive],
    ["a cure's cards may come in any order", { ...cure, cards: cure.cards.toReversed() }, cure],
    [
      'a seat of -0 is 0',
      { type: 'airlift', pawn: -0, to: 'lima' },
      { type: 'airlift', pawn: 0, to: 'lima' },
    ],
  ])('%s', (_, given, listed) => {
    expect(check(state, given)).toStrictEqual({ ok: true, action: listed });
    expect(step(state, given)).toStrictEqual(step(state, listed));
  });
});

describe('what is played is what was checked', () => {
  const flight = { type: 'charter-flight', to: 'lima' };
  const refusedOrPlayed = [state, apply(state, flight)];

  test('with inherited keys', () => {
    expect(refusedOrPlayed).toContainEqual(tryApply(state, Object.create(flight)));
  });

  test('with a getter that changes its answer', () => {
    const answers = ['lima'];
    const fickle = Object.defineProperty({ ...flight }, 'to', { get: () => answers.pop() ?? 'nowhere' });
    expect(refusedOrPlayed).toContainEqual(tryApply(state, fickle));
  });
});
