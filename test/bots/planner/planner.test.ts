import { apply, createGame, createPosition, RulesError, seatView, view } from 'pandemic-rules';
import { plannerBot, playGame, sample } from 'pandemic-rules/bots';
import { describe, expect, test, vi } from 'vitest';
import * as hash from '../../../src/bots/compact/hash.js';

const HOT_ZONE = { ruleset: 'hot-zone-north-america', players: 3, seed: 'planner' } as const;

/** The first actions of a game, with `between` called before each choice. */
function opening(bot, count, between = (_state) => {}) {
  let state = createGame(HOT_ZONE);
  return Array.from({ length: count }, () => {
    between(state);
    const action = bot.choose(view(state));
    state = apply(state, action);
    return action;
  });
}

describe('choose', () => {
  test('repeats a game, whatever other bots have played in between', () => {
    const first = playGame(plannerBot(1, { effort: 'low' }), HOT_ZONE).record;
    opening(plannerBot(2, { effort: 'low' }), 12);
    expect(playGame(plannerBot('1', { effort: 'low' }), HOT_ZONE).record).toEqual(first);
  });

  test('is legal even if every position has the same hash', () => {
    const spies = (['hashOfModel', 'hashWithinTurn'] as const).map((name) =>
      vi.spyOn(hash, name).mockReturnValue(0),
    );
    try {
      expect(playGame(plannerBot(1, { effort: 'low' }), HOT_ZONE).state.outcome).not.toBeNull();
      expect(spies[0]).toHaveBeenCalled();
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
  });

  test('is not swayed by explain, at this table or another', () => {
    const bot = plannerBot(1);
    const elsewhere = view(createGame({ ...HOT_ZONE, players: 2 }));
    const asking = (state) => bot.explain(state.tick === 2 ? elsewhere : view(state));
    expect(opening(bot, 4, asking)).toEqual(opening(plannerBot(1), 4));
  });

  test('never reads the secret of a state that it is given', () => {
    const state = sample(view(createGame(HOT_ZONE)), 1);
    const trapped = Object.defineProperty({ ...state }, 'secret', { get: () => expect.unreachable() });
    const choice = (table) => plannerBot(1, { effort: 'low' }).choose(table);
    expect(choice(trapped)).toEqual(choice(view(state)));
  });

  test('gives the same advice again after an undo, even if the caller changed the action', () => {
    const bot = plannerBot(1, { effort: 'low' });
    const state = createGame(HOT_ZONE);
    const action = bot.choose(view(state));
    const advice = structuredClone(action);
    bot.choose(view(apply(state, action)));
    action.type = 'continue';
    expect(bot.choose(view(state))).toEqual(advice);
  });
});

describe('explain', () => {
  test('tells the actions that choose then sends, up to the draw', () => {
    const bot = plannerBot(1);
    const { plan } = bot.explain(view(createGame(HOT_ZONE)));
    expect(opening(bot, plan.length + 1)).toEqual([...plan, { type: 'continue' }]);
  });

  const lastCure = (hand) =>
    createPosition({
      players: [{ role: 'scientist', hand }, { role: 'medic' }],
      diseases: { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
      playerDeckSize: 0,
    });

  test('is sure of a win in hand, and of a game that is won', () => {
    const bot = plannerBot(1);
    const cards = ['chicago', 'essen', 'london', 'madrid'];
    const cure = { type: 'discover-cure', color: 'blue', cards };
    expect(bot.explain(view(lastCure(cards)))).toEqual({ plan: [cure], winChance: 1 });
    expect(bot.explain(view(apply(lastCure(cards), cure)))).toEqual({ plan: [], winChance: 1 });
  });

  test('gives no chance when the deck is about to run out', () => {
    expect(plannerBot(1).explain(view(lastCure(['chicago']))).winChance).toBe(0);
  });
});

describe('bad input', () => {
  const game = createGame({ seed: 1, players: 2 });
  const lost = apply(
    createPosition({
      players: [{ role: 'medic' }, { role: 'scientist' }],
      turn: { actionsLeft: 0 },
      playerDeckSize: 0,
    }),
    { type: 'continue' },
  );

  test.each([
    ['a missing seed', () => plannerBot(undefined), /^seed: /],
    ['an unknown effort', () => plannerBot(1, { effort: 'hard' }), /^options\.effort: .*low, medium, high/],
    ['a misspelt option', () => plannerBot(1, { efort: 'low' }), /efort/],
    ['an effort in place of the options', () => plannerBot(1, 'low'), /^options: /],
    ['no table', () => plannerBot(1).choose(null), /table/],
    ['a table with hidden hands', () => plannerBot(1).explain(seatView(game, 0).table), /hand/],
    ['a finished game', () => plannerBot(1).choose(view(lost)), /over/],
  ])('%s is refused', (_, call, message) => {
    expect(call).toThrow(RulesError);
    expect(call).toThrow(message);
  });
});
