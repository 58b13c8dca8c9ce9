// What the observation of every game holds, in order. For the base game and Hot Zone this is version 1, for good.
import { distinct } from '../../model/collections.js';
import { HAND_CARD_IDS, THREAT_IDS } from '../../model/id-sets.js';
import { PHASES } from '../../model/ids.js';
import { cubesInBox } from '../../model/ruleset.js';
import { FULL } from '../../model/state.js';
import type { AnyCity, AnyColor, AnyPlayer } from '../../model/wide.js';
import { deckSize } from '../../rules/decks/player-deck.js';
import { bonusCardsOf, unseenCrises } from '../../rules/decks/unseen.js';
import type { Rules } from '../../rules/game.js';
import { isCured, isEradicated, markedRate, supplyOf } from '../../rules/table.js';
import { decisionOf, waitingFor } from '../../rules/turn/waiting.js';
import { MOST_THREATS } from '../../schema/limits.js';
import { ENDINGS } from '../kit/evaluation.js';
import { feature, members, oneOf, scalar, type Feature, type Features } from './feature.js';
import { Axis, hasReleasedLayout, relativeSeat, seatsOf, upTo } from './layout.js';

export function sharedFeatures(rules: Rules): Features {
  return {
    ...boardFeatures(rules),
    ...playerFeatures(rules),
    ...turnFeatures(rules),
    ...playerDeckFeatures(rules),
    ...infectionFeatures(rules),
    ...gameFeatures(rules),
  };
}

function boardFeatures(rules: Rules): Features {
  const colors = [...rules.colors];
  const [city, color] = [new Axis('city', rules.cities), new Axis('color', colors)];
  const emptyRows = rules.cities.map((at) => rules.cubeRows.of(at, () => 0));
  return {
    cubes: feature([city, color], FULL, ({ cubes }, cells) => {
      // V8 reads a record fastest in the order of its own keys.
      let place = 0;
      for (const at in cubes) {
        const row = cubes[at as AnyCity];
        if (row === emptyRows[place++]) continue;
        const first = city.at(at) * color.size;
        for (const of in row) {
          const count = row[of as AnyColor];
          if (count) cells.add(first + color.at(of), count);
        }
      }
    }),
    supply: feature([color], Math.max(...colors.map((of) => cubesInBox(rules, of))), (table, cells) =>
      colors.forEach((of, cell) => cells.add(cell, supplyOf(table, of))),
    ),
    cured: members(color, (table) => colors.filter((of) => isCured(table, of))),
    eradicated: members(color, (table) => colors.filter((of) => isEradicated(table, of))),
    stations: members(city, (table) => table.stations),
    outbreaks: scalar(rules.losingOutbreak, (table) => table.outbreaks),
    epidemics: scalar(rules.maxEpidemics, (table) => table.epidemics),
    'infection-rate': scalar(Math.max(...rules.infectionRates), (table) => markedRate(table, rules)),
  };
}

function playerFeatures(rules: Rules): Features {
  const seats = new Axis('seat', upTo(seatsOf(rules)));
  const events = new Axis('card', rules.events);
  const bySeat = (axis: Axis, read: (player: AnyPlayer) => readonly unknown[]): Feature =>
    feature([seats, axis], 1, (table, cells) => {
      for (let seat = 0; seat < table.players.length; seat++) {
        const [row, values] = [relativeSeat(table, seat) * axis.size, read(table.players[seat]!)];
        for (let at = 0; at < values.length; at++) cells.add(row + axis.at(values[at]));
      }
    });
  return {
    role: bySeat(new Axis('role', rules.roles), ({ role }) => (role === 'none' ? [] : [role])),
    pawn: bySeat(new Axis('city', rules.cities), ({ city }) => [city]),
    hand: bySeat(new Axis('card', HAND_CARD_IDS.ids(rules)), ({ hand }) => hand),
    stored: feature([events], 1, ({ players }, cells) => {
      for (let seat = 0; seat < players.length; seat++)
        if (players[seat]!.stored) cells.add(events.at(players[seat]!.stored));
    }),
  };
}

function turnFeatures(rules: Rules): Features {
  const released = hasReleasedLayout(rules);
  const seats = upTo(seatsOf(rules));
  const kinds = distinct([...PHASES, 'discard', 'forecast', 'over', ...Object.keys(rules.answers)]);
  const [city, color] = [new Axis('city', rules.cities), new Axis('color', rules.colors)];
  const threat = new Axis('card', THREAT_IDS.ids(rules));
  const draws = rules.cardsPerDraw + Number(rules.crisesOverlap);
  return {
    'current-player': oneOf(new Axis('absolute-seat', seats), ({ turn }) => turn.player),
    decision: oneOf(new Axis('kind', kinds), (table) =>
      table.outcome ? 'over' : waitingFor({ table, rules }),
    ),
    'deciding-player': oneOf(new Axis('seat', seats), (table) => {
      const due = decisionOf({ table, rules });
      return due.kind === 'over' ? null : relativeSeat(table, due.player);
    }),
    phase: oneOf(new Axis('phase', PHASES), ({ turn }) => turn.phase),
    'actions-left': scalar(released ? 7 : rules.actionsPerTurn + 5, ({ turn }) => turn.actionsLeft),
    pending: feature([new Axis('place', upTo(draws)), threat], 1, ({ turn }, cells) => {
      // In the released games, two cards are pending only while the players have yet to choose their order.
      const cards = released && turn.pending.length > 1 ? [...turn.pending].sort() : turn.pending;
      for (let place = 0; place < cards.length; place++)
        cells.add(place * threat.size + threat.at(cards[place]));
    }),
    'infect-steps': scalar(draws + 1, ({ turn }) => turn.infectSteps),
    infected: scalar(released ? 4 : Math.max(...rules.infectionRates) + 1, ({ turn }) => turn.infected),
    flown: scalar(1, ({ turn }) => Number(turn.flown)),
    'broke-out': feature([city, color], 1, ({ turn }, cells) => {
      for (const cube of turn.brokeOut) cells.add(city.at(cube.city) * color.size + color.at(cube.color));
    }),
    'quiet-night': scalar(1, (table) => Number(table.quietNight)),
  };
}

function playerDeckFeatures(rules: Rules): Features {
  const card = new Axis('card', HAND_CARD_IDS.ids(rules));
  const crisis = new Axis('crisis', rules.crises);
  const hasBonus = rules.bonusCards.length > 0;
  const chance = new Axis('chance', ['epidemic', 'crisis', 'ends-pile', ...(hasBonus ? ['bonus'] : [])]);
  // As many cards as a position can put into the deck.
  const room = card.size + MOST_THREATS * (crisis.size > 0 ? 2 : 1);
  return {
    'player-deck-size': scalar(room, (table) => deckSize(table.playerPiles)),
    'player-deck': feature([new Axis('depth', upTo(room)), chance], 1, ({ playerPiles }, cells) => {
      for (let pile = playerPiles.length - 1, row = 0; pile >= 0; pile--) {
        const { size, epidemics, crises, bonus } = playerPiles[pile]!;
        for (let left = size; left > 0; left--, row += chance.size) {
          if (epidemics) cells.add(row, epidemics / size);
          if (crises) cells.add(row + 1, crises / size);
          if (left === 1) cells.add(row + 2);
          if (bonus) cells.add(row + 3, bonus / size);
        }
      }
    }),
    'unseen-cards': unseenFeature(rules, card),
    'player-discard': members(card, (table) => table.playerDiscard),
    'removed-cards': members(card, (table) => table.removed.playerCards),
    crisis: oneOf(crisis, (table) => table.crisis),
    'unseen-crises': members(crisis, (table) => unseenCrises({ table, rules }), 2),
    'removed-crises': members(crisis, (table) => table.removed.crises, 2),
  };
}

/** Marks every card of the game and then clears those that are seen, which is far quicker than listing the rest. */
function unseenFeature({ cities, hooks }: Rules, card: Axis): Feature {
  return feature([card], 1, (table, cells) => {
    const mark = (cards: readonly unknown[], value: number): void => {
      for (let at = 0; at < cards.length; at++) cells.put(card.at(cards[at]), value);
    };
    cells.fill(cities.length, 1);
    mark(table.settings.events, 1);
    if (table.settings.bonusCards) mark(bonusCardsOf(table.settings), 1);
    for (let seat = 0; seat < table.players.length; seat++) mark(table.players[seat]!.hand, 0);
    mark(table.playerDiscard, 0);
    mark(table.removed.playerCards, 0);
    if (table.knownPlayerCards) mark(table.knownPlayerCards, 0);
    for (const placesIn of hooks.playerCards) for (const { id } of placesIn(table)) cells.put(card.at(id), 0);
  });
}

function infectionFeatures({ infectionCards }: Rules): Features {
  const card = new Axis('city', infectionCards);
  const count = new Axis('count', ['above-layer', 'in-layer']);
  return {
    'infection-deck': feature([card, count], card.size, ({ infectionLayers }, cells) => {
      for (let depth = infectionLayers.length - 1, above = 0; depth >= 0; depth--) {
        const layer = infectionLayers[depth]!;
        for (let at = 0; at < layer.length; at++) {
          const row = card.at(layer[at]) * count.size;
          if (above > 0) cells.add(row, above);
          cells.add(row + 1, layer.length);
        }
        above += layer.length;
      }
    }),
    'infection-discard': members(card, (table) => table.infectionDiscard),
    'removed-infections': members(card, (table) => table.removed.infectionCards),
  };
}

function gameFeatures({ difficulties, houseRules, colors }: Rules): Features {
  return {
    difficulty: oneOf(
      new Axis('difficulty', Object.keys(difficulties)),
      ({ settings }) => settings.difficulty,
    ),
    'house-rules': members(new Axis('rule', houseRules), ({ settings }) => settings.houseRules),
    outcome: oneOf(new Axis('ending', ENDINGS), ({ outcome }) =>
      outcome?.result === 'lost' ? outcome.reason : outcome?.result,
    ),
    'ran-out': oneOf(new Axis('color', colors), ({ outcome }) =>
      outcome?.result === 'lost' ? outcome.color : null,
    ),
  };
}
