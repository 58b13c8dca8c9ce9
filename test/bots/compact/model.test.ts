import fc from 'fast-check';
import { rulesetOf } from 'pandemic-rules';
import { stateKey } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { actionOf, moveFor } from '../../../src/bots/compact/actions.js';
import { hashOfModel } from '../../../src/bots/compact/hash.js';
import { legalMovesOf } from '../../../src/bots/compact/list.js';
import { play as playMove } from '../../../src/bots/compact/play.js';
import { readTable } from '../../../src/bots/compact/read.js';
import { writeTable } from '../../../src/bots/compact/write.js';
import { begin, games, play } from '../../support/index.js';
import { dealerOf } from './dealer.js';

const RUNS = Number(process.env.PLANNER_RUNS ?? 1);
const texts = (actions) =>
  actions
    .map((action) => JSON.stringify(action))
    .sort()
    .join();

describe.each(['base', 'hot-zone-north-america'] as const)('the model of %s', (ruleset) => {
  test('equals the rules after every action of a game', () => {
    const played = new Set();
    const property = fc.property(games(ruleset), (game) => {
      const model = readTable(begin(game.start));
      for (const { legal, action, effects, after } of play(game)) {
        expect(texts(legalMovesOf(model).map((move) => actionOf(model, move)))).toBe(texts(legal));
        playMove(model, moveFor(model, action), dealerOf(model, effects, after));
        expect(stateKey(writeTable(model, after))).toBe(stateKey(after));
        expect(hashOfModel(model)).toBe(hashOfModel(readTable(after)));
        played.add(action.type);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 80 * RUNS });
    expect(played).toEqual(new Set(rulesetOf(ruleset).actions));
  });
});
