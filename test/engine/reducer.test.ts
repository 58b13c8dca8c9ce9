import { setAutoFreeze } from 'immer';
import {
  advance,
  apply,
  check,
  createGame,
  createPosition,
  decision,
  legalActions,
  RulesError,
  step,
  tryApply,
  view,
} from 'pandemic-rules';
import { describe, expect, onTestFinished, test } from 'vitest';
import { errorOf, objectsIn, thaw } from '../support/index.js';

const position = {
  players: [{ role: 'scientist' }, { role: 'medic' }],
  cubes: { atlanta: { blue: 2 } },
  nextPlayerCards: ['essen', 'milan'],
  nextInfections: ['lima', 'tokyo'],
};
const state = createPosition(position);
const drive = { type: 'drive', to: 'chicago' };
const go = { type: 'continue' };

describe('apply', () => {
  test('takes two arguments, so that it is a callback for reduce', () => {
    expect([drive, { type: 'pass' }, go].reduce(apply, state).tick).toBe(3);
  });

  test('shares all that did not change', () => {
    const changed = (before, after) => Object.keys(after).filter((key) => after[key] !== before[key]);
    const moved = apply(state, drive);
    const treated = apply(state, { type: 'treat', color: 'blue' });
    expect(changed(state, moved)).toEqual(['tick', 'players', 'turn']);
    expect(changed(state.players, moved.players)).toEqual(['0']);
    expect(changed(state.players[0], moved.players[0])).toEqual(['city']);
    expect(changed(state, treated)).toEqual(['tick', 'turn', 'cubes', 'supply']);
    expect(changed(state.cubes, treated.cubes)).toEqual(['atlanta']);
  });

  test("freezes its result even if the host has turned off immer's freezing", () => {
    setAutoFreeze(false);
    onTestFinished(() => setAutoFreeze(true));
    expect([...objectsIn(apply(state, drive))].every(Object.isFrozen)).toBe(true);
  });

  test('gives one state whatever the order of the keys that it was given', () => {
    const reversed = JSON.parse(JSON.stringify(state), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(JSON.stringify(apply(reversed, drive))).toBe(JSON.stringify(apply(state, drive)));
  });

  test('reads an editable state afresh each time', () => {
    const edited = structuredClone(state);
    apply(edited, drive);
    edited.players[1].city = 'lima';
    expect(apply(edited, drive).players[1].city).toBe('lima');
  });
});

describe('tryApply', () => {
  test('is apply for a legal action', () => expect(tryApply(state, drive)).toEqual(apply(state, drive)));

  test('gives the very same state for a refused one, frozen or not', () => {
    const loaded = thaw(state);
    expect(tryApply(state, go)).toBe(state);
    expect(tryApply(loaded, go)).toBe(loaded);
  });
});

describe('advance', () => {
  const passed = (changes) => apply(createPosition({ ...position, ...changes }), { type: 'pass' });

  test('does nothing at a choice', () => {
    expect(advance(state)).toEqual({ state, actions: [], effects: [] });
    expect(advance(state).state).toBe(state);
  });

  test('runs the draw and both infections when nobody holds an event', () => {
    const { state: after, actions } = advance(passed());
    expect(actions).toEqual([go, go, go]);
    expect(decision(after)).toEqual({ kind: 'action', player: 1 });
  });

  test('stops where a card just drawn can be played', () => {
    expect(decision(advance(passed({ nextPlayerCards: ['airlift', 'essen'] })).state).kind).toBe('infect');
  });

  test('runs through Intensify, where Airlift is no choice, and stops there for Resilient Population', () => {
    const restAfter = (event) =>
      decision(advance(passed({ nextPlayerCards: [event, 'epidemic'] })).state).kind;
    expect(restAfter('airlift')).toBe('infect');
    expect(restAfter('resilient-population')).toBe('intensify');
  });

  test('stops at the end of the game', () => {
    const { state: over } = advance(passed({ nextPlayerCards: [], playerDeckSize: 1 }));
    expect(over.outcome).toEqual({ result: 'lost', reason: 'player-deck' });
    expect(advance(over).actions).toEqual([]);
  });
});

describe('view', () => {
  test('is the state less its secret, and frozen', () => {
    const { secret, ...table } = state;
    expect(view(state)).toStrictEqual(table);
    expect(view(view(state))).toStrictEqual(table);
    expect(Object.isFrozen(view(state))).toBe(true);
  });

  test('holds no seed, and nothing of what a position stacked', () => {
    const { players, cubes } = position;
    expect(view(state)).toEqual(view(createPosition({ players, cubes, seed: 'other' })));
    expect(JSON.stringify(view(createGame({ seed: 'swordfish', players: 2 })))).not.toContain('swordfish');
  });

  test.each([apply, tryApply, step, advance])('is refused by $name', (run) => {
    for (const table of [view(state), thaw(view(state))]) {
      expect(errorOf(() => run(table, drive))).toMatchObject({ code: 'invalid-state', path: 'secret' });
    }
  });
});

describe.each([apply, tryApply, step, advance, view, decision, legalActions, check])('$name', (run) => {
  test('neither changes, freezes nor keeps any part of a state that is not frozen throughout', () => {
    const open = apply(
      createPosition({ players: [{ role: 'medic', hand: ['forecast'] }, { role: 'scientist' }] }),
      {
        type: 'forecast',
      },
    );
    const given = Object.freeze(thaw(open));
    const action = { type: 'arrange-forecast', order: given.forecast.cards };
    const parts = [...objectsIn(given)].slice(1);
    const result = objectsIn(run(given, run === legalActions ? undefined : action));
    expect(given).toEqual(open);
    expect(parts.filter((part) => Object.isFrozen(part) || result.has(part))).toEqual([]);
  });

  test('refuses what is no state with a RulesError', () => {
    for (const value of [undefined, null, 7, 'state', [], {}, { ...state, ruleset: 'legacy' }]) {
      expect(errorOf(() => run(value, drive))).toBeInstanceOf(RulesError);
    }
  });

  test.each(['format', 'revision'])('says to upgrade for a %s from the future', (key) => {
    expect(errorOf(() => run({ ...state, [key]: 2 }, drive)).message).toMatch(/upgrade/);
  });
});

test.each([
  [createGame, { seed: 1, players: ['medic', 'random'], events: ['airlift'], houseRules: [] }],
  [createPosition, { ...position, stations: ['lima'], playerDiscard: ['paris'], turn: { brokeOut: [] } }],
])('%o neither changes, freezes nor keeps any part of its argument', (create, argument) => {
  const given = thaw(argument);
  const result = objectsIn(create(given));
  expect(given).toEqual(argument);
  expect([...objectsIn(given)].filter((part) => Object.isFrozen(part) || result.has(part))).toEqual([]);
});

test('editing a list of legal actions, or what it holds, changes no later list', () => {
  const holding = createPosition({
    players: [{ role: 'medic', hand: ['atlanta', 'airlift'] }, { role: 'scientist' }],
  });
  const listed = thaw(legalActions(holding));
  for (const action of legalActions(holding).splice(0)) Reflect.set(action, 'to', 'nowhere');
  expect(legalActions(holding)).toEqual(listed);
});
