// The library inside the state containers that frontends really use.
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { castDraft, produce } from 'immer';
import {
  apply,
  canRedo,
  canUndo,
  createGame,
  createHistory,
  cubesAt,
  legalActions,
  redo,
  stepHistory,
  undo,
} from 'pandemic-rules';
import { Simulator } from 'pandemic-rules/bots';
import { createPinia, defineStore } from 'pinia';
import { describe, expect, test } from 'vitest';
import { computed, reactive, ref } from 'vue';
import { createStore } from 'zustand/vanilla';
import { expectRefusal } from '../parsers/refusal.js';
import { choose, thaw } from '../support/index.js';

const options = { seed: 1, players: 2 };
const drive = { type: 'drive', to: 'chicago' };
const pastReveal = { pastReveal: true };

/** Plays to the end through `host`, undoing and redoing on the way, beside the same game outside any host. */
function expectSameGame(seed, host) {
  let outside = createGame({ ...options, seed });
  while (!outside.outcome) {
    const action = choose(outside, (outside.tick + 1) * 7919 + seed);
    const before = outside;
    outside = apply(outside, action);
    host.play(action);
    if (outside.tick % 3 === 0) {
      host.undo();
      expect(JSON.stringify(host.state())).toBe(JSON.stringify(before));
      if (outside.tick % 2) host.redo();
      else host.play(action);
    }
  }
  expect(host.state()).toEqual(outside);
}

describe("inside a host's produce", () => {
  test('a draw and two infections leave their arguments alone', () => {
    produce({}, () => {
      let state = apply(createGame(options), { type: 'pass' });
      for (let count = 0; count < 3; count++) {
        const [before, saved] = [state, JSON.stringify(state)];
        state = apply(state, { type: 'continue' });
        expect(JSON.stringify(before)).toBe(saved);
      }
    });
  });

  test('an untouched draft keeps its sharing, and an edited one is read as it is', () => {
    const game = createGame(options);
    expect(produce({ game }, (s) => void (s.game = apply(s.game, drive))).game.cubes).toBe(game.cubes);
    const edited = produce({ game }, (s) => {
      s.game.outbreaks = 3;
      s.game = apply(s.game, drive);
    });
    expect([edited.game.outbreaks, edited.game.players[game.turn.player].city]).toEqual([3, 'chicago']);
  });
});

test.each([1, 2, 3])(
  'a whole game in a Redux Toolkit store, with undo, ends as it does outside (seed %i)',
  (seed) => {
    const { reducer, actions } = createSlice({
      name: 'game',
      initialState: { history: createHistory({ options: { ...options, seed } }) },
      reducers: {
        play: (s, { payload }) => void (s.history = castDraft(stepHistory(s.history, payload).history)),
        undo: (s) => void (s.history = castDraft(undo(s.history, pastReveal))),
        redo: (s) => void (s.history = castDraft(redo(s.history))),
      },
    });
    const store = configureStore({
      reducer,
      middleware: (usual) =>
        usual({ serializableCheck: { warnAfter: Infinity }, immutableCheck: { warnAfter: Infinity } }),
    });
    expectSameGame(seed, {
      play: (action) => store.dispatch(actions.play(action)),
      undo: () => store.dispatch(actions.undo()),
      redo: () => store.dispatch(actions.redo()),
      state: () => store.getState().history.state,
    });
  },
);

test('a whole game in a Zustand store', () => {
  const store = createStore(() => ({ history: createHistory({ options }) }));
  const update = (change) => store.setState(({ history }) => ({ history: change(history) }));
  expectSameGame(1, {
    play: (action) => update((history) => stepHistory(history, action).history),
    undo: () => update((history) => undo(history, pastReveal)),
    redo: () => update(redo),
    state: () => store.getState().history.state,
  });
});

describe('Vue', () => {
  test("a whole game in a Pinia store, by $patch's function form", () => {
    const store = defineStore('game', { state: () => ({ history: createHistory({ options }) }) })(
      createPinia(),
    );
    const update = (change) => store.$patch((s) => (s.history = change(s.history)));
    expectSameGame(1, {
      play: (action) => update((history) => stepHistory(history, action).history),
      undo: () => update((history) => undo(history, pastReveal)),
      redo: () => update(redo),
      state: () => store.history.state,
    });
  });

  test('a Simulator in a ref plays, clones, and updates what is computed from it', () => {
    let state = createGame(options);
    const game = ref(new Simulator(state));
    const tick = computed(() => game.value.table.tick);
    while (!state.outcome) {
      expect([tick.value, game.value.legalActions().length]).toEqual([
        state.tick,
        legalActions(state).length,
      ]);
      const action = choose(state, state.tick * 7919);
      state = apply(state, action);
      game.value.apply(action);
    }
    expect(game.value.clone().snapshot()).toEqual(state);
  });
});

describe('a history that the library did not just make', () => {
  const history = undo(
    [drive, { type: 'pass' }].reduce(
      (past, action) => stepHistory(past, action).history,
      createHistory({ options }),
    ),
  );

  test('is never replayed by canUndo and canRedo', () => {
    for (const copy of [thaw(history), reactive(thaw(history))]) {
      const unplayable = Object.defineProperty(copy, 'source', { get: () => expect.unreachable() });
      expect([canUndo(unplayable), canRedo(unplayable)]).toEqual([true, true]);
    }
  });

  test('is not replayed behind a draft: a step keeps its earlier entries', () => {
    const next = produce(
      { history },
      (s) => void (s.history = stepHistory(s.history, { type: 'pass' }).history),
    );
    expect(next.history.past[0]).toBe(history.past[0]);
  });

  test('is refused if its state was edited', () => {
    const edited = { ...history, state: { ...history.state, outbreaks: 3 } };
    expectRefusal(
      () => stepHistory(edited, { type: 'pass' }),
      'invalid-argument',
      'state',
      'not what the actions',
    );
    expect(stepHistory({ ...history }, { type: 'pass' }).history.state.turn.phase).toBe('draw');
  });
});

test('cubesAt gives 0 for a key that every object has', () => {
  const state = createGame(options);
  expect([
    cubesAt(state, 'lima', 'constructor'),
    cubesAt(state, 'constructor', 'length'),
    cubesAt(state, '__proto__', 'blue'),
  ]).toEqual([0, 0, 0]);
});
