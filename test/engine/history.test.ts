import fc from 'fast-check';
import {
  canRedo,
  canUndo,
  createGame,
  createHistory,
  IllegalActionError,
  redo,
  replay,
  stepHistory,
  toRecord,
  undo,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../parsers/refusal.js';
import { games, play } from '../support/index.js';

const POSITION = {
  players: [{ role: 'medic', hand: ['forecast'] }, { role: 'scientist' }],
  nextPlayerCards: ['epidemic', 'lima'],
};
const [DRIVE, PASS, CONTINUE] = [{ type: 'drive', to: 'miami' }, { type: 'pass' }, { type: 'continue' }];
const PAST_REVEAL = { pastReveal: true };

const after = (...actions) =>
  actions.reduce(
    (history, action) => stepHistory(history, action).history,
    createHistory({ position: POSITION }),
  );

test('a new history holds the deal, and nothing to undo or redo', () => {
  const options = { seed: 1, players: 2 };
  const history = createHistory({ options });
  expect(history.state).toEqual(createGame(options));
  expect([canUndo(history, PAST_REVEAL), canRedo(history)]).toEqual([false, false]);
  expect(undo(history, PAST_REVEAL)).toBe(history);
  expect(redo(history)).toBe(history);
});

describe('undo', () => {
  test('takes back one action, and redo applies it again', () => {
    const history = after(DRIVE, PASS);
    expect(undo(history).state).toEqual(after(DRIVE).state);
    expect(undo(undo(history)).state).toEqual(after().state);
    expect(redo(redo(undo(undo(history))))).toEqual(history);
  });

  test.each([
    ['a draw', [PASS, CONTINUE]],
    ['an infection card', [PASS, CONTINUE, CONTINUE, CONTINUE]],
    ['a Forecast', [{ type: 'forecast' }]],
  ])('stops at %s unless told to go past it', (_, actions) => {
    const history = after(...actions);
    expect([canUndo(history), canUndo(history, PAST_REVEAL)]).toEqual([false, true]);
    expect(undo(history)).toBe(history);
    expect(undo(history, PAST_REVEAL).state).toEqual(after(...actions.slice(0, -1)).state);
  });

  test("takes back Intensify and a Forecast's order, which show nothing new", () => {
    expect(canUndo(after(PASS, CONTINUE, CONTINUE))).toBe(true);
    const order = after({ type: 'forecast' }).state.forecast.cards;
    expect(canUndo(after({ type: 'forecast' }, { type: 'arrange-forecast', order }))).toBe(true);
  });

  test('leaves the undone action out of the record, and a new action ends the chance to redo it', () => {
    const undone = undo(after(DRIVE, PASS));
    expect(toRecord(undone)).toEqual({ format: 1, revision: 1, position: POSITION, actions: [DRIVE] });
    expect(canRedo(stepHistory(undone, { type: 'drive', to: 'bogota' }).history)).toBe(false);
    expect(canRedo(undone)).toBe(true);
  });
});

describe('as a value', () => {
  test('it is frozen, and neither freezes nor keeps a source, an action or a record', () => {
    const [position, action] = [structuredClone(POSITION), { ...DRIVE }];
    const { history } = stepHistory(createHistory({ position }), action);
    position.players.pop();
    action.to = 'chicago';
    toRecord(history).actions[0].to = 'chicago';
    expect(toRecord(history)).toMatchObject({ position: POSITION, actions: [DRIVE] });
    const { source, past } = history;
    expect(
      [history, source.position.players, past, past[0].action, past[0].effects[0]].every(Object.isFrozen),
    ).toBe(true);
  });

  test('a copy of it works as well, and stays unfrozen', () => {
    const history = undo(after(DRIVE, PASS));
    const copy = structuredClone(history);
    expect(redo(copy)).toEqual(redo(history));
    expect(stepHistory(copy, PASS)).toEqual(stepHistory(history, PASS));
    expect([copy, copy.source, copy.past[0], copy.state].some(Object.isFrozen)).toBe(false);
  });

  test('an illegal action, a bad source and what is no history are refused', () => {
    expect(() => stepHistory(after(), CONTINUE)).toThrow(IllegalActionError);
    expectRefusal(() => createHistory({}), 'invalid-argument', 'options', 'is missing');
    expectRefusal(() => createHistory({ options: { seed: 1 } }), 'invalid-options', 'players', 'is missing');
    expectRefusal(
      () => createHistory({ ...toRecord(after()), actions: [CONTINUE] }),
      'invalid-record',
      'actions.0',
      'actions-remain',
    );
    for (const value of [null, after().state])
      expectRefusal(() => undo(value), 'invalid-argument', '', 'expected a history');
  });
});

test('in whole games it follows step, resumes from its record, and unwinds to the start', () => {
  fc.assert(
    fc.property(games(), (game) => {
      const moves = [...play(game)];
      let history = createHistory(game.start);
      for (const move of moves) {
        const next = stepHistory(history, move.action);
        expect(next.effects).toEqual(move.effects);
        history = next.history;
      }
      expect(replay(toRecord(history))).toEqual(moves.at(-1).after);
      history = createHistory(toRecord(history));
      for (const { before } of moves.reverse()) {
        history = undo(history, PAST_REVEAL);
        expect(JSON.stringify(history.state)).toBe(JSON.stringify(before));
      }
    }),
    { seed: 1, numRuns: 6 },
  );
});
