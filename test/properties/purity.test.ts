import { deepEqual, equal } from 'node:assert/strict';
import { apply, decision, legalActions, rulesetIds, rulesetOf, step, tryApply, view } from 'pandemic-rules';
import { assert, describe, test } from 'vitest';
import { begin, objectsIn, thaw } from '../support/index.js';
import { runsOf } from './runs.js';

const assertSameJson = (actual, expected) => equal(JSON.stringify(actual), JSON.stringify(expected));

describe.each(rulesetIds)('in every game of %s', (ruleset) => {
  const { everyGame, everyMove } = runsOf(ruleset, 25);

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
    deepEqual(tried, new Set(rulesetOf(ruleset).actions));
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

  test('no effect of an action or event tells the order of a deck, unless it is Forecast', () => {
    everyMove(({ before, action, effects, after }) => {
      if (['continue', 'resolve-crisis', 'forecast', 'arrange-forecast'].includes(action.type)) return;
      const { playerDeck, infectionDeck } = before.secret;
      const secret = {
        rng: [1, 2, 3, 4],
        playerDeck: playerDeck.toReversed(),
        infectionDeck: infectionDeck.toReversed(),
      };
      const other = step({ ...before, secret }, action);
      assertSameJson([other.effects, view(other.state)], [effects, view(after)]);
      equal(after.secret, before.secret);
    });
  });
});
