// `stateKey` and `observe` keep the same facts, and drop the same.
import fc from 'fast-check';
import {
  apply,
  createGame,
  createPosition,
  parseTable,
  rulesetIds,
  rulesetOf,
  seatView,
  view,
} from 'pandemic-rules';
import { observe, sample, Simulator, stateKey } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { games, statesOf } from '../support/index.js';
import { otherStates } from './other-games.js';

const READERS = { stateKey, observe: (table) => Buffer.from(observe(table).buffer).toString('latin1') };
const HOT_ZONE = 'hot-zone-north-america';
const STATES = [
  ...fc.sample(games(), { seed: 1, numRuns: 4 }).flatMap(statesOf),
  ...otherStates().filter(({ tick }) => tick % 19 === 0),
];
const pile = (size, epidemics = 0, crises = 0) => ({ size, epidemics, crises });

/** The same table after another road to it. */
function reordered(state) {
  const table = structuredClone(view(state));
  const { players, turn, removed, settings } = table;
  const lists = [
    table.stations,
    table.playerDiscard,
    table.infectionDiscard,
    turn.brokeOut,
    ...players.map(({ hand }) => hand),
  ];
  lists.push(
    removed.playerCards,
    removed.infectionCards,
    removed.crises,
    settings.events,
    settings.crises,
    settings.houseRules,
  );
  for (const list of lists) list.reverse();
  table.cubes = Object.fromEntries(Object.entries(table.cubes).reverse());
  table.tick += 5;
  turn.number += 3;
  return table;
}

/** Positions of which no two are the same, though many differ in one fact alone. */
function variants(ruleset) {
  const { cities, events, houseRules } = rulesetOf(ruleset);
  const [first, second] = [{ role: 'medic' }, { role: 'researcher' }];
  const seat = (player) => ({ players: [{ ...first, ...player }, second] });
  const infect = (turn, more) => ({ turn: { phase: 'infect', ...turn }, ...more });
  const cubes = { miami: { red: 1 } };
  const common = [
    {},
    { players: [second, first] },
    { players: [second, first], turn: { player: 1 } },
    { players: [first, second, { role: 'dispatcher' }] },
    seat({ role: 'dispatcher' }),
    seat({ city: 'miami' }),
    seat({ hand: ['miami'] }),
    seat({ hand: ['airlift'] }),
    { players: [first, { ...second, hand: ['miami'] }] },
    { turn: { player: 1 } },
    { turn: { actionsLeft: 3 } },
    { turn: { actionsLeft: 0 } },
    infect(),
    infect({ infected: 1 }),
    infect({}, { outbreaks: 1 }),
    ...['red', 'blue'].map((color) => infect({ brokeOut: [{ city: 'miami', color }] }, { outbreaks: 1 })),
    { cubes },
    { cubes: { miami: { red: 2 } } },
    { cubes: { miami: { blue: 1 } } },
    { cubes: { chicago: { red: 1 } } },
    { cubes, diseases: { red: 'cured' } },
    { outbreaks: 1 },
    { epidemics: 1 },
    { quietNight: true },
    ...[[], ['epidemic']].map((pending) => ({ epidemics: 1, turn: { phase: 'intensify', pending } })),
    { playerDiscard: ['miami'] },
    { removed: { playerCards: ['miami'] } },
    { playerDiscard: ['airlift'] },
    { infectionDiscard: ['miami'] },
    { removed: { infectionCards: ['miami'] } },
    ...[[['miami']], [['chicago', 'miami']], [['miami'], ['chicago']], [['chicago'], ['miami']]].map(
      (infectionLayers) => ({ infectionLayers }),
    ),
    ...[
      [pile(4)],
      [pile(2), pile(2)],
      [pile(1), pile(3)],
      [pile(5, 1)],
      [pile(3, 1), pile(2)],
      [pile(2), pile(3, 1)],
    ].map((top) => {
      const rest = cities.length - top.reduce((cards, { size, epidemics }) => cards + size - epidemics, 0);
      return { events: [], playerPiles: [pile(rest), ...top] };
    }),
    ...events.map((event) => ({ events: [event] })),
    ...houseRules.map((rule) => ({ houseRules: [rule] })),
  ];
  const failure = { removed: { crises: ['logistics-failure'] } };
  const own =
    ruleset === HOT_ZONE
      ? [
          { crisis: 'planes-grounded' },
          { crisis: 'limited-options' },
          { removed: { crises: ['planes-grounded'] } },
          { removed: { cubes: { red: 3 } } },
          { crises: ['hot-spot'] },
          { crises: ['hot-spot', 'hot-spot'] },
          { playerPiles: [pile(5, 0, 1)] },
          infect({}, failure),
          infect({ infectSteps: 2 }, failure),
          ...['hot-spot', 'planes-grounded'].map((card) => ({
            turn: { phase: 'choose-crisis', pending: [card, 'contamination'] },
          })),
        ]
      : [
          { stations: ['miami'] },
          { stations: ['atlanta', 'miami'] },
          { diseases: { red: 'eradicated' } },
          ...[{}, { stored: 'airlift' }, { hand: ['airlift'] }].map((held) =>
            seat({ role: 'contingency-planner', ...held }),
          ),
          ...[false, true].map((flown) => ({ ...seat({ role: 'operations-expert' }), turn: { flown } })),
        ];
  return [...common, ...own].map((change) =>
    createPosition({ ruleset, players: [first, second], ...change }),
  );
}

describe.each(Object.keys(READERS))('%s', (name) => {
  const read = READERS[name];
  const expectDistinct = (tables) => expect(new Set(tables.map(read)).size).toBe(tables.length);

  test('ignores the tick, the turn number, the order of unordered lists and the secret', () => {
    for (const state of STATES) {
      const expected = read(view(state));
      for (const same of [state, reordered(state), sample(state, 1), new Simulator(state).table])
        expect(read(same) === expected).toBe(true);
    }
  });

  test("ignores the order of Hot Zone's two crises, which the players have yet to choose", () => {
    const [one, other] = [
      ['hot-spot', 'contamination'],
      ['contamination', 'hot-spot'],
    ].map((pending) =>
      read(
        createPosition({
          ruleset: HOT_ZONE,
          players: [{ role: 'medic' }, { role: 'researcher' }],
          turn: { phase: 'choose-crisis', pending },
        }),
      ),
    );
    expect(one === other).toBe(true);
  });

  test.each(rulesetIds)('tells every other fact of %s apart', (ruleset) => expectDistinct(variants(ruleset)));

  test('tells apart open hands, an open Forecast, who played it, and how the game ended', () => {
    expectDistinct(
      [{ difficulty: 'introductory' }, { epidemics: 4 }].map((level) =>
        createGame({ seed: 1, players: 2, ...level }),
      ),
    );
    const forecastBy = (seat) =>
      apply(
        createPosition({
          players: ['medic', 'scientist'].map((role, at) => ({
            role,
            hand: at === seat ? ['forecast'] : [],
          })),
        }),
        { type: 'forecast' },
      );
    const open = forecastBy(0);
    expectDistinct([
      open,
      forecastBy(1),
      apply(open, { type: 'arrange-forecast', order: open.forecast.cards }),
    ]);
    const last = createPosition({
      players: [{ role: 'medic' }, { role: 'scientist' }],
      turn: { actionsLeft: 0 },
      playerDeckSize: 0,
    });
    expectDistinct([last, apply(last, { type: 'continue' })]);
  });

  test('is the same for a table that went through JSON', () => {
    for (const state of STATES.slice(0, 30))
      expect(read(parseTable(JSON.stringify(view(state)))) === read(state)).toBe(true);
  });

  test('refuses what is no table, and a view with hidden hands', () => {
    for (const value of [null, {}, 'base', seatView(createGame({ seed: 1, players: 2 }), 0).table])
      expect(() => read(value)).toThrow(expect.objectContaining({ name: 'InvalidInputError' }));
  });
});
