// On the Brink is in the model for the planner alone, so here the model is dealt the cards of a seeded game.
import fc from 'fast-check';
import { rulesetOf } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { actionOf, moveFor } from '../../../src/bots/compact/actions.js';
import { hashOfModel } from '../../../src/bots/compact/hash.js';
import { legalMovesOf } from '../../../src/bots/compact/list.js';
import { play as playMove } from '../../../src/bots/compact/play.js';
import { readTable } from '../../../src/bots/compact/read.js';
import { begin, play } from '../../support/index.js';
import { dealerOf } from './dealer.js';
import { asText, brinkGames } from './games.js';

/** Set PLANNER_RUNS to multiply the number of games. */
const RUNS = Number(process.env.PLANNER_RUNS ?? 1);

test('the model of On the Brink has the moves and the position of the rules after every action', () => {
  const played = new Set();
  const property = fc.property(brinkGames(), (game) => {
    const model = readTable(begin(game.start));
    for (const { legal, action, effects, after } of play(game)) {
      const listed = legal.filter(({ type }) => type !== 'rapid-vaccine-deployment');
      expect(asText(legalMovesOf(model).map((move) => actionOf(model, move)))).toBe(asText(listed));
      const move = moveFor(model, action);
      expect(actionOf(model, move)).toEqual(action);
      playMove(model, move, dealerOf(model, effects, after));
      const expected = readTable(after);
      // A game that ends on the way leaves the notes of its turn half made.
      if (after.outcome) expect(model.ending).toBe(expected.ending);
      else expect(hashOfModel(model), JSON.stringify(action)).toBe(hashOfModel(expected));
      played.add(action.type);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10 * RUNS, endOnFailure: true });
  // A few games miss the rarest actions.
  expect(played.size).toBeGreaterThan(0.7 * rulesetOf('on-the-brink').actions.length);
});
