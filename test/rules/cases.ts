// A case is a position and its steps: an action to play, one to be refused, or values to find in the state.
import { apply, check, createPosition, decision, legalActions, parseState, step } from 'pandemic-rules';
import { expect, test } from 'vitest';

export { GO } from './scenes.js';
export const PASS = { type: 'pass' };

/** Values by dotted path. `decision` stands beside the state's own keys. */
export const finds = (values) => ({ values });
export const refused = (action, code) => ({ refused: action, code });
/** Every legal action of a type, without that type, in any order. */
export const lists = (type, ...listed) => ({ lists: type, listed });

export const team = (first = {}, second = {}, ...others) => [
  { role: 'scientist', ...first },
  { role: 'researcher', ...second },
  ...others,
];
export const virulent = (color, ...cards) => ({ strain: { color, cards } });
export const drive = (to) => ({ type: 'drive', to });
export const treat = (color, more = {}) => ({ type: 'treat', color, ...more });
export const cure = (color, cards) => ({ type: 'discover-cure', color, cards });
export const discard = (card) => ({ type: 'discard', card });

/** Declares cases whose positions all begin as `shared`. */
export function casesOf(shared) {
  return (title, position, ...steps) =>
    test(title, () => {
      const start = createPosition({ players: team(), ...shared, ...position });
      steps.reduce((state, each, index) => take(state, each, `step ${index + 1}`), start);
    });
}

function take(state, each, where) {
  if (each.type) return play(state, each, where);
  if (each.refused) {
    expect(check(state, each.refused), where).toMatchObject({ ok: false, code: each.code });
    expect(legalActions(state), where).not.toContainEqual(each.refused);
  } else if (each.lists) {
    const listed = legalActions(state).flatMap(({ type, ...parts }) => (type === each.lists ? [parts] : []));
    expect(listed, where).toHaveLength(each.listed.length);
    expect(listed, where).toEqual(expect.arrayContaining(each.listed));
  } else {
    const whole = { ...state, decision: decision(state) };
    const at = (path) => path.split('.').reduce((part, key) => part?.[key], whole);
    const found = Object.fromEntries(Object.keys(each.values).map((path) => [path, at(path)]));
    expect(found, where).toEqual(each.values);
  }
  return state;
}

/** The action is listed, plays alike with effects and without, and leaves a state that opens again. */
function play(state, action, where) {
  const verdict = check(state, action);
  expect(verdict, where).toMatchObject({ ok: true });
  expect(legalActions(state), where).toContainEqual(verdict.action);
  const saved = JSON.stringify(apply(state, action));
  expect(JSON.stringify(step(state, action).state), where).toBe(saved);
  return parseState(saved);
}
