import { deepEqual, equal } from 'node:assert/strict';
import { actorOf, actors, advance, check, decision, legalActions } from 'pandemic-rules';
import { assert, describe, expect, test } from 'vitest';
import { FAMILIES } from '../support/index.js';
import { candidates } from './candidates.js';
import { ownActionsOf } from './reach.js';
import { runsOf } from './runs.js';

const keysOf = (actions) => actions.map((action) => JSON.stringify(action)).sort();

/** The boxes with the most types of action need more games to offer them all. */
const GAMES = { 'in-the-lab': 100, 'state-of-emergency': 100 };

describe.each(FAMILIES)('in every game of %s', (family) => {
  const { everyGame, everyMove } = runsOf(family, 10);
  const many = runsOf(family, family === 'variant' || family === 'custom' ? 5 : (GAMES[family] ?? 25));

  test('check accepts exactly what legalActions lists, and that holds no action twice', () => {
    const listed = new Set();
    const tries = {};
    many.everyGame((moves) => {
      // Trying thousands of actions is slow, so each game is tried where it first offers a decision or a type that
      // few games have tried.
      const offered = new Set(Object.keys(tries).filter((offer) => tries[offer] >= 2));
      for (const { before, legal } of moves) {
        const offers = [decision(before).kind, ...legal.map(({ type }) => type)];
        if (offers.every((offer) => offered.has(offer))) continue;
        for (const offer of new Set(offers)) if (!offered.has(offer)) tries[offer] = (tries[offer] ?? 0) + 1;
        for (const offer of offers) offered.add(offer);
        for (const { type } of legal) listed.add(type);
        deepEqual(keysOf(candidates(before).filter((action) => check(before, action).ok)), keysOf(legal));
      }
    });
    if (family === 'variant' || family === 'custom') expect(listed.size).toBeGreaterThan(15);
    else expect(ownActionsOf(family).filter((type) => !listed.has(type))).toEqual([]);
  });

  test('check hands a listed action back as it is', () => {
    everyMove(({ before, action }) => deepEqual(check(before, action), { ok: true, action }));
  });

  test('there is a legal action until the game is over, and then none', () => {
    everyGame((moves) => {
      const { after } = moves.at(-1);
      assert(moves.every(({ legal }) => legal.length > 0));
      deepEqual([legalActions(after), actors(after)], [[], []]);
      equal(check(after, { type: 'continue' }).code, 'game-over');
    });
  });

  test('each legal action is one seat’s: its holder’s, or that of whoever must choose', () => {
    everyMove(({ before, legal, action }) => {
      const seats = before.players.map((_, seat) => seat);
      const owner = ({ type, card, player }) => {
        const role = { 'return-sample': 'field-operative', 'first-response': 'first-responder' }[type];
        if (role) return before.players.findIndex((each) => each.role === role);
        if (type === 'return-dose') return player;
        const spent = type === 'discard' ? card : type;
        const holder = before.players.findIndex(({ hand, stored }) => [...hand, stored].includes(spent));
        const { rumor, sequencing, freeLabAction, planning } = before.turn;
        return holder >= 0
          ? holder
          : ((before.forecast ?? rumor ?? sequencing ?? freeLabAction)?.player ??
              planning ??
              before.turn.player);
      };
      const owners = legal.map(owner);
      equal(actorOf(before, action), owner(action));
      deepEqual(
        actors(before),
        seats.filter((seat) => owners.includes(seat)),
      );
      assert(owners.includes(decision(before).player));
      for (const seat of seats) {
        deepEqual(
          legalActions(before, { seat }),
          legal.filter((_, index) => owners[index] === seat),
        );
        equal(check(before, action, { seat }).ok, seat === owner(action));
      }
    });
  });

  test('advance takes the steps that offer no choice, and no others', () => {
    const isForced = ({ legal }) => legal.length === 1 && legal[0].type === 'continue';
    everyGame((moves) => {
      for (let index = 0; index < moves.length; index++) {
        const { before } = moves[index];
        const forced = [];
        while (index < moves.length && isForced(moves[index])) forced.push(moves[index++]);
        deepEqual(advance(before), {
          state: forced.at(-1)?.after ?? before,
          actions: forced.map(({ action }) => action),
          effects: forced.flatMap(({ effects }) => effects),
        });
      }
    });
  });
});
