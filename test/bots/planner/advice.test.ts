import { apply, createGame, createPosition, decision, RulesError, view } from 'pandemic-rules';
import {
  bestPlans,
  greedyBot,
  plannerBot,
  playGame,
  reviewGame,
  stateKey,
  winChance,
} from 'pandemic-rules/bots';
import { addEntry, createJournal } from 'pandemic-rules/tabletop';
import { describe, expect, test } from 'vitest';

const LOW = { effort: 'low' } as const;
const BLUE = ['chicago', 'essen', 'london', 'madrid'];
const position = (players, more = {}) => createPosition({ players, ...more });

describe('bestPlans', () => {
  test("gives different legal plans, the best first, and that is the bot's", () => {
    const state = createGame({
      seed: 3,
      players: ['medic', 'scientist', 'researcher'],
      difficulty: 'introductory',
    });
    const plans = bestPlans(view(state), { top: 4, seed: 5 });
    const ends = plans.map(({ plan }) => plan.reduce((now, action) => apply(now, action), state));
    expect(ends.map((end) => decision(end).kind)).toEqual(['draw', 'draw', 'draw', 'draw']);
    expect(new Set(ends.map(stateKey)).size).toBe(4);
    const chances = plans.map((plan) => plan.winChance);
    expect(chances).toEqual([...chances].sort((a, b) => b - a));
    expect(plans[0]).toMatchObject(plannerBot(5).explain(view(state)));
    expect(JSON.parse(JSON.stringify(plans))).toEqual(plans);
  });

  test.each([
    [
      { type: 'prevent-outbreak', city: 'atlanta', color: 'blue' },
      position([{ role: 'researcher' }, { role: 'scientist', city: 'sydney' }], {
        cubes: { atlanta: { blue: 3 } },
        nextInfections: ['atlanta'],
        outbreaks: 7,
        turn: { actionsLeft: 1 },
      }),
    ],
    [
      { type: 'gather-card', player: 1, role: 'medic', color: 'blue', count: 5 },
      position(
        [
          { role: 'researcher', hand: ['paris'] },
          { role: 'medic', hand: BLUE },
        ],
        { turn: { actionsLeft: 1 } },
      ),
    ],
    [
      { type: 'cure', color: 'blue' },
      position([{ role: 'scientist', hand: BLUE }, { role: 'medic' }], { turn: { actionsLeft: 1 } }),
    ],
    [
      { type: 'approach-station', color: 'blue' },
      position([{ role: 'scientist', city: 'santiago', hand: BLUE }, { role: 'medic' }], {
        turn: { actionsLeft: 1 },
      }),
    ],
  ])('gives the reason %j', (reason, state) => {
    expect(bestPlans(view(state), LOW)[0].reasons).toContainEqual(reason);
  });

  test('has nothing to say once the game is over', () => {
    const lost = apply(
      position([{ role: 'medic' }, { role: 'scientist' }], { turn: { actionsLeft: 0 }, playerDeckSize: 0 }),
      { type: 'continue' },
    );
    expect([bestPlans(view(lost)), winChance(view(lost))]).toEqual([[], 0]);
  });
});

test('winChance falls as outbreaks mount', () => {
  const cubes = { paris: { blue: 3 }, lima: { yellow: 3 }, cairo: { black: 3 }, osaka: { red: 3 } };
  const chances = [0, 7].map((outbreaks) =>
    winChance(
      position([{ role: 'medic' }, { role: 'scientist' }], {
        cubes,
        outbreaks,
        infectionDiscard: Object.keys(cubes),
      }),
    ),
  );
  expect(
    [0, chances[1], chances[0], 1].every((chance, index, all) => index === 0 || all[index - 1] < chance),
  ).toBe(true);
});

describe('a planner with a seat', () => {
  const lastTurn = position(
    [
      { role: 'scientist', city: 'karachi', hand: BLUE },
      { role: 'medic', hand: ['airlift'] },
      { role: 'researcher' },
    ],
    {
      diseases: { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
      turn: { actionsLeft: 1 },
      playerDeckSize: 0,
    },
  );

  test("does not count on a teammate's event", () => {
    expect(plannerBot(1, LOW).explain(lastTurn).winChance).toBe(1);
    expect(plannerBot(1, { ...LOW, seat: 0 }).explain(lastTurn).winChance).toBe(0);
  });

  test('plays its event well when it is asked out of turn, and throws if it has none', () => {
    expect(plannerBot(1, { ...LOW, seat: 1 }).choose(lastTurn)).toEqual({
      type: 'airlift',
      pawn: 0,
      to: 'atlanta',
    });
    expect(() => plannerBot(1, { seat: 2 }).choose(lastTurn)).toThrow(/Seat 2 has no action/);
  });
});

describe('reviewGame', () => {
  const lastTurn = (...events) => ({
    players: [{ role: 'scientist', hand: [...BLUE, ...events] }, { role: 'medic' }],
    diseases: { yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
    playerDeckSize: 0,
  });
  const actions = [{ type: 'drive', to: 'miami' }, { type: 'pass' }, { type: 'continue' }];

  test('finds the turn that threw a win away', () => {
    expect(reviewGame({ format: 1, revision: 1, position: lastTurn(), actions })).toEqual([
      {
        turn: 1,
        player: 0,
        index: 0,
        played: { plan: actions.slice(0, 2), winChance: 0, reasons: [] },
        best: {
          plan: [{ type: 'discover-cure', color: 'blue', cards: BLUE }],
          winChance: 1,
          reasons: [{ type: 'win' }],
        },
        cost: 1,
      },
    ]);
  });

  test('takes a journal, and counts the actions before a Forecast', () => {
    const order = ['paris', 'lima', 'cairo', 'osaka', 'delhi', 'lagos'];
    const entries = [
      ...actions.slice(0, 2).map((action) => ({ action })),
      { action: { type: 'forecast' }, revealed: order },
      { action: { type: 'arrange-forecast', order } },
      { action: actions[2] },
    ];
    const journal = entries.reduce(addEntry, createJournal({ position: lastTurn('forecast') }));
    const plan = entries.slice(0, -1).map(({ action }) => action);
    expect(reviewGame(journal)).toMatchObject([{ index: 1, played: { plan }, cost: 1 }]);
  });

  test('judges a corrected turn from the correction on', () => {
    const entries = [
      { action: actions[0] },
      { position: lastTurn() },
      ...actions.slice(1).map((action) => ({ action })),
    ];
    const journal = entries.reduce(addEntry, createJournal({ position: lastTurn() }));
    expect(reviewGame(journal)).toMatchObject([{ index: 3, played: { plan: [{ type: 'pass' }] } }]);
  });

  test('lists no turn whose cost would not show, and no reason twice', () => {
    const players = ['dispatcher', 'medic'];
    const { record } = playGame(greedyBot(1), { seed: 1, players, difficulty: 'introductory' });
    const turns = reviewGame({ ...record, actions: record.actions.slice(0, 90) }, { ...LOW, top: 100 });
    expect(turns.length).toBeGreaterThan(0);
    for (const { played, best } of turns) {
      expect(Math.round(100 * best.winChance)).toBeGreaterThan(Math.round(100 * played.winChance));
      for (const { reasons } of [played, best])
        expect(new Set(reasons.map((reason) => JSON.stringify(reason))).size).toBe(reasons.length);
    }
  });
});

test('a city that is spared in two colors is one reason', () => {
  const state = position(
    [{ role: 'quarantine-specialist', city: 'lima', hand: ['cairo'] }, { role: 'medic' }],
    {
      cubes: { cairo: { black: 3, blue: 3 } },
      nextInfections: ['cairo'],
      outbreaks: 7,
      turn: { actionsLeft: 1 },
    },
  );
  const spared = bestPlans(view(state), LOW)[0].reasons.filter(({ type }) => type === 'prevent-outbreak');
  expect(spared).toMatchObject([{ city: 'cairo' }]);
});

test.each([
  ['no plans', () => bestPlans(createGame({ seed: 1, players: 2 }), { top: 0 }), /^options\.top: /],
  ['no table', () => winChance(undefined), /table/],
  [
    'a seat that the game lacks',
    () => plannerBot(1, { seat: 3 }).choose(createGame({ seed: 1, players: 2 })),
    /^options\.seat: /,
  ],
  [
    'a journal with a broken step',
    () => reviewGame({ table: createGame({ seed: 1, players: 2 }), past: [7] }),
    /^past\.0: /,
  ],
  ['a state in place of a record', () => reviewGame(createGame({ seed: 1, players: 2 })), /./],
])('%s is refused', (_, call, message) => {
  expect(call).toThrow(RulesError);
  expect(call).toThrow(message);
});
