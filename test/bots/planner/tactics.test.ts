// Positions in which the right play follows from the rules.
import { apply, createPosition, decision, rulesetOf, view } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const FOUR_BLUE = ['chicago', 'essen', 'london', 'madrid'];
const THREE_CURED = {
  diseases: { yellow: 'cured', black: 'cured', red: 'cured' },
  cubes: { lima: { yellow: 1 }, delhi: { black: 1 }, osaka: { red: 1 } },
};

/** Lets the bot play until the next turn begins or the game ends. */
function playTurn(position, effort) {
  const bot = plannerBot(1, { effort });
  let state = createPosition(position);
  const { number } = state.turn;
  while (!state.outcome && state.turn.number === number) state = apply(state, bot.choose(view(state)));
  return state;
}

describe.each(['low', 'medium'])('at %s effort', (effort) => {
  // The player deck is empty, so anything but a win in this turn loses.
  test.each([
    ['walking to a station', [{ role: 'scientist', city: 'london', hand: FOUR_BLUE }, { role: 'medic' }]],
    [
      'building a station',
      [{ role: 'scientist', city: 'karachi', hand: [...FOUR_BLUE, 'karachi'] }, { role: 'medic' }],
    ],
    [
      'a Government Grant that a teammate holds',
      [
        { role: 'scientist', city: 'karachi', hand: FOUR_BLUE },
        { role: 'medic', hand: ['government-grant'] },
      ],
    ],
    [
      'taking the last card from a teammate',
      [
        { role: 'medic', hand: FOUR_BLUE },
        { role: 'scientist', city: 'washington', hand: ['washington'] },
      ],
    ],
    [
      'taking two cards from the Researcher',
      [
        { role: 'scientist', city: 'miami', hand: ['paris', 'milan'] },
        { role: 'researcher', hand: ['essen', 'london'] },
      ],
    ],
    [
      'dispatching the teammate who has the last card',
      [
        { role: 'dispatcher', city: 'miami', hand: FOUR_BLUE },
        { role: 'medic', city: 'tokyo', hand: ['atlanta'] },
      ],
    ],
    [
      'airlifting the teammate who has the last card',
      [
        { role: 'medic', hand: [...FOUR_BLUE, 'airlift'] },
        { role: 'scientist', city: 'tokyo', hand: ['washington'] },
      ],
    ],
    [
      'discarding between a handover and the cure',
      [
        { role: 'medic', hand: [...FOUR_BLUE, 'lima', 'delhi', 'osaka'] },
        { role: 'scientist', hand: ['atlanta'] },
      ],
    ],
  ])('wins the last turn by %s', (_, players) => {
    expect(playTurn({ ...THREE_CURED, players, playerDeckSize: 0 }, effort).outcome).toEqual({
      result: 'won',
    });
  });

  test('wins Hot Zone on Borrowed Time, with no action left', () => {
    const state = playTurn(
      {
        ruleset: 'hot-zone-north-america',
        players: [
          { role: 'medic', city: 'miami', hand: ['boston', 'chicago', 'montreal', 'toronto'] },
          { role: 'generalist', hand: ['borrowed-time'] },
        ],
        diseases: { yellow: 'cured', red: 'cured' },
        turn: { actionsLeft: 0 },
        playerDeckSize: 0,
      },
      effort,
    );
    expect(state.outcome).toEqual({ result: 'won' });
  });

  const parisIsNext = (hand, city) => ({
    players: [{ role: 'scientist', city, hand }, { role: 'researcher' }],
    cubes: { paris: { blue: 3 } },
    outbreaks: 7,
    infectionLayers: [allCitiesBut(['paris', 'lima']), ['lima', 'paris']],
  });

  test('treats the city whose outbreak would end the game', () => {
    expect(playTurn(parisIsNext([], 'new-york'), effort)).toMatchObject({ outcome: null, outbreaks: 7 });
  });

  test('plays One Quiet Night when nobody can get there', () => {
    expect(playTurn(parisIsNext(['one-quiet-night'], 'sydney'), effort)).toMatchObject({
      outcome: null,
      outbreaks: 7,
    });
  });

  test('keeps a whole set when it must discard', () => {
    const state = createPosition({
      players: [
        { role: 'medic', hand: [...FOUR_BLUE, 'paris', 'lima', 'delhi', 'osaka'] },
        { role: 'scientist' },
      ],
      turn: { actionsLeft: 0 },
    });
    expect(decision(state).kind).toBe('discard');
    expect(['lima', 'delhi', 'osaka']).toContain(plannerBot(1, { effort }).choose(view(state)).card);
  });

  test('orders a Forecast so that the full city is not drawn in this turn', () => {
    const position = createPosition({
      players: [{ role: 'medic', hand: ['forecast'] }, { role: 'scientist' }],
      cubes: { paris: { blue: 3 } },
      nextInfections: ['paris', 'lima', 'delhi', 'osaka', 'cairo', 'lagos'],
      turn: { actionsLeft: 0 },
    });
    const { order } = plannerBot(1, { effort }).choose(view(apply(position, { type: 'forecast' })));
    expect(order.indexOf('paris')).toBeGreaterThanOrEqual(2);
  });
});

function allCitiesBut(cities) {
  return rulesetOf('base').cities.filter((city) => !cities.includes(city));
}
