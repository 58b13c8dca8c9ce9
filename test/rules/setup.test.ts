import { cityOf, createGame, decision, rulesetOf } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';

const HOT_ZONE = 'hot-zone-north-america';
const SEEDS = [1, 2, 3, 4, 5];

/** The player deck's piles, from the top down. */
function pilesOf({ playerPiles, secret }) {
  const deck = secret.playerDeck.toReversed();
  return playerPiles.toReversed().map(({ size }) => deck.splice(0, size));
}

function bestCards({ ruleset, players }) {
  const { board } = rulesetOf(ruleset);
  return players.map(({ hand }) => Math.max(0, ...hand.map((card) => board[card]?.population ?? 0)));
}

describe.each([
  ['base', 2, 'introductory', 4, [13, 12, 12, 12], 0],
  ['base', 2, 'standard', 4, [10, 10, 10, 10, 10], 0],
  ['base', 2, 'heroic', 4, [9, 9, 9, 8, 8, 8], 0],
  ['base', 3, 'introductory', 3, [12, 12, 12, 12], 0],
  ['base', 3, 'standard', 3, [10, 10, 10, 10, 9], 0],
  ['base', 3, 'heroic', 3, [9, 9, 8, 8, 8, 8], 0],
  ['base', 4, 'introductory', 2, [13, 12, 12, 12], 0],
  ['base', 4, 'standard', 2, [10, 10, 10, 10, 10], 0],
  ['base', 4, 'heroic', 2, [9, 9, 9, 8, 8, 8], 0],
  [HOT_ZONE, 2, 'introductory', 3, [9, 8, 8], 0],
  [HOT_ZONE, 2, 'standard', 3, [10, 9, 9], 1],
  [HOT_ZONE, 2, 'heroic', 3, [11, 10, 10], 2],
  [HOT_ZONE, 3, 'introductory', 2, [9, 8, 8], 0],
  [HOT_ZONE, 3, 'standard', 2, [10, 9, 9], 1],
  [HOT_ZONE, 3, 'heroic', 2, [11, 10, 10], 2],
  [HOT_ZONE, 4, 'introductory', 2, [8, 8, 7], 0],
  [HOT_ZONE, 4, 'standard', 2, [9, 9, 8], 1],
  [HOT_ZONE, 4, 'heroic', 2, [10, 10, 9], 2],
])('%s for %i players at %s', (ruleset, players, difficulty, handSize, sizes, crisesPerPile) => {
  const deals = () => SEEDS.map((seed) => createGame({ ruleset, players, difficulty, seed }));
  const count = (pile, kinds) => pile.filter((card) => kinds.includes(card)).length;

  test(`deals hands of ${handSize} to different roles in Atlanta`, () => {
    for (const deal of deals()) {
      expect(deal.players.map(({ city, hand, stored }) => [city, hand.length, stored])).toEqual(
        Array(players).fill(['atlanta', handSize, null]),
      );
      expect(new Set(deal.players.map(({ role }) => role)).size).toBe(players);
    }
  });

  test(`stacks piles of ${sizes.join(', ')}, each with an epidemic and ${crisesPerPile} crises`, () => {
    const { crises } = rulesetOf(ruleset);
    for (const piles of deals().map(pilesOf)) {
      expect(piles.map((pile) => [pile.length, count(pile, ['epidemic']), count(pile, crises)])).toEqual(
        sizes.map((size) => [size, 1, crisesPerPile]),
      );
    }
  });

  test('starts with the holder of the most populous city', () => {
    for (const deal of deals()) {
      const best = bestCards(deal);
      expect(decision(deal)).toEqual({ kind: 'action', player: best.indexOf(Math.max(...best)) });
    }
  });
});

describe.each([
  ['base', [3, 3, 3, 2, 2, 2, 1, 1, 1], 4 * 24 - 18],
  [HOT_ZONE, [3, 3, 2, 2, 1, 1], 3 * 16 - 12],
])('the board of %s', (ruleset, counts, left) => {
  const total = (row) => Object.values(row).reduce((sum, count) => sum + count);

  test(`gives the cities revealed ${counts.join(', ')} cubes of their own color`, () => {
    for (const seed of SEEDS) {
      const { cubes, infectionDiscard, supply } = createGame({ ruleset, seed, players: 2 });
      expect(infectionDiscard.map((city) => cubes[city][cityOf(ruleset, city).color])).toEqual(counts);
      expect(total(Object.values(cubes).map(total))).toBe(total(counts));
      expect(total(supply)).toBe(left);
    }
  });

  test('begins with a station in Atlanta, and nothing else done', () => {
    const deal = createGame({ ruleset, seed: 1, players: 2 });
    expect(deal).toMatchObject({ format: 1, ruleset, revision: 1, tick: 0, turn: { number: 1 } });
    expect(deal).toMatchObject({ stations: ['atlanta'], outbreaks: 0, epidemics: 0, playerDiscard: [] });
    expect(deal).toMatchObject({ crisis: null, outcome: null, quietNight: false, forecast: null });
    expect(new Set(Object.values(deal.diseases))).toEqual(new Set(['active']));
    expect(deal.infectionLayers).toEqual([deal.secret.infectionDeck.toSorted()]);
  });
});

test.each([
  [576, { chicago: 1, lima: 2 }, 1],
  [12144, { chicago: 2, lima: 0 }, 0],
])('Chicago and Lima tie, and the earlier seat starts: seed %i deals them to %o', (seed, seats, first) => {
  const { players, turn } = createGame({ seed, players: 4 });
  for (const [card, seat] of Object.entries(seats)) expect(players[seat].hand).toContain(card);
  expect(turn.player).toBe(first);
});

describe('options', () => {
  test('the default is the base game at Standard, with every event and no house rule', () => {
    expect(createGame({ seed: 1, players: 2 }).settings).toEqual({
      difficulty: 'standard',
      epidemics: 5,
      events: ['airlift', 'forecast', 'government-grant', 'one-quiet-night', 'resilient-population'],
      crises: [],
      houseRules: [],
    });
  });

  test("1 and '1' are one seed, and so are two spellings of one accent", () => {
    const deal = (seed) => createGame({ seed, players: 2 });
    expect(deal('1')).toEqual(deal(1));
    expect(deal('Bogota\u0301')).toEqual(deal('Bogot\u00e1'));
    expect(deal('01')).not.toEqual(deal(1));
  });

  test('named roles keep their seats, and random ones come from the rest', () => {
    for (const seed of SEEDS) {
      const { players } = createGame({
        ruleset: HOT_ZONE,
        seed,
        players: ['random', 'medic', 'random', 'dispatcher'],
      });
      const [first, second, third, fourth] = players.map(({ role }) => role);
      expect([second, fourth, ...[first, third].sort()]).toEqual([
        'medic',
        'dispatcher',
        'generalist',
        'researcher',
      ]);
    }
  });

  test('firstPlayer starts whatever the hands, with the actions of their role', () => {
    const turnOf = (firstPlayer) =>
      createGame({ ruleset: HOT_ZONE, seed: 1, players: ['medic', 'generalist'], firstPlayer }).turn;
    expect([0, 1].map(turnOf)).toMatchObject([
      { player: 0, actionsLeft: 4 },
      { player: 1, actionsLeft: 5 },
    ]);
  });

  test.each([
    [1, [46]],
    [7, [8, 8, 8, 7, 7, 7, 7]],
  ])('%i epidemics make as many piles, and no difficulty', (epidemics, sizes) => {
    const deal = createGame({ seed: 1, players: 2, difficulty: 'heroic', epidemics });
    expect(pilesOf(deal).map((pile) => pile.length)).toEqual(sizes);
    expect(deal.settings).toMatchObject({ difficulty: null, epidemics });
  });

  test('events are the only ones dealt', () => {
    const { players, secret } = createGame({ seed: 1, players: 2, events: ['forecast'] });
    const cards = [...players.flatMap(({ hand }) => hand), ...secret.playerDeck];
    expect(cards.filter((card) => rulesetOf('base').events.includes(card))).toEqual(['forecast']);
  });

  test('crises replace the set of seven', () => {
    const crises = ['contamination', 'contamination', 'planes-grounded'];
    const { secret } = createGame({ ruleset: HOT_ZONE, seed: 1, players: 2, crises });
    expect(secret.playerDeck.filter((card) => rulesetOf(HOT_ZONE).crises.includes(card)).sort()).toEqual(
      crises,
    );
  });
});
