// Positions that are won or lost by force, whatever the cards.
import { apply, createPosition, rulesetOf, view } from 'pandemic-rules';
import { bestPlans, plannerBot, winChance } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const RED = ['beijing', 'seoul', 'osaka', 'taipei'];
const CUBES = { paris: { blue: 1 }, lagos: { yellow: 1 }, tehran: { black: 1 }, sydney: { red: 1 } };
const ONLY_RED = { diseases: { blue: 'cured', yellow: 'cured', black: 'cured' }, cubes: CUBES };
const SIX_STATIONS = ['atlanta', 'lima', 'london', 'sao-paulo', 'los-angeles', 'kinshasa'];
const BETWEEN_CARDS = {
  turn: { actionsLeft: 0, phase: 'infect', infected: 1 },
  infectionDiscard: ['santiago'],
};

const scientist = (city, hand) => ({ role: 'scientist', city, hand });
const lastTurn = (players, more = {}) => ({ ...ONLY_RED, players, playerDeckSize: 0, ...more });

/** The next player holds the last cure at a station, and the next outbreak loses. `full` cities come up next. */
function oneOutbreakLeft(first, full, more = {}, others = []) {
  return {
    ...ONLY_RED,
    players: [first, scientist('atlanta', RED), ...others],
    cubes: { ...CUBES, ...Object.fromEntries(full.map((city) => [city, { black: 3 }])) },
    outbreaks: 7,
    playerDeckSize: 10,
    infectionLayers: [full],
    ...more,
  };
}

const stranded = (...hand) => ({ role: 'researcher', city: 'santiago', hand });
const SPECIALIST = { role: 'quarantine-specialist', city: 'lima' };

const WON = {
  'two flights with a drive between them': lastTurn([
    scientist('santiago', [...RED, 'karachi', 'mumbai']),
    { role: 'medic', city: 'lima' },
  ]),
  "taking a cured color's card to build with": lastTurn([
    scientist('delhi', RED),
    { role: 'medic', city: 'delhi', hand: ['delhi'] },
  ]),
  'a Government Grant with six stations out': lastTurn(
    [
      scientist('atlanta', [...RED.slice(1), 'government-grant']),
      { role: 'researcher', city: 'delhi', hand: ['beijing'] },
    ],
    { stations: SIX_STATIONS, turn: { actionsLeft: 3 } },
  ),
  'storing an Airlift that was just played': lastTurn(
    [
      { role: 'contingency-planner', city: 'lima', hand: [...RED, 'airlift'] },
      { role: 'medic', city: 'sydney', hand: ['sydney'] },
    ],
    { turn: { actionsLeft: 3 } },
  ),
  'airlifting the Specialist between two full cities': oneOutbreakLeft(
    stranded('airlift'),
    ['algiers', 'riyadh'],
    { turn: { actionsLeft: 1 } },
    [SPECIALIST],
  ),
  'airlifting the Specialist between infection cards': oneOutbreakLeft(
    stranded('airlift'),
    ['cairo'],
    BETWEEN_CARDS,
    [SPECIALIST],
  ),
  'flying the Specialist between two full cities': oneOutbreakLeft(
    { ...SPECIALIST, hand: ['lima'] },
    ['algiers', 'riyadh'],
    { turn: { actionsLeft: 1 } },
  ),
  'two flights to treat the full city': oneOutbreakLeft(stranded('london', 'essen'), ['cairo']),
  'dispatching the Medic to the full city': oneOutbreakLeft(
    { role: 'dispatcher', city: 'lima' },
    ['cairo'],
    { turn: { actionsLeft: 2 } },
    [{ role: 'medic', city: 'madrid' }],
  ),
  "taking the Researcher's card to fly with": oneOutbreakLeft(
    { role: 'medic', city: 'santiago' },
    ['cairo'],
    { turn: { actionsLeft: 3 } },
    [stranded('cairo')],
  ),
  'recovering a card to fly with': oneOutbreakLeft(stranded('re-examined-research'), ['cairo'], {
    ruleset: 'on-the-brink',
    playerDiscard: ['cairo'],
    turn: { actionsLeft: 2 },
  }),
  'a Forecast under one known card': oneOutbreakLeft(stranded('forecast'), ['cairo']),
  'a Forecast between infection cards': oneOutbreakLeft(stranded('forecast'), ['cairo'], BETWEEN_CARDS),
  'Resilient Population before the Intensify': oneOutbreakLeft(stranded('resilient-population'), ['cairo'], {
    turn: { actionsLeft: 0, phase: 'intensify' },
    epidemics: 1,
    infectionLayers: undefined,
    infectionDiscard: ['cairo', 'santiago'],
  }),
};

const reds = rulesetOf('base').cities.filter((city) => rulesetOf('base').board[city].color === 'red');

const LOST = {
  'too few red cards are left': {
    ...ONLY_RED,
    players: [scientist('atlanta', ['beijing']), { role: 'medic' }],
    playerDiscard: reds.filter((city) => !RED.slice(0, 3).includes(city)),
    playerDeckSize: 24,
  },
  'the last draw cannot bring enough cards': {
    ...ONLY_RED,
    players: [scientist('atlanta', ['beijing']), { role: 'medic' }],
    playerDeckSize: 2,
  },
  'the last turn has too few actions': {
    ...ONLY_RED,
    players: [{ role: 'researcher', hand: [...RED, 'tokyo'] }, { role: 'medic' }],
    turn: { actionsLeft: 0, phase: 'infect' },
    playerDeckSize: 0,
  },
};

describe.each(['low', 'medium'])('at %s effort', (effort) => {
  test.each(Object.entries(WON))('the planner wins by %s', (_, position) => {
    const bot = plannerBot(1, { effort });
    let state = createPosition(position);
    const { number } = state.turn;
    while (!state.outcome && state.turn.number <= number + 1) state = apply(state, bot.choose(view(state)));
    expect(state.outcome).toEqual({ result: 'won' });
  });

  test.each(Object.entries(LOST))('there is no chance when %s', (_, position) => {
    const table = view(createPosition(position));
    const plans = bestPlans(table, { effort }).map((plan) => plan.winChance);
    expect(new Set([winChance(table), plannerBot(1, { effort }).explain(table).winChance, ...plans])).toEqual(
      new Set([0]),
    );
  });
});
