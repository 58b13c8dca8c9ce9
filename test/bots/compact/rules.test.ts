// `CompactGame` against the rules, which are told its cards through `follow`.
import fc from 'fast-check';
import {
  apply,
  check,
  createGame,
  createPosition,
  legalActions,
  rulesetIds,
  rulesetOf,
  view,
} from 'pandemic-rules';
import { CompactGame, stateKey } from 'pandemic-rules/bots';
import { follow } from 'pandemic-rules/tabletop';
import { describe, expect, test } from 'vitest';
import { begin, choose, games } from '../../support/index.js';
import { asText, brinkGames, variantGames } from './games.js';

/** Set PLANNER_RUNS to multiply the number of games. */
const RUNS = Number(process.env.PLANNER_RUNS ?? 1);
const out = new Int32Array(CompactGame.maxMoves);

/** What can have come up on the way from `table` to `reached`. It only spares `followTo` most of its tries. */
function possibleIn(reached, table, { kind, player, options }, count) {
  if (kind === 'strain') return [reached.strain.color];
  if (kind === 'player-card')
    return [
      ...reached.players[player].hand,
      'epidemic',
      ...reached.settings.crises,
      ...rulesetOf(reached).strainCards,
    ];
  if (reached.forecast) return [reached.forecast.cards[count]];
  // The Troubleshooter lays cards out as layers of their own, the first on top.
  const laidOut = reached.infectionLayers.findLast((layer) =>
    options.some(({ value }) => value === layer[0]),
  );
  const discarded = reached.infectionDiscard.filter((card) => !table.infectionDiscard.includes(card));
  const wasReshuffled = table.infectionLayers.flat().length < 4;
  return [...(wasReshuffled ? reached.infectionDiscard : discarded), laidOut?.[0]];
}

/** The table that the rules reach with some cards that are possible, if it equals `reached`. */
function followTo(table, action, reached, revealed = []) {
  const followed = follow(table, action, revealed);
  if (followed.done) return stateKey(followed.table) === stateKey(reached) ? followed.table : undefined;
  const shown = possibleIn(reached, table, followed.needs, revealed.length);
  for (const { value } of followed.needs.options) {
    const next = shown.includes(value) && followTo(table, action, reached, [...revealed, value]);
    if (next) return next;
  }
}

/** Plays a game on both, and returns the types of its actions. */
function playBoth({ start, choices }) {
  let table = view(begin(start));
  const game = new CompactGame(table, choices.length);
  const types = [];
  for (let used = 0; !table.outcome;) {
    const legal = legalActions(table);
    const moves = Array.from(out.subarray(0, game.legalMoves(out)));
    expect(asText(moves.map((move) => game.toAction(move)))).toBe(asText(legal));
    const action = legal.length === 1 ? legal[0] : choose(table, choices[used++] ?? 0, legal);
    expect(moves.includes(game.toMove(action))).toBe(true);
    game.play(game.toMove(action));
    const reached = game.toTable();
    table = followTo(table, action, reached);
    expect(table?.turn.number, JSON.stringify(action)).toBe(game.turn);
    // The key leaves these out.
    expect([reached.supply, Object.keys(reached), Object.keys(reached.turn)]).toEqual([
      table.supply,
      Object.keys(table),
      Object.keys(table.turn),
    ]);
    expect(game.hash()).toBe(new CompactGame(table).hash());
    types.push(action.type);
  }
  expect([game.result, game.legalMoves(out)]).toEqual([table.outcome.result, 0]);
  return types;
}

const fits = ({ start }) => {
  try {
    return Boolean(new CompactGame(begin(start)));
  } catch (error) {
    return !/use Simulator/.test(error.message);
  }
};

const modeled = rulesetIds.filter((ruleset) =>
  fits({ start: { options: { ruleset, seed: 1, players: 2 } } }),
);

test('the first three games fit, and every other is refused with a pointer to the Simulator', () => {
  expect(modeled).toEqual(['base', 'hot-zone-north-america', 'on-the-brink']);
});

describe.each(modeled)('a CompactGame of %s', (ruleset) => {
  test('has the moves and the table of the rules after every action', () => {
    const played = new Set();
    const lasting = ruleset === 'on-the-brink' ? [brinkGames()] : [];
    for (const arbitrary of [games(ruleset).filter(fits), ...lasting]) {
      const property = fc.property(arbitrary, (game) => playBoth(game).forEach((type) => played.add(type)));
      fc.assert(property, { seed: 1, numRuns: 6 * RUNS, endOnFailure: true });
    }
    // A few games miss the rarest actions.
    const missed = rulesetOf(ruleset).actions.filter((type) => !played.has(type));
    expect(missed.length, missed.join()).toBeLessThan(RUNS > 1 ? 1 : 7);
  });

  test('has them with any variant or board', () => {
    const property = fc.property(variantGames(ruleset).filter(fits), (game) => void playBoth(game));
    fc.assert(property, { seed: 2, numRuns: 4 * RUNS, endOnFailure: true });
  });
});

describe('Rapid Vaccine Deployment', () => {
  const { cities, board } = rulesetOf('on-the-brink');
  const afterCure = (infected, count) => {
    const cards = cities.filter((city) => board[city].color === 'blue').slice(0, 4);
    const state = createPosition({
      ruleset: 'on-the-brink',
      events: ['rapid-vaccine-deployment'],
      variant: { cubesPerColor: 150 },
      players: [{ role: 'scientist', hand: [...cards, 'rapid-vaccine-deployment'] }, { role: 'researcher' }],
      cubes: Object.fromEntries(infected.map((city) => [city, { blue: count }])),
    });
    return apply(state, { type: 'discover-cure', color: 'blue', cards });
  };
  const listed = (game) => Array.from(out.subarray(0, game.legalMoves(out)), (move) => game.toAction(move));

  test('is listed whole on a board with all the cubes of a box', () => {
    const state = afterCure(
      cities.filter((city) => board[city].color === 'black'),
      2,
    );
    expect(asText(listed(new CompactGame(state)))).toBe(asText(legalActions(state)));
  });

  test('stops at maxMoves with more, and a set that is not listed can still be played', () => {
    const state = afterCure(cities, 3);
    const game = new CompactGame(state);
    const actions = listed(game);
    expect(new Set(actions.map((action) => JSON.stringify(action))).size).toBe(CompactGame.maxMoves);
    expect(actions).toContainEqual({ type: 'pass' });
    expect(check(state, actions.at(-1)).ok).toBe(true);
    const action = { type: 'rapid-vaccine-deployment', cubes: [{ city: 'tokyo', color: 'blue' }] };
    game.play(game.toMove(action));
    expect(stateKey(game.toTable())).toBe(stateKey(apply(state, action)));
  });
});

test('a variant with too many moves is refused with a pointer to the Simulator', () => {
  const variant = { handLimit: 16, cureCards: 8 };
  const game = createGame({
    ruleset: 'on-the-brink',
    seed: 1,
    players: 2,
    challenges: ['mutation'],
    variant,
  });
  expect(() => new CompactGame(game)).toThrow(/^table: .*use Simulator/);
});

/** The exact chance of each table that an action can lead to, by its hash. */
function outcomesOf(table, action, revealed = [], chance = 1, outcomes = new Map()) {
  const followed = follow(table, action, revealed);
  if (followed.done) {
    const hash = new CompactGame(followed.table).hash();
    return outcomes.set(hash, (outcomes.get(hash) ?? 0) + chance);
  }
  for (const option of followed.needs.options)
    outcomesOf(table, action, [...revealed, option.value], chance * option.chance, outcomes);
  return outcomes;
}

describe('the draws of a CompactGame come with the exact chances', () => {
  const players = [{ role: 'medic' }, { role: 'researcher' }];
  const layered = (ruleset, bottom, top) => {
    const { cities } = rulesetOf(ruleset);
    return {
      ruleset,
      players,
      infectionLayers: [cities.slice(0, bottom), cities.slice(bottom, bottom + top)],
      infectionDiscard: cities.slice(bottom + top),
    };
  };

  test.each([
    [
      'two player cards across two piles, with their epidemics',
      {
        ...layered('base', 3, 2),
        turn: { actionsLeft: 0 },
        playerPiles: [
          { size: 5, epidemics: 1, crises: 0 },
          { size: 1, epidemics: 0, crises: 0 },
        ],
      },
    ],
    [
      'crises',
      {
        ...layered('hot-zone-north-america', 2, 2),
        turn: { actionsLeft: 0 },
        epidemics: 2,
        playerPiles: [{ size: 5, epidemics: 1, crises: 2 }],
      },
    ],
    [
      'strain cards, mutation events, and events that may have been left out',
      {
        ruleset: 'on-the-brink',
        challenges: ['virulent-strain', 'mutation'],
        players,
        cubes: { paris: { blue: 1 }, lima: { yellow: 1 } },
        infectionLayers: [['cairo', 'essen', 'osaka'], ['mutation-1']],
        infectionDiscard: [
          'mutation-2',
          ...rulesetOf('base').cities.filter((city) => !['cairo', 'essen', 'osaka'].includes(city)),
        ],
        turn: { actionsLeft: 0 },
        events: ['airlift', 'forecast', 'special-orders'],
        playerDiscard: rulesetOf('base').cities.slice(2),
        playerPiles: [{ size: 7, epidemics: 1, crises: 0 }],
      },
    ],
    ['the top infection card', { ...layered('base', 3, 40), turn: { actionsLeft: 0, phase: 'infect' } }],
    [
      'a Forecast',
      { ...layered('base', 2, 3), players: [{ role: 'medic', hand: ['forecast'] }, players[1]] },
      { type: 'forecast' },
    ],
  ])('%s', (_, position, action = { type: 'continue' }) => {
    const table = view(createPosition(position));
    const exact = outcomesOf(table, action);
    const root = new CompactGame(table);
    const move = root.toMove(action);
    const counts = new Map();
    const samples = 20_000;
    for (let seed = 0; seed < samples; seed++) {
      const game = root.clone();
      game.reseed(seed);
      game.play(move);
      const hash = game.hash();
      counts.set(hash, (counts.get(hash) ?? 0) + 1);
    }
    expect(exact.size).toBeGreaterThan(10);
    expect(new Set(counts.keys())).toEqual(new Set(exact.keys()));
    // Pearson's statistic has a mean of its degrees of freedom, and twice that as its variance.
    const statistic = [...exact].reduce(
      (sum, [hash, chance]) => sum + (counts.get(hash) - samples * chance) ** 2 / (samples * chance),
      0,
    );
    expect(statistic).toBeLessThan(exact.size + 4 * Math.sqrt(2 * exact.size));
  });
});
