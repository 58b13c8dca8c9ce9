import fc from 'fast-check';
import { apply, check, createGame, createPosition, rulesetIds, rulesetOf, view } from 'pandemic-rules';
import { bestPlans, plannerBot, playGame, team } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { brinkGames, variantGames } from '../compact/games.js';
import { begin, games, play, starts, states } from '../../support/index.js';

/** Set PLANNER_RUNS to multiply the number of games. */
const RUNS = Number(process.env.PLANNER_RUNS ?? 1);
const ENDLESS = 1000;

function expectPlayable(state, plan) {
  expect(plan.reduce((now, action) => apply(now, action), state).tick).toBe(state.tick + plan.length);
}

describe.each(rulesetIds)('plannerBot in %s', (ruleset) => {
  test('has a legal plan at each table of an opening that ignores its advice', () => {
    const property = fc.property(games(ruleset), (game) => {
      const bot = plannerBot(1, { effort: 'low' });
      for (const { before } of [...play(game)].slice(0, 8))
        expect(check(view(before), bot.choose(view(before)))).toMatchObject({ ok: true });
    });
    fc.assert(property, { seed: 3, numRuns: RUNS });
  });

  test('plays any start to its end', () => {
    const property = fc.property(starts(ruleset), (start) => {
      const bot = plannerBot(2, { effort: 'low' });
      let state = begin(start);
      while (!state.outcome && state.tick < ENDLESS) state = apply(state, bot.choose(view(state)));
      expect(state.outcome).not.toBeNull();
    });
    fc.assert(property, { seed: 4, numRuns: RUNS });
  });

  test('plays a whole game with a bot in each seat, which sends only its own actions', () => {
    const seats = [0, 1].map((seat) => {
      const bot = plannerBot(1, { effort: 'low', seat });
      return {
        choose(table) {
          const action = bot.choose(table);
          expect(check(table, action, { seat })).toMatchObject({ ok: true });
          return action;
        },
      };
    });
    expect(playGame(team(seats), { ruleset, seed: 2, players: 2 }).state.outcome).not.toBeNull();
  });
});

test.each(rulesetIds)(
  'explain gives a plan for a table of %s that can be played and begins with the choice',
  (ruleset) => {
    const property = fc.property(states(ruleset), (state) => {
      fc.pre(!state.outcome);
      const { plan, winChance } = plannerBot(3).explain(view(state));
      expect(winChance).toBeGreaterThanOrEqual(0);
      expect(winChance).toBeLessThanOrEqual(1);
      expect(plannerBot(3).choose(view(state))).toEqual(plan[0]);
      expectPlayable(state, plan);
    });
    fc.assert(property, { seed: 5, numRuns: RUNS });
  },
);

test.each(rulesetIds)('a seat that can send nothing in %s is told so', (ruleset) => {
  const state = createGame({
    ruleset,
    seed: 1,
    players: ['medic', 'researcher'],
    events: [],
    firstPlayer: 0,
  });
  expect(() => plannerBot(1, { seat: 1 }).choose(state)).toThrow(/Seat 1 has no action/);
});

test.each([
  ['On the Brink', brinkGames()],
  ...rulesetIds.map((ruleset) => [`a variant of ${ruleset}`, variantGames(ruleset)]),
])('every plan is legal in %s', (_, arbitrary) => {
  const property = fc.property(arbitrary, (game) => {
    for (const { before } of play(game)) {
      if (before.tick % 13 > 0) continue;
      for (const { plan, winChance } of bestPlans(view(before), { effort: 'low' })) {
        expectPlayable(before, plan);
        expect(winChance >= 0 && winChance <= 1).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 6, numRuns: RUNS, endOnFailure: true });
});

test('discards rather than airlifts between the cards of a Hot Zone infection step', () => {
  const hand = ['airlift', 'boston', 'chicago', 'montreal', 'dallas', 'denver', 'seattle'];
  const table = view(
    createPosition({
      ruleset: 'hot-zone-north-america',
      players: [{ role: 'medic', hand }, { role: 'generalist' }],
      cubes: { tegucigalpa: { yellow: 3 } },
      infectionDiscard: ['miami'],
      turn: { phase: 'infect', actionsLeft: 0, infected: 1 },
    }),
  );
  const plans = bestPlans(table, { top: 10, effort: 'low' });
  expect(plans.map(({ plan }) => plan[0].type)).toEqual(hand.map(() => 'discard'));
});

test.each(rulesetOf('on-the-brink').roles)('%s: plans for an ordered pawn are legal', (role) => {
  const mate = role === 'medic' ? 'scientist' : 'medic';
  const state = createPosition({
    ruleset: 'on-the-brink',
    players: [
      { role, city: 'santiago', hand: ['special-orders', 'lima', 'paris'] },
      { role: mate, city: 'atlanta' },
    ],
    cubes: { karachi: { black: 3 }, delhi: { black: 3 }, mumbai: { black: 3 } },
    infectionDiscard: ['karachi', 'delhi', 'mumbai'],
    turn: { actionsLeft: 1 },
  });
  const ordered = apply(state, { type: 'special-orders', pawn: 1 });
  for (const { plan } of bestPlans(view(ordered), { top: 10, effort: 'low' })) expectPlayable(ordered, plan);
});
