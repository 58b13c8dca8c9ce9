import { deepEqual, equal } from 'node:assert/strict';
import { cityOf, decision, rulesetIds, rulesetOf } from 'pandemic-rules';
import { assert, describe, expect, test } from 'vitest';
import { infect } from './infection-model.js';
import { bookEffects, ledgerOf } from './ledger.js';
import { situationsIn, situationsOf } from './reach.js';
import { runsOf } from './runs.js';

/** The figures of the two rulebooks, so that no property takes them from the code under test. */
const FACTS = {
  base: { cubes: 24, stations: 6, hand: 7, outbreaks: 8, rates: [2, 2, 2, 3, 3, 4, 4, 4] },
  'hot-zone-north-america': { cubes: 16, stations: 1, hand: 6, outbreaks: 4, rates: [2, 2, 3, 4] },
};

const sorted = (cards) => [...cards].sort().join();
const ofType = (effects, type) => effects.filter((effect) => effect.type === type);

describe.each(rulesetIds)('in every game of %s', (ruleset) => {
  const { everyGame, everyMove } = runsOf(ruleset, 150);
  const { cities, colors, crises } = rulesetOf(ruleset);
  const facts = FACTS[ruleset];
  const onBoard = (table, color) => cities.reduce((total, city) => total + table.cubes[city][color], 0);

  test('that is generated here, taken together, every action, effect, decision and ending occurs', () => {
    const reached = new Set();
    everyMove((move) => situationsIn(move).forEach((situation) => reached.add(situation)));
    expect(situationsOf(ruleset).filter((situation) => !reached.has(situation))).toEqual([]);
  });

  test('a city holds 0 to 3 cubes of each color, and no cube is made or lost', () => {
    everyMove(({ after }) => {
      for (const color of colors) {
        assert(cities.every((city) => [0, 1, 2, 3].includes(after.cubes[city][color])));
        assert(after.supply[color] >= 0);
        equal(onBoard(after, color) + after.supply[color] + after.removed.cubes[color], facts.cubes);
      }
    });
  });

  test('each player card is in one place', () => {
    const cardsOf = ({ players, playerDiscard, removed, crisis, turn, secret, epidemics }) =>
      [
        players.map(({ hand, stored }) => [hand, stored ?? []]),
        [playerDiscard, removed.playerCards, removed.crises, crisis ?? [], turn.pending, secret.playerDeck],
        Array(epidemics).fill('epidemic'),
      ].flat(3);
    everyMove(({ before, after }) => {
      const cards = cardsOf(after);
      const { events, epidemics } = after.settings;
      const box = [...cities, ...events, ...Array(epidemics).fill('epidemic')];
      equal(sorted(cards.filter((card) => !crises.includes(card))), sorted(box));
      if (crises.length > 0) equal(sorted(cards), sorted(cardsOf(before)));
    });
  });

  test('each infection card is in one place', () => {
    everyMove(({ after: { secret, infectionDiscard, removed } }) => {
      equal(
        sorted([...secret.infectionDeck, ...infectionDiscard, ...removed.infectionCards]),
        sorted(cities),
      );
    });
  });

  test("what the table knows of both decks' piles and layers is true", () => {
    everyMove(({ after: { secret, infectionLayers, playerPiles } }) => {
      const [infections, cards] = [[...secret.infectionDeck], [...secret.playerDeck]];
      for (const layer of infectionLayers) {
        assert(layer.length > 0);
        equal(layer.join(), sorted(infections.splice(0, layer.length)));
      }
      for (const known of playerPiles) {
        const pile = cards.splice(0, known.size);
        assert(known.size > 0 && known.size === pile.length);
        equal(known.epidemics, pile.filter((card) => card === 'epidemic').length);
        equal(known.crises, pile.filter((card) => crises.includes(card)).length);
      }
      equal(infections.length + cards.length, 0);
    });
  });

  test('stations stand in different cities, and one is added with each build until all are out', () => {
    everyMove(({ before, action, after }) => {
      const built = Number(action.type === 'build-station' || action.type === 'government-grant');
      equal(after.stations.length, Math.min(before.stations.length + built, facts.stations));
      equal(new Set(after.stations).size, after.stations.length);
    });
  });

  test('no city breaks out twice for one card, or gains a cube once it has broken out', () => {
    everyMove(({ effects }) => {
      const brokeOut = new Set();
      for (const { type, city, parent, cause, source } of effects) {
        if (type === 'outbreak' || type === 'cube-placed') assert(!brokeOut.has(city));
        const origin = type === 'outbreak' ? parent : cause === 'outbreak' && source;
        if (origin) assert(brokeOut.has(origin) && cityOf(ruleset, origin).neighbors.includes(city));
        if (type === 'outbreak') brokeOut.add(city);
      }
    });
  });

  test('a card places the cubes that a recursive model of outbreaks places', () => {
    everyMove(({ before, effects, after }) => {
      const [card] = ofType(effects, 'infection-card-drawn');
      const crisis = ofType(effects, 'crisis-began')[0]?.card;
      const here = cityOf(ruleset, before.players[before.turn.player].city);
      if (after.outcome || crisis === 'unacceptable-losses' || !(card || crisis === 'contamination')) return;
      const expected = card
        ? infect(before, card.city, [card.city], card.from === 'bottom')
        : infect(before, here.id, here.neighbors);
      equal(JSON.stringify({ cubes: after.cubes, outbreaks: after.outbreaks }), JSON.stringify(expected));
    });
  });

  test('a cured color is eradicated exactly when it is off the board, and no cure is undone', () => {
    const stages = ['active', 'cured', 'eradicated'];
    everyMove(({ before, after }) => {
      for (const color of colors) {
        assert(stages.indexOf(after.diseases[color]) >= stages.indexOf(before.diseases[color]));
        if (after.diseases[color] === 'active' || after.outcome?.result === 'won') continue;
        const gone = ruleset === 'base' && onBoard(after, color) === 0;
        equal(after.diseases[color], gone ? 'eradicated' : 'cured');
      }
    });
  });

  test('the Medic never stands on cubes of a cured color, until the last cure', () => {
    everyMove(({ after }) => {
      const medic = after.players.find(({ role }) => role === 'medic');
      if (!medic || after.outcome?.result === 'won') return;
      assert(colors.every((color) => after.diseases[color] === 'active' || !after.cubes[medic.city][color]));
    });
  });

  test('nobody is above the hand limit at an action, a draw or an infection', () => {
    everyMove(({ after }) => {
      const limit = after.crisis === 'limited-options' ? 5 : facts.hand;
      const { kind, player, count } = decision(after);
      if (kind === 'discard') assert(count > 0 && after.players[player].hand.length === limit + count);
      if (['action', 'draw', 'infect'].includes(kind))
        assert(after.players.every(({ hand }) => hand.length <= limit));
    });
  });

  test('a turn draws two cards, infects at the rate in each step that is not skipped, and passes up the seats', () => {
    everyGame((moves) => {
      let turn = [];
      for (const { before, effects, after } of moves) {
        turn.push(...effects);
        if (after.turn.number === before.turn.number) continue;
        const count = (type) => ofType(turn, type).length;
        const infections = ofType(turn, 'infection-card-drawn').filter(({ from }) => from === 'top');
        const steps = 1 + count('infection-step-added') - count('infection-skipped');
        equal(count('card-drawn'), 2);
        equal(infections.length, steps * facts.rates[after.epidemics]);
        equal(after.turn.number, before.turn.number + 1);
        equal(after.turn.player, (before.turn.player + 1) % after.players.length);
        turn = [];
      }
    });
  });

  test('play ends, at the first ending that the table shows, and nothing follows it', () => {
    everyMove(({ before, effects, after }) => {
      const { outcome } = after;
      const sixth = after.epidemics >= 6 && after.settings.houseRules.includes('last-infection-rate-loses');
      const noDraw = decision(before).kind === 'draw' && before.secret.playerDeck.length < 2;
      equal(outcome?.result === 'won', !Object.values(after.diseases).includes('active'));
      equal(outcome?.reason === 'outbreaks', after.outbreaks >= facts.outbreaks);
      equal(outcome?.reason === 'infection-rate', sixth);
      equal(outcome?.reason === 'player-deck', noDraw && !ofType(effects, 'event-played').length);
      if (outcome?.reason === 'cubes')
        assert(after.supply[outcome.color] < (effects.at(-1).rule === 'ending.cubes' ? 1 : 3));
      deepEqual(ofType(effects, 'game-ended'), outcome ? [effects.at(-1)] : []);
    });
  });

  test('the effects account for every change to the table', () => {
    everyMove(({ before, effects, after }) => {
      equal(after.tick, before.tick + 1);
      const [booked, real] = [bookEffects(before, effects), ledgerOf(after)];
      // Comparing as text first is several times as fast.
      if (JSON.stringify(booked) !== JSON.stringify(real)) deepEqual(booked, real);
    });
  });
});
