import { deepEqual, equal } from 'node:assert/strict';
import { cityOf, decision, rulesetOf } from 'pandemic-rules';
import { assert, describe, expect, test } from 'vitest';
import { FAMILIES } from '../support/index.js';
import { LASTING } from './bookings.js';
import { drawOf, figuresOf, hasChallenge, limitOf, purpleCubes, rateOf, strikes } from './figures.js';
import { infect } from './infection-model.js';
import { bookEffects, ledgerOf } from './ledger.js';
import { situationsIn, situationsOf } from './reach.js';
import { runsOf } from './runs.js';

const sorted = (cards) => [...cards].sort().join();
const ofType = (effects, type) => effects.filter((effect) => effect.type === type);

const onBoard = (table, color) => Object.values(table.cubes).reduce((total, row) => total + row[color], 0);
const colorsOf = (table) => Object.keys(table.supply);
const { strainCards } = rulesetOf({ ruleset: 'in-the-lab', challenges: ['virulent-strain'] });
const isEpidemic = (card) => card === 'epidemic' || strainCards.includes(card);

const isBonus = (card) => card.startsWith('bonus-');
const linesOf = ({ lab }) => Object.values(lab?.lines ?? {}).filter(Boolean);

const GAMES = { base: 100, 'hot-zone-north-america': 100, variant: 15, custom: 15 };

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
        const rows = [
          ...after.players.map(({ samples }) => samples),
          ...Object.values(after.lab?.dishes ?? {}),
          ...linesOf(after).map(({ cubes }) => cubes),
        ];
        const held = rows.map((row) => row?.[color] ?? 0);
        const samples = held.reduce(
          (total, count) => total + count,
          Number(color === 'purple' && after.lab?.purpleWaits === true),
        );
        assert(Object.values(after.cubes).every((row) => [0, 1, 2, 3].includes(row[color])));
        assert(after.supply[color] >= 0 && held.every((count) => count >= 0));
        equal(
          onBoard(after, color) + after.supply[color] + after.removed.cubes[color] + samples,
          color === 'purple' ? purpleCubes(after) : figuresOf(after).cubesPerColor,
        );
      }
    });
  });

  test('each player card is in one place, and none comes or goes', () => {
    const cardsOf = (state) => {
      const {
        players,
        playerDiscard,
        removed,
        crisis,
        turn,
        secret,
        epidemics,
        strain,
        cdc,
        delayed = [],
      } = state;
      return [
        players.map(({ hand, stored }) => [hand, stored ?? []]),
        [playerDiscard, removed.playerCards, removed.crises, crisis ?? [], turn.pending, secret.playerDeck],
        strain?.cards ?? Array(epidemics).fill('epidemic'),
        [cdc?.hand ?? [], delayed, linesOf(state).map(({ cards }) => cards)],
        Object.entries(LASTING).flatMap(([card, key]) => (state[key] ? [card] : [])),
      ].flat(3);
    };
    everyGame((moves) => {
      const start = moves[0].before;
      const { cities, crises, eventsPerPlayer } = rulesetOf(start);
      const cards = cardsOf(start);
      const events = start.settings.events.filter((card) => eventsPerPlayer === null || cards.includes(card));
      equal(cards.filter((card) => isEpidemic(card)).length, start.settings.epidemics);
      equal(
        sorted(cards.filter((card) => !crises.includes(card) && !isEpidemic(card) && !isBonus(card))),
        sorted([...cities, ...events]),
      );
      for (const { after } of moves) equal(sorted(cardsOf(after)), sorted(cards));
    });
  });

  test('each infection card is in one place', () => {
    everyMove(({ after }) => {
      const { secret, infectionDiscard, removed, cubes, patientZero } = after;
      const special = hasChallenge(after, 'superbug') ? 'superbug' : 'mutation';
      equal(
        sorted([
          ...secret.infectionDeck,
          ...infectionDiscard,
          ...removed.infectionCards,
          ...(patientZero ? [patientZero] : []),
        ]),
        sorted([
          ...Object.keys(cubes),
          ...('purple' in after.supply ? [`${special}-1`, `${special}-2`] : []),
        ]),
      );
    });
  });

  test('each sequence card is in one place, and no marker or dose is made beyond those in the box', () => {
    everyMove(({ after }) => {
      const { lab, secret, turn, quarantines = {}, markers = 0, factories = {}, players } = after;
      const cards = lab
        ? [
            secret.sequenceDeck,
            lab.discard,
            linesOf(after).map(({ card }) => card),
            turn.sequencing?.card ?? [],
          ].flat()
        : [];
      deepEqual([cards.length, new Set(cards).size], lab ? [14, 14] : [0, 0]);
      assert(
        Object.keys(quarantines).length <= markers &&
          Object.values(quarantines).every((shows) => shows === 1 || shows === 2),
      );
      const doses = [...Object.values(factories), ...players.map(({ doses = 0 }) => doses)];
      assert(doses.every((count) => count >= 0) && doses.reduce((total, count) => total + count) <= 24);
    });
  });

  test("what the table knows of both decks' piles and layers is true", () => {
    everyMove(({ after }) => {
      const { secret, infectionLayers, playerPiles } = after;
      const crises = rulesetOf(after).crises.filter((card) => !card.startsWith('mutation-'));
      const known = after.knownPlayerCards ?? [];
      deepEqual(secret.playerDeck.toReversed().slice(0, known.length), known);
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
        equal(known.bonus ?? 0, pile.filter(isBonus).length);
      }
      equal(infections.length + cards.length, 0);
    });
  });

  test('stations stand in different cities, and one is added with each build until all are out', () => {
    everyMove(({ before, action, after }) => {
      const built = Number(action.type === 'build-station' || action.type === 'government-grant');
      const out = ({ stations, factories = {} }) => stations.length + Object.keys(factories).length;
      equal(out(after), Math.min(out(before) + built, figuresOf(after).maxStations));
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
      const colorOf = (city) => cityOf(before, city).color;
      if (after.outcome || ['unacceptable-losses', 'mutation-spreads'].includes(crisis)) return;
      const superbug = hasChallenge(before, 'superbug');
      const covered = new Set();
      let expected = before;
      const hit = (cities, count, color, always) =>
        (expected = infect(expected, cities, count, color, covered, always));
      const hadPurple = card && before.cubes[card.city].purple > 0;
      const isPatientDue = before.patientZero && !before.turn.patientInfected && after.turn.patientInfected;
      if (isPatientDue) hit([before.patientZero], 1, colorOf(before.patientZero), true);
      else if (crisis === 'contamination') hit(here.neighbors, 1, here.color);
      else if (crisis === 'disease-zones-expand')
        for (const color of colorsOf(before).filter((each) => each !== 'purple'))
          hit(
            Object.keys(before.cubes).filter((city) => before.cubes[city][color] && colorOf(city) !== color),
            1,
            color,
          );
      else if (!card) return;
      else if (crisis === 'mutation-threatens') hit([card.city], 3, 'purple');
      else if (cards[0].from === 'bottom') {
        if (crisis !== 'patient-zero') hit([card.city], 3, colorOf(card.city));
        if (superbug && hadPurple) hit([card.city], 1, 'purple');
      } else if (card.from === 'bottom') hit([card.city], hasChallenge(before, 'mutation') ? 1 : 2, 'purple');
      else {
        const own = colorOf(card.city);
        const turns =
          card !== cards[0] &&
          !hadPurple &&
          ![own, 'purple'].some((color) => before.diseases[color] === 'eradicated');
        const color = turns ? 'purple' : own;
        hit(
          [card.city],
          strikes(before, 'chronic-effect', color) && before.cubes[card.city][color] === 0 ? 2 : 1,
          color,
        );
        if (hadPurple) hit([card.city], 1, 'purple');
      }
      const board = ({ cubes, outbreaks, quarantines = {} }) =>
        JSON.stringify({ cubes, outbreaks, quarantines });
      equal(board(after), board(expected));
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
        // Patient Zero's cubes do not end an eradication.
        const stays =
          before.diseases[color] === 'eradicated' && !returned && hasChallenge(after, 'emergency-events');
        equal(after.diseases[color], gone || stays ? 'eradicated' : 'cured');
      }
    });
  });

  test('the Medic never stands on cubes of a cured color, until the last cure', () => {
    everyMove(({ after }) => {
      const medic = after.players.find(({ role }) => role === 'medic');
      if (!medic || after.outcome?.result === 'won') return;
      assert(
        colorsOf(after).every(
          (color) =>
            after.diseases[color] === 'active' ||
            !after.cubes[medic.city][color] ||
            (color === 'purple' && medic.doses === 0),
        ),
      );
    });
  });

  test('nobody is above their hand limit at an action, a draw or an infection', () => {
    everyMove(({ after }) => {
      const excess = after.players.map((player) => player.hand.length - limitOf(after, player));
      const cdcExcess = (after.cdc?.hand.length ?? 0) - limitOf(after, {});
      const { kind, player, count, cdc } = decision(after);
      if (kind === 'discard') assert(count > 0 && (cdc ? cdcExcess : excess[player]) === count);
      if (['action', 'draw', 'infect', 'cdc'].includes(kind))
        assert([...excess, cdcExcess].every((cards) => cards <= 0));
    });
  });

  test('a turn draws its cards, infects at the rate in each step that is not skipped, and passes up the seats', () => {
    everyGame((moves) => {
      let [turn, due, draw] = [[], 0, 0];
      for (const { before, action, effects, after } of moves) {
        const has = (type) => ofType(effects, type).length > 0;
        const isStep =
          decision(before).kind === 'infect' && action.type === 'continue' && before.turn.infected === 0;
        const isPatient = before.patientZero && !before.turn.patientInfected;
        turn.push(...effects);
        if (isStep && !isPatient && !has('infection-skipped'))
          due += Math.max(0, (before.travelBan ? 1 : rateOf(before)) - (before.turn.rumors ?? 0));
        if (before.turn.phase === 'draw' && action.type === 'continue') draw = drawOf(before);
        if (ofType(effects, 'crisis-began')[0]?.card === 'time-runs-out') draw++;
        if (after.turn.number === before.turn.number) continue;
        const infections = ofType(turn, 'infection-card-drawn').filter(
          ({ from, city }) => from === 'top' && !city.startsWith('superbug-'),
        );
        const actions =
          figuresOf(after).actionsPerTurn + Number(after.players[after.turn.player].role === 'generalist');
        const added = ofType(turn, 'infection-card-added').length;
        equal(ofType(turn, 'card-drawn').filter(({ cdc }) => !cdc).length, draw);
        assert(added <= 1 + ofType(turn, 'infection-step-added').length);
        equal(infections.length, due + added);
        deepEqual([after.turn.number, after.turn.actionsLeft], [before.turn.number + 1, actions]);
        equal(after.turn.player, (before.turn.player + 1) % after.players.length);
        [turn, due] = [[], 0];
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
      const lacksExtraCard =
        ofType(effects, 'crisis-began')[0]?.card === 'time-runs-out' &&
        before.secret.playerDeck.length === (before.turn.phase === 'draw' ? drawOf(before) : 0);
      const noDraw =
        lacksExtraCard ||
        (decision(before).kind === 'draw' &&
          action.type === 'continue' &&
          before.secret.playerDeck.length < drawOf(before));
      const beaten = (color) =>
        color === 'purple' && hasChallenge(after, 'superbug')
          ? after.diseases.purple === 'eradicated'
          : after.diseases[color] !== 'active' || (color === 'purple' && onBoard(after, color) === 0);
      const harmless = (color) =>
        (beaten(color) && after.diseases[color] !== 'active') ||
        (after.lab?.neverPlaced.includes(color) && (color !== 'purple' || beaten(color)));
      const winsInLab = noDraw && Boolean(after.lab) && colorsOf(after).every(harmless);
      equal(outcome?.result === 'won', colorsOf(after).every(beaten) || winsInLab);
      equal(outcome?.reason === 'outbreaks', after.outbreaks === losingOutbreak);
      equal(outcome?.reason === 'infection-rate', lastRate);
      equal(outcome?.reason === 'player-deck', noDraw && !winsInLab);
      if (outcome?.reason === 'cubes')
        assert(
          after.supply[outcome.color] <
            ({ 'ending.cubes': 1, 'lab.growth': after.lab?.dishes.growth[outcome.color] }[
              effects.at(-1).rule
            ] ?? 3),
        );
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
