import { deepEqual, equal } from 'node:assert/strict';
import { produce } from 'immer';
import { apply, decision, legalActions, rulesetIds, rulesetOf, step, tryApply, view } from 'pandemic-rules';
import { assert, describe, test } from 'vitest';
import { begin, FAMILIES, objectsIn, thaw } from '../support/index.js';
import { runsOf } from './runs.js';

const assertSameJson = (actual, expected) => equal(JSON.stringify(actual), JSON.stringify(expected));

/** Inside a host's `produce`, as in a Redux Toolkit reducer, immer freezes nothing by itself. */
const SCOPES = {
  alone: (run) => run(),
  "inside a host's produce": (run) => void produce({}, () => void run()),
};

// prettier-ignore
const ON_A_DECK = [
  'continue', 'resolve-crisis', 'forecast', 'arrange-forecast', 'sequence', 'cdc-draw', 'infection-rumor', 'dismiss-rumor',
  'resource-planning', 'arrange-player-cards',
];

const CASES = FAMILIES.flatMap((family) => Object.keys(SCOPES).map((scope) => [family, scope]));

describe.each(CASES)('in every game of %s, %s', (family, scope) => {
  const runs = runsOf(family, scope === 'alone' && rulesetIds.includes(family) ? 8 : 2, scope);
  const everyGame = (holds) => SCOPES[scope](() => runs.everyGame(holds));
  const everyMove = (holds) => SCOPES[scope](() => runs.everyMove(holds));

  test('one seed and one list of actions give one game, by step, apply or tryApply', () => {
    everyGame((moves, { start }) => {
      const actions = moves.map(({ action }) => action);
      deepEqual(actions.reduce(apply, begin(thaw(start))), moves.at(-1).after);
      deepEqual(actions.reduce(tryApply, begin(start)), moves.at(-1).after);
    });
  });

  test('a JSON round trip at any point changes nothing', () => {
    everyMove(({ before, legal, action, effects, after }) => {
      const loaded = thaw(before);
      deepEqual(loaded, before);
      assertSameJson(legalActions(loaded), legal);
      assertSameJson(step(loaded, thaw(action)), { state: after, effects });
      deepEqual(thaw(effects), effects);
    });
  });

  test('apply neither changes, freezes nor keeps any part of its arguments', () => {
    const tried = new Set();
    everyMove(({ before, action }) => {
      tried.add(action.type);
      const given = thaw({ state: before, action });
      const result = step(given.state, given.action);
      const parts = objectsIn(given);
      assertSameJson(given, { state: before, action });
      assert([...parts].every((part) => !Object.isFrozen(part)));
      assert([...objectsIn(result)].every((part) => !parts.has(part)));
    });
    if (scope === 'alone' && rulesetIds.includes(family))
      assert(tried.size >= 0.5 * rulesetOf(family).actions.length);
  });

  test('apply never changes a state that it made itself, and shares every part that stays equal', () => {
    everyMove(({ before, action }) => {
      const saved = JSON.stringify(before);
      const after = apply(before, action);
      equal(JSON.stringify(before), saved);
      for (const key of Object.keys(after))
        equal(after[key] === before[key], JSON.stringify(after[key]) === JSON.stringify(before[key]), key);
    });
  });

  test('every state is deeply frozen', () => {
    everyGame((moves) => {
      const parts = [moves[0].before, ...moves.map(({ after }) => after)].flatMap((state) => [
        ...objectsIn(state),
      ]);
      assert(parts.every(Object.isFrozen));
    });
  });

  test('the readers need no secret', () => {
    everyMove(({ before, legal }) => {
      assertSameJson(legalActions(view(before)), legal);
      assertSameJson(decision(view(before)), decision(before));
    });
  });

  test('no effect of an action or event tells the order of a deck, unless it draws or shows a card', () => {
    everyMove(({ before, action, effects, after }) => {
      // The CDC's last action opens the next turn, and a cure in the lab draws a sequence card.
      const opensMore =
        after.turn.number > before.turn.number || (before.lab && action.type === 'discover-cure');
      if (ON_A_DECK.includes(action.type) || opensMore) return;
      const { playerDeck, infectionDeck, sequenceDeck } = before.secret;
      const secret = {
        rng: [1, 2, 3, 4],
        playerDeck: playerDeck.toReversed(),
        infectionDeck: infectionDeck.toReversed(),
        sequenceDeck: sequenceDeck?.toReversed(),
      };
      const other = step({ ...before, secret }, action);
      assertSameJson([other.effects, view(other.state)], [effects, view(after)]);
      equal(after.secret, before.secret);
    });
  });
});
