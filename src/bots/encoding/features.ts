// What an observation holds, in order. This is version 1 of its layout, for good.
import { decision } from '../../engine/readers.js';
import { BASE_IDS } from '../../model/boxes/base.js';
import { FULL } from '../../model/state.js';
import type { AnyPlayer, AnyTable } from '../../model/wide.js';
import { deckSize } from '../../rules/decks/player-deck.js';
import { unseenCards, unseenCrises } from '../../rules/decks/unseen.js';
import type { Rules } from '../../rules/game.js';
import { cubesAt, isCured, markedRate, supplyOf } from '../../rules/table.js';
import { axis, relativeSeat, SEATS, upTo, type LayoutAxis } from './layout.js';

type Label = string | number;

/** Adds `count` at the cell with these labels, one for each axis. */
export type Put = (count: number, ...labels: Label[]) => void;

export interface Feature {
  readonly axes: readonly LayoutAxis[];
  readonly scale: number;
  write(table: AnyTable, put: Put): void;
}

type Features = Record<string, Feature>;

/** The most epidemics, and the most crises, for which the player deck's blocks have room: all that a position can hold. */
const ROOM_FOR_THREATS = 20;
const PHASES = ['action', 'draw', 'choose-crisis', 'crisis', 'epidemic', 'intensify', 'infect'];
const ENDINGS = ['won', 'outbreaks', 'cubes', 'player-deck', 'infection-rate'];

export function features(ruleset: Rules): Features {
  return {
    ...boardFeatures(ruleset),
    ...playerFeatures(ruleset),
    ...turnFeatures(ruleset),
    ...playerDeckFeatures(ruleset),
    ...infectionFeatures(ruleset),
    ...gameFeatures(ruleset),
  };
}

function boardFeatures(ruleset: Rules): Features {
  const { cities, colors, cubesPerColor } = ruleset;
  const [city, color] = [axis('city', cities), axis('color', colors)];
  return {
    cubes: feature([city, color], FULL, (table, put) => {
      for (const at of cities) for (const of of colors) put(cubesAt(table, at, of), at, of);
    }),
    supply: feature([color], cubesPerColor, (table, put) =>
      colors.forEach((of) => put(supplyOf(table, of), of)),
    ),
    cured: members(color, (table) => colors.filter((of) => isCured(table, of))),
    eradicated: members(color, (table) => colors.filter((of) => table.diseases[of] === 'eradicated')),
    stations: members(city, (table) => table.stations),
    outbreaks: scalar(ruleset.losingOutbreak, (table) => table.outbreaks),
    epidemics: scalar(ruleset.maxEpidemics, (table) => table.epidemics),
    'infection-rate': scalar(Math.max(...ruleset.infectionRates), (table) => markedRate(table, ruleset)),
  };
}

function playerFeatures({ roles, cities, events }: Rules): Features {
  const bySeat = (labels: LayoutAxis, read: (player: AnyPlayer) => readonly Label[]): Feature =>
    feature([axis('seat', upTo(SEATS)), labels], 1, (table, put) =>
      table.players.forEach((player, seat) =>
        read(player).forEach((label) => put(1, relativeSeat(table, seat), label)),
      ),
    );
  return {
    role: bySeat(axis('role', roles), (player) => [player.role]),
    pawn: bySeat(axis('city', cities), (player) => [player.city]),
    hand: bySeat(axis('card', [...cities, ...events]), (player) => player.hand),
    stored: members(axis('card', events), (table) => table.players.map((player) => player.stored)),
  };
}

function turnFeatures({ cities, colors, crises }: Rules): Features {
  return {
    'current-player': members(axis('absolute-seat', upTo(SEATS)), ({ turn }) => [turn.player]),
    decision: members(axis('kind', [...PHASES, 'discard', 'forecast', 'over']), (table) => [
      decision(table).kind,
    ]),
    'deciding-player': members(axis('seat', upTo(SEATS)), (table) => {
      const due = decision(table);
      return due.kind === 'over' ? [] : [relativeSeat(table, due.player)];
    }),
    phase: members(axis('phase', PHASES), ({ turn }) => [turn.phase]),
    'actions-left': scalar(7, ({ turn }) => turn.actionsLeft),
    pending: feature([axis('place', upTo(2)), axis('card', ['epidemic', ...crises])], 1, (table, put) =>
      // Two cards are pending only while the players have yet to choose their order.
      [...table.turn.pending].sort().forEach((card, place) => put(1, place, card)),
    ),
    'infect-steps': scalar(3, ({ turn }) => turn.infectSteps),
    infected: scalar(4, ({ turn }) => turn.infected),
    flown: scalar(1, ({ turn }) => Number(turn.flown)),
    'broke-out': feature([axis('city', cities), axis('color', colors)], 1, ({ turn }, put) =>
      turn.brokeOut.forEach(({ city, color }) => put(1, city, color)),
    ),
    'quiet-night': scalar(1, (table) => Number(table.quietNight)),
  };
}

function playerDeckFeatures(ruleset: Rules): Features {
  const card = axis('card', [...ruleset.cities, ...ruleset.events]);
  const crisis = axis('crisis', ruleset.crises);
  const room = card.labels.length + ROOM_FOR_THREATS * (ruleset.crises.length > 0 ? 2 : 1);
  return {
    'player-deck-size': scalar(room, (table) => deckSize(table.playerPiles)),
    'player-deck': feature(
      [axis('depth', upTo(room)), axis('chance', ['epidemic', 'crisis', 'ends-pile'])],
      1,
      (table, put) => {
        let depth = 0;
        for (const { size, epidemics, crises } of [...table.playerPiles].reverse()) {
          for (const end = depth + size; depth < end; depth++) {
            put(epidemics / size, depth, 'epidemic');
            put(crises / size, depth, 'crisis');
          }
          put(1, depth - 1, 'ends-pile');
        }
      },
    ),
    'unseen-cards': members(card, (table) => unseenCards({ table, rules: ruleset })),
    'player-discard': members(card, (table) => table.playerDiscard),
    'removed-cards': members(card, (table) => table.removed.playerCards),
    crisis: members(crisis, (table) => [table.crisis]),
    'unseen-crises': { ...members(crisis, unseenCrises), scale: 2 },
    'removed-crises': { ...members(crisis, (table) => table.removed.crises), scale: 2 },
  };
}

function infectionFeatures({ cities }: Rules): Features {
  const city = axis('city', cities);
  return {
    'infection-deck': feature(
      [city, axis('count', ['above-layer', 'in-layer'])],
      cities.length,
      (table, put) => {
        let above = 0;
        for (const layer of [...table.infectionLayers].reverse()) {
          for (const card of layer) {
            put(above, card, 'above-layer');
            put(layer.length, card, 'in-layer');
          }
          above += layer.length;
        }
      },
    ),
    'infection-discard': members(city, (table) => table.infectionDiscard),
    'removed-infections': members(city, (table) => table.removed.infectionCards),
  };
}

function gameFeatures({ houseRules, colors }: Rules): Features {
  return {
    difficulty: members(axis('difficulty', BASE_IDS.difficulties), ({ settings }) => [settings.difficulty]),
    'house-rules': members(axis('rule', houseRules), ({ settings }) => settings.houseRules),
    outcome: members(axis('ending', ENDINGS), ({ outcome }) => [
      outcome?.result === 'lost' ? outcome.reason : outcome?.result,
    ]),
    'ran-out': members(axis('color', colors), ({ outcome }) =>
      outcome?.result === 'lost' ? [outcome.color] : [],
    ),
  };
}

function feature(axes: readonly LayoutAxis[], scale: number, write: Feature['write']): Feature {
  return { axes, scale, write };
}

function scalar(scale: number, read: (table: AnyTable) => number): Feature {
  return feature([], scale, (table, put) => put(read(table)));
}

/** How often each label is in a list. */
function members(
  labels: LayoutAxis,
  read: (table: AnyTable) => readonly (Label | null | undefined)[],
): Feature {
  return feature([labels], 1, (table, put) => {
    for (const label of read(table)) if (label !== null && label !== undefined) put(1, label);
  });
}
