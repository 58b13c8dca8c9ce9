// `CompactGame` against the rules, which are told its cards through `follow`.
import fc from 'fast-check';
import { createGame, createPosition, legalActions, rulesetOf, view } from 'pandemic-rules';
import { CompactGame, stateKey } from 'pandemic-rules/bots';
import { follow } from 'pandemic-rules/tabletop';
import { describe, expect, test } from 'vitest';
import { begin, choose, games } from '../../support/index.js';
import { asText, variantGames } from './games.js';

/** Set PLANNER_RUNS to multiply the number of games. */
const RUNS = Number(process.env.PLANNER_RUNS ?? 1);
const out = new Int32Array(CompactGame.maxMoves);

/** The table that the rules reach with some cards that are possible, if it equals `reached`. */
function followTo(table, action, reached, revealed = []) {
  const followed = follow(table, action, revealed);
  if (followed.done) return stateKey(followed.table) === stateKey(reached) ? followed.table : undefined;
  const { kind, player, options } = followed.needs;
  const shown =
    kind === 'player-card'
      ? [...reached.players[player].hand, 'epidemic', ...reached.settings.crises]
      : (reached.forecast?.cards.slice(revealed.length, revealed.length + 1) ?? reached.infectionDiscard);
  for (const { value } of options) {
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
    table = followTo(table, action, game.toTable());
    expect(table?.turn.number, JSON.stringify(action)).toBe(game.turn);
    expect(game.hash()).toBe(new CompactGame(table).hash());
    types.push(action.type);
  }
  expect([game.result, game.legalMoves(out)]).toEqual([table.outcome.result, 0]);
  return types;
}

const fits = ({ start: { options } }) => (options.variant.handLimit ?? 7) < 16;

describe.each(['base', 'hot-zone-north-america'] as const)('a CompactGame of %s', (ruleset) => {
  test('has the moves and the table of the rules after every action', () => {
    const played = new Set();
    const property = fc.property(games(ruleset), (game) =>
      playBoth(game).forEach((type) => played.add(type)),
    );
    fc.assert(property, { seed: 1, numRuns: 10 * RUNS });
    // A few games miss the rarest actions.
    expect(rulesetOf(ruleset).actions.filter((type) => !played.has(type)).length).toBeLessThan(
      RUNS > 1 ? 1 : 4,
    );
  });

  test('has them with any variant or board', () => {
    const small = variantGames(ruleset)
      .filter(fits)
      .filter(({ start }) => ruleset === 'base' || start.options.variant.cubesPerColor !== 200);
    fc.assert(
      fc.property(small, (game) => void playBoth(game)),
      { seed: 2, numRuns: 4 * RUNS },
    );
  });
});

test('On the Brink is refused with a pointer to the Simulator', () => {
  const game = createGame({ ruleset: 'on-the-brink', seed: 1, players: 2 });
  expect(() => new CompactGame(game)).toThrow(/^table: .*use Simulator/);
});

test('a variant with too many moves is refused with a pointer to the Simulator', () => {
  const cities = Array.from({ length: 16 }, (_, rank) => ({
    id: `town-${rank}`,
    name: `Town ${rank}`,
    color: 'blue',
  }));
  const board = { start: 'town-0', cities, links: cities.slice(1).map(({ id }) => ['town-0', id]) };
  const game = createGame({
    ruleset: 'custom',
    seed: 1,
    players: 2,
    variant: { board, handLimit: 16, cureCards: 8 },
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
