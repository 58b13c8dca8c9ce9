// The planner in the games that the compact model does not play.
import { apply, check, createGame, createPosition, decision, view } from 'pandemic-rules';
import { bestPlans, plannerBot, reviewGame, sample, winChance } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { ISLES, mixedPlay, OTHER_GAMES } from '../other-games.js';

const LOW = { effort: 'low' };
const BLUE = ['chicago', 'essen', 'london', 'madrid'];
const THREE_GONE = { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' };

const inTheLab = (players, more = {}) => createPosition({ ruleset: 'in-the-lab', players, ...more });
const inEmergency = (players, more = {}) =>
  createPosition({ ruleset: 'state-of-emergency', players, ...more });
const played = (state, plan) => plan.reduce((now, action) => apply(now, action), state);
const bestPlan = (state) => bestPlans(view(state), LOW)[0];

describe('it takes a win', () => {
  const lastTurn = { diseases: THREE_GONE, playerDeckSize: 0 };

  test.each([
    [
      "by the Virologist's pair",
      inTheLab(
        [{ role: 'virologist', city: 'miami', hand: [...BLUE, 'lima', 'lagos'] }, { role: 'medic' }],
        lastTurn,
      ),
    ],
    [
      'for which a teammate must be flown to the city of a card',
      inTheLab(
        [
          { role: 'medic', hand: [...BLUE, 'airlift'] },
          { role: 'pilot', city: 'sydney', hand: ['washington'] },
        ],
        lastTurn,
      ),
    ],
    [
      'that needs Sample Delivery',
      inEmergency(
        [
          { role: 'medic', hand: [...BLUE, 'sample-delivery'] },
          { role: 'pharmacist', city: 'sydney', hand: ['paris'] },
        ],
        lastTurn,
      ),
    ],
    [
      'that takes a growth dish, a test and a cure',
      inTheLab([{ role: 'medic', hand: BLUE }, { role: 'pilot' }], {
        ...lastTurn,
        challenges: ['lab'],
        cubes: { paris: { blue: 1 } },
        lab: {
          dishes: { centrifuge: { blue: 2 } },
          lines: { upper: { card: 'blue', color: 'blue', cards: ['milan'] } },
        },
      }),
    ],
  ])('%s', (_, state) => {
    const { plan, ...rating } = bestPlan(state);
    expect(played(state, plan).outcome).toEqual({ result: 'won' });
    expect(rating).toEqual({ winChance: 1, reasons: [{ type: 'win' }] });
  });
});

test('it quarantines the superbug, which no Treat can keep from its last outbreak', () => {
  const state = inEmergency([{ role: 'medic' }, { role: 'scientist', city: 'sydney' }], {
    challenges: ['superbug'],
    cubes: { chicago: { purple: 3 } },
    nextInfections: ['chicago'],
    outbreaks: 7,
    turn: { actionsLeft: 2 },
  });
  expect(bestPlan(state)).toMatchObject({
    plan: [{ type: 'drive', to: 'chicago' }, { type: 'quarantine' }],
    reasons: [{ type: 'quarantine', city: 'chicago' }],
  });
});

test('it plays an event that the network does not know, when the next card would lose', () => {
  const state = inEmergency([{ role: 'medic', hand: ['advance-team'] }, { role: 'scientist' }], {
    cubes: { santiago: { yellow: 3 } },
    nextInfections: ['santiago'],
    outbreaks: 7,
    turn: { phase: 'infect', actionsLeft: 0 },
  });
  expect(bestPlan(state)).toMatchObject({
    plan: [{ type: 'advance-team' }],
    reasons: [{ type: 'ease-infections' }],
  });
});

test('a plan stops at a sequence card, and does not depend on the real one', () => {
  const state = inTheLab([{ role: 'researcher' }, { role: 'medic' }], {
    challenges: ['lab'],
    stations: ['atlanta', 'paris'],
    turn: { actionsLeft: 0 },
  });
  expect(bestPlan(state).plan).toEqual([{ type: 'sequence' }]);
  expect(bestPlans(sample(state, 1), LOW)).toEqual(bestPlans(sample(state, 2), LOW));
});

test('winChance is higher with a full research line than with an empty one', () => {
  const [empty, full] = [0, 4].map((blue) =>
    winChance(
      inTheLab([{ role: 'medic' }, { role: 'pilot' }], {
        challenges: ['lab'],
        cubes: { paris: { blue: 1 } },
        lab: { lines: { upper: { card: 'blue', color: 'blue', cards: ['milan'], cubes: { blue } } } },
      }),
    ),
  );
  expect(full).toBeGreaterThan(empty);
});

test('a review finds the turn that threw a win away', () => {
  const position = {
    ruleset: 'in-the-lab',
    players: [{ role: 'scientist', hand: BLUE }, { role: 'pilot' }],
    diseases: THREE_GONE,
    playerDeckSize: 0,
  };
  const actions = [{ type: 'drive', to: 'miami' }, { type: 'pass' }, { type: 'continue' }];
  expect(reviewGame({ format: 1, revision: 1, position, actions })).toMatchObject([
    { turn: 1, best: { plan: [{ type: 'discover-cure' }] }, cost: 1 },
  ]);
});

test("a planner with a seat does not count on a teammate's event", () => {
  const state = inTheLab(
    [
      { role: 'scientist', city: 'karachi', hand: BLUE },
      { role: 'pilot', hand: ['airlift'] },
    ],
    { diseases: THREE_GONE, turn: { actionsLeft: 1 }, playerDeckSize: 0 },
  );
  expect(plannerBot(1, LOW).explain(state).winChance).toBe(1);
  expect(plannerBot(1, { ...LOW, seat: 0 }).explain(state).winChance).toBe(0);
  expect(plannerBot(1, { ...LOW, seat: 1 }).choose(state)).toMatchObject({ type: 'airlift' });
});

test('Mutation on a board of three colors gets advice', () => {
  const variant = { ...ISLES, extends: 'on-the-brink' };
  const state = createGame({ ruleset: 'custom', variant, challenges: ['mutation'], players: 2, seed: 1 });
  expect(played(state, bestPlan(state).plan).turn.phase).toBe('draw');
});

test.each(OTHER_GAMES.filter((options) => /in-the-lab|state-of-emergency/.test(JSON.stringify(options))))(
  'every kind of decision gets a legal plan and a chance in game %#',
  (options) => {
    const kinds = new Map(mixedPlay(options).map((state) => [decision(state).kind, state]));
    kinds.delete('over');
    for (const state of kinds.values()) {
      const { plan, winChance } = plannerBot(1, LOW).explain(view(state));
      expect(check(state, plan[0]).ok).toBe(true);
      expect(played(state, plan).tick).toBe(state.tick + plan.length);
      expect(winChance >= 0 && winChance <= 1).toBe(true);
    }
  },
);
