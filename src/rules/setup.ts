import { difference, recordOf, sum } from '../model/collections.js';
import { FORMAT, REVISION, type PlayerPile } from '../model/state.js';
import type {
  AnyCity,
  AnyColor,
  AnyHandCard,
  AnyPlayer,
  AnyRole,
  AnyState,
  AnyTable,
} from '../model/wide.js';
import { cityInfo } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { cityCards } from './decks/hands.js';
import { layCubes } from './board/cubes.js';
import { dealPlayerDeck } from './decks/player-deck.js';
import { seededRandom, shuffled, type Random } from './random.js';
import { playerAt } from './table.js';
import { freshTurn } from './turn/turn.js';

/** Options that are checked, with their defaults filled in. */
export interface Deal {
  readonly seed: string | number;
  readonly roles: readonly (AnyRole | 'random')[];
  readonly settings: AnyTable['settings'];
  readonly crisesPerPile: number;
  readonly firstPlayer: number | undefined;
}

/** The order of the shuffles is part of what a seed deals. */
export function setUp(ruleset: AnyRuleset, deal: Deal): AnyState {
  const { settings } = deal;
  const random = seededRandom(deal.seed);
  const infectionDeck = shuffled(random, ruleset.cities);
  const infectionDiscard = infectionDeck.splice(-ruleset.setupCubes.length).reverse();
  const cards = shuffled<AnyHandCard>(random, [...ruleset.cities, ...settings.events]);
  const handSize = ruleset.startingHand[deal.roles.length];
  const players = dealRoles(random, ruleset, deal.roles).map((role): AnyPlayer => ({
    role,
    city: ruleset.start,
    hand: cards.splice(0, handSize),
    stored: null,
  }));
  const playerPiles = cutPiles(cards.length, settings.epidemics, deal.crisesPerPile);
  const playerDeck = dealPlayerDeck(random, playerPiles, cards, shuffled(random, settings.crises));
  const first = deal.firstPlayer ?? mostPopulousHand(ruleset, players);
  const setupCubes = (city: AnyCity, color: AnyColor): number =>
    cityInfo(ruleset, city).color === color ? (ruleset.setupCubes[infectionDiscard.indexOf(city)] ?? 0) : 0;
  return {
    ...blankTable(ruleset),
    ...cubesAndSupply(ruleset, setupCubes),
    settings,
    players,
    turn: freshTurn(1, first, playerAt({ players }, first).role),
    infectionDiscard,
    playerPiles,
    infectionLayers: [[...infectionDeck].sort()],
    secret: { rng: random.getState(), playerDeck, infectionDeck },
  };
}

type Dealt = 'settings' | 'players' | 'turn' | 'cubes' | 'supply' | 'playerPiles' | 'infectionLayers';

/** The parts of a table that begin the same in every game. */
export function blankTable(ruleset: AnyRuleset): Omit<AnyTable, Dealt> {
  return {
    format: FORMAT,
    ruleset: ruleset.id,
    revision: REVISION,
    tick: 0,
    diseases: recordOf(ruleset.colors, () => 'active'),
    stations: [ruleset.start],
    outbreaks: 0,
    epidemics: 0,
    playerDiscard: [],
    infectionDiscard: [],
    crisis: null,
    outcome: null,
    quietNight: false,
    forecast: null,
    removed: { playerCards: [], infectionCards: [], crises: [], cubes: recordOf(ruleset.colors, () => 0) },
  };
}

/** The board, and the supply that is left beside it and the `removed` cubes. */
export function cubesAndSupply(
  ruleset: AnyRuleset,
  countOf: (city: AnyCity, color: AnyColor) => number,
  removed: AnyTable['supply'] = {},
): Pick<AnyTable, 'cubes' | 'supply'> {
  const used = (color: AnyColor): number =>
    sum(ruleset.cities.map((city) => countOf(city, color))) + (removed[color] ?? 0);
  return {
    cubes: layCubes(ruleset, countOf),
    supply: recordOf(ruleset.colors, (color) => ruleset.cubesPerColor - used(color)),
  };
}

function dealRoles(random: Random, ruleset: AnyRuleset, wanted: Deal['roles']): AnyRole[] {
  const free = difference(shuffled(random, ruleset.roles), wanted);
  return wanted.flatMap((role) => (role === 'random' ? free.splice(0, 1) : [role]));
}

/** Piles whose sizes differ by at most one, the larger on top. */
function cutPiles(cards: number, count: number, crises: number): PlayerPile[] {
  return Array.from({ length: count }, (_, index) => ({
    size: Math.floor((cards + index) / count) + 1 + crises,
    epidemics: 1,
    crises,
  }));
}

/** On a tie, the earlier seat. */
function mostPopulousHand(ruleset: AnyRuleset, players: readonly AnyPlayer[]): number {
  const best = players.map((player) =>
    Math.max(...cityCards(player).map((city) => cityInfo(ruleset, city).population)),
  );
  return best.indexOf(Math.max(...best));
}
