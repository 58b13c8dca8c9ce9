import { deepEqual, equal } from 'node:assert/strict';
import { cityOf, decision, rulesetOf } from 'pandemic-rules';
import { assert, describe, expect, test } from 'vitest';
import { FAMILIES } from '../support/index.js';
import { figuresOf, limitOf, PURPLE_CUBES, rateOf, strikes } from './figures.js';
import { infect } from './infection-model.js';
import { bookEffects, ledgerOf } from './ledger.js';
import { situationsIn, situationsOf } from './reach.js';
import { runsOf } from './runs.js';

const sorted = (cards) => [...cards].sort().join();
const ofType = (effects, type) => effects.filter((effect) => effect.type === type);

const onBoard = (table, color) => Object.values(table.cubes).reduce((total, row) => total + row[color], 0);
const colorsOf = (table) => Object.keys(table.supply);
const { strainCards } = rulesetOf({ ruleset: 'on-the-brink', challenges: ['virulent-strain'] });
const isEpidemic = (card) => card === 'epidemic' || strainCards.includes(card);

const GAMES = { variant: 20, custom: 20 };

describe.each(FAMILIES)('in every game of %s', (family) => {
  const { everyGame, everyMove } = runsOf(family, GAMES[family] ?? 150);

  test.runIf(family !== 'variant' && family !== 'custom')(
    'that is generated here, taken together, every action, effect, decision and ending occurs',
    () => {
      const reached = new Set();
      everyMove((move) => situationsIn(move).forEach((situation) => reached.add(situation)));
      expect(situationsOf(family).filter((situation) => !reached.has(situation))).toEqual([]);
    },
  );

  test('a city holds 0 to 3 cubes of each color, and no cube is made or lost', () => {
    everyMove(({ after }) => {
      for (const color of colorsOf(after)) {
        const samples = after.players.reduce((total, player) => total + (player.samples?.[color] ?? 0), 0);
        assert(Object.values(after.cubes).every((row) => [0, 1, 2, 3].includes(row[color])));
        assert(after.supply[color] >= 0 && samples >= 0);
        equal(
          onBoard(after, color) + after.supply[color] + after.removed.cubes[color] + samples,
          color === 'purple' ? PURPLE_CUBES : figuresOf(after).cubesPerColor,
        );
      }
    });
  });

  test('each player card is in one place, and none comes or goes', () => {
    const cardsOf = ({
      players,
      playerDiscard,
      removed,
      crisis,
      turn,
      secret,
      epidemics,
      strain,
      travelBan,
    }) =>
      [
        players.map(({ hand, stored }) => [hand, stored ?? []]),
        [playerDiscard, removed.playerCards, removed.crises, crisis ?? [], turn.pending, secret.playerDeck],
        strain?.cards ?? Array(epidemics).fill('epidemic'),
        travelBan ? 'commercial-travel-ban' : [],
      ].flat(3);
    everyGame((moves) => {
      const start = moves[0].before;
      const { cities, crises } = rulesetOf(start);
      const cards = cardsOf(start);
      const events = start.settings.events.filter(
        (card) => start.ruleset !== 'on-the-brink' || cards.includes(card),
      );
      equal(cards.filter((card) => isEpidemic(card)).length, start.settings.epidemics);
      equal(
        sorted(cards.filter((card) => !crises.includes(card) && !isEpidemic(card))),
        sorted([...cities, ...events]),
      );
      for (const { after } of moves) equal(sorted(cardsOf(after)), sorted(cards));
    });
  });

  test('each infection card is in one place', () => {
    everyMove(({ after: { secret, infectionDiscard, removed, cubes, settings } }) => {
      const mutations = settings.challenges?.includes('mutation') ? ['mutation-1', 'mutation-2'] : [];
      equal(
        sorted([...secret.infectionDeck, ...infectionDiscard, ...removed.infectionCards]),
        sorted([...Object.keys(cubes), ...mutations]),
      );
    });
  });

  test("what the table knows of both decks' piles and layers is true", () => {
    everyMove(({ after }) => {
      const { secret, infectionLayers, playerPiles } = after;
      const crises = after.ruleset === 'on-the-brink' ? [] : rulesetOf(after).crises;
      const [infections, cards] = [[...secret.infectionDeck], [...secret.playerDeck]];
      for (const layer of infectionLayers) {
        assert(layer.length > 0);
        equal(layer.join(), sorted(infections.splice(0, layer.length)));
      }
      for (const known of playerPiles) {
        const pile = cards.splice(0, known.size);
        assert(known.size > 0 && known.size === pile.length);
        equal(known.epidemics, pile.filter((card) => isEpidemic(card)).length);
        equal(known.crises, pile.filter((card) => crises.includes(card)).length);
      }
      equal(infections.length + cards.length, 0);
    });
  });

  test('stations stand in different cities, and one is added with each build until all are out', () => {
    everyMove(({ before, action, after }) => {
      const built = Number(action.type === 'build-station' || action.type === 'government-grant');
      equal(after.stations.length, Math.min(before.stations.length + built, figuresOf(after).maxStations));
      equal(new Set(after.stations).size, after.stations.length);
    });
  });

  test('no city breaks out twice in a color for one card, or gains a cube of it once it has broken out', () => {
    everyMove(({ before, effects }) => {
      const brokeOut = new Set();
      for (const { type, city, color, parent, cause, source } of effects) {
        if (type === 'infection-card-drawn') brokeOut.clear();
        if (type === 'outbreak' || type === 'cube-placed') assert(!brokeOut.has(city + color));
        const origin = type === 'outbreak' ? parent : cause === 'outbreak' && source;
        if (origin) assert(brokeOut.has(origin + color) && cityOf(before, origin).neighbors.includes(city));
        if (type === 'outbreak') brokeOut.add(city + color);
      }
    });
  });

  test('a card places the cubes that a recursive model of outbreaks places', () => {
    everyMove(({ before, effects, after }) => {
      const cards = ofType(effects, 'infection-card-drawn');
      const card = cards.find(({ city }) => city in before.cubes);
      const crisis = ofType(effects, 'crisis-began')[0]?.card;
      const here = cityOf(before, before.players[before.turn.player].city);
      if (after.outcome || ['unacceptable-losses', 'mutation-spreads'].includes(crisis)) return;
      let expected = { cubes: before.cubes, outbreaks: before.outbreaks };
      const hit = (source, cities, count, color = cityOf(before, source).color) => {
        const { cubes, outbreaks } = infect({ ...before, ...expected }, source, cities, count, color);
        const weight = strikes(before, 'slippery-slope', color) ? 2 : 1;
        expected = { cubes, outbreaks: expected.outbreaks + weight * (outbreaks - expected.outbreaks) };
      };
      if (crisis === 'contamination') hit(here.id, here.neighbors, 1);
      else if (!card) return;
      else if (crisis === 'mutation-threatens') hit(card.city, [card.city], 3, 'purple');
      else if (cards[0].from === 'bottom') hit(card.city, [card.city], 3);
      else if (card.from === 'bottom') hit(card.city, [card.city], 1, 'purple');
      else {
        const { color } = cityOf(before, card.city);
        const row = before.cubes[card.city];
        hit(card.city, [card.city], strikes(before, 'chronic-effect', color) && row[color] === 0 ? 2 : 1);
        if (row.purple) hit(card.city, [card.city], 1, 'purple');
      }
      equal(JSON.stringify({ cubes: after.cubes, outbreaks: after.outbreaks }), JSON.stringify(expected));
    });
  });

  test('a cured color is eradicated exactly when it is off the board, and only Hidden Pocket undoes that', () => {
    const stages = ['active', 'cured', 'eradicated'];
    everyMove(({ before, effects, after }) => {
      for (const color of colorsOf(after)) {
        const returned = ofType(effects, 'disease-returned').some((effect) => effect.color === color);
        assert(
          stages.indexOf(after.diseases[color]) >= stages.indexOf(before.diseases[color]) - Number(returned),
        );
        if (after.diseases[color] === 'active' || after.outcome?.result === 'won') continue;
        const gone = figuresOf(after).eradication && onBoard(after, color) === 0;
        equal(after.diseases[color], gone ? 'eradicated' : 'cured');
      }
    });
  });

  test('the Medic never stands on cubes of a cured color, until the last cure', () => {
    everyMove(({ after }) => {
      const medic = after.players.find(({ role }) => role === 'medic');
      if (!medic || after.outcome?.result === 'won') return;
      assert(
        colorsOf(after).every(
          (color) => after.diseases[color] === 'active' || !after.cubes[medic.city][color],
        ),
      );
    });
  });

  test('nobody is above their hand limit at an action, a draw or an infection', () => {
    everyMove(({ after }) => {
      const excess = after.players.map((player) => player.hand.length - limitOf(after, player));
      const { kind, player, count } = decision(after);
      if (kind === 'discard') assert(count > 0 && excess[player] === count);
      if (['action', 'draw', 'infect'].includes(kind)) assert(excess.every((cards) => cards <= 0));
    });
  });

  test('a turn draws two cards, infects at the rate in each step that is not skipped, and passes up the seats', () => {
    everyGame((moves) => {
      let [turn, rate] = [[], 0];
      for (const { before, effects, after } of moves) {
        turn.push(...effects);
        if (before.turn.infected === 0) rate = before.travelBan ? 1 : rateOf(before);
        if (after.turn.number === before.turn.number) continue;
        const count = (type) => ofType(turn, type).length;
        const infections = ofType(turn, 'infection-card-drawn').filter(({ from }) => from === 'top');
        const steps = 1 + count('infection-step-added') - count('infection-skipped');
        const actions =
          figuresOf(after).actionsPerTurn + Number(after.players[after.turn.player].role === 'generalist');
        equal(count('card-drawn'), 2);
        assert(count('infection-card-added') <= 1);
        equal(infections.length, steps * rate + count('infection-card-added'));
        deepEqual([after.turn.number, after.turn.actionsLeft], [before.turn.number + 1, actions]);
        equal(after.turn.player, (before.turn.player + 1) % after.players.length);
        turn = [];
      }
    });
  });

  test('play ends, at the first ending that the table shows, and nothing follows it', () => {
    everyMove(({ before, action, effects, after }) => {
      const { outcome } = after;
      const { losingOutbreak, infectionRates } = figuresOf(after);
      const lastRate =
        after.epidemics >= Math.max(1, infectionRates.length - 1) &&
        after.settings.houseRules.includes('last-infection-rate-loses');
      const noDraw = decision(before).kind === 'draw' && before.secret.playerDeck.length < 2;
      const beaten = (color) =>
        after.diseases[color] !== 'active' || (color === 'purple' && onBoard(after, color) === 0);
      equal(outcome?.result === 'won', colorsOf(after).every(beaten));
      equal(outcome?.reason === 'outbreaks', after.outbreaks === losingOutbreak);
      equal(outcome?.reason === 'infection-rate', lastRate);
      equal(outcome?.reason === 'player-deck', noDraw && action.type === 'continue');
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
