import { isCityCard, isPiledCrisis } from '../model/cards.js';
import { difference, recordOf, sum } from '../model/collections.js';
import { cityInfo, cubesInBox } from '../model/ruleset.js';
import { FORMAT, REVISION, type PlayerPile } from '../model/state.js';
import type {
  AnyCity,
  AnyColor,
  AnyCrisis,
  AnyHandCard,
  AnyPlayerCard,
  AnyPlayer,
  AnyRole,
  AnyState,
  AnyTable,
} from '../model/wide.js';
import { dealPlayerDeck, pickAndShuffle, SeededChance } from './decks/secret.js';
import type { EditableTable, Rules } from './game.js';
import { seededRandom, shuffled, shuffleIn, type Random } from './random.js';
import { playerAt } from './table.js';
import { freshTurn, openTurn } from './turn/turn.js';

/** Options that are checked, with their defaults filled in. */
export interface Setup {
  readonly settings: AnyTable['settings'];
  readonly crisesPerPile: number;
  /** How many of the settings' events go into the deck. */
  readonly eventCount: number;
  readonly firstPlayer: number | undefined;
}

/** What chance decides of the opening table. */
export interface Dealt {
  /** The setup's infection cards, in the order in which they were revealed. */
  readonly infections: readonly AnyCity[];
  readonly players: readonly { readonly role: AnyRole; readonly hand: readonly AnyHandCard[] }[];
}

/** Deals a game from a seed. The order of the shuffles is part of what a seed deals. */
export function deal(
  rules: Rules,
  setup: Setup,
  seed: string | number,
  roles: readonly (AnyRole | 'random')[],
): AnyState {
  const random = seededRandom(seed);
  const infectionDeck = shuffled(random, rules.cities);
  const infections = rules.setupCubes.map(() => infectionDeck.pop()!);
  const box: AnyHandCard[] = [...rules.cities, ...setup.settings.events];
  const cards = pickAndShuffle(random, box, rules.cities.length + setup.eventCount);
  const handSize = rules.startingHand[roles.length];
  const players = dealRoles(random, rules, roles).map((role) => ({ role, hand: cards.splice(0, handSize) }));
  const table = openingTable(rules, setup, { infections, players });
  const undealt: AnyPlayerCard[] = cards;
  for (const crisis of looseCrises(setup)) shuffleIn(random, undealt, crisis, 0);
  const playerDeck = dealPlayerDeck(random, { table, rules }, undealt);
  const chance = new SeededChance({ rng: random.getState(), playerDeck, infectionDeck });
  openTurn({ table, rules, chance, log: undefined });
  return { ...table, secret: chance.secret };
}

/** The crises that are shuffled into the undealt cards, before the piles are cut. */
function looseCrises({ settings }: Setup): AnyCrisis[] {
  return settings.crises.filter((crisis) => !isPiledCrisis(crisis));
}

/** The table before its first turn is opened. */
export function openingTable(rules: Rules, setup: Setup, dealt: Dealt): EditableTable {
  const { settings, crisesPerPile } = setup;
  const players = dealt.players.map(({ role, hand }) => ({
    role,
    city: rules.start,
    hand: [...hand],
    stored: null,
    ...rules.powers[role].playerState?.(rules),
  }));
  const undealt =
    rules.cities.length +
    setup.eventCount +
    looseCrises(setup).length -
    sum(players.map(({ hand }) => hand.length));
  const first = setup.firstPlayer ?? mostPopulousHand(rules, players);
  const hidden = difference(rules.cities, dealt.infections);
  const setupCubes = (city: AnyCity, color: AnyColor): number =>
    cityInfo(rules, city).color === color ? (rules.setupCubes[dealt.infections.indexOf(city)] ?? 0) : 0;
  return {
    ...blankTable(rules),
    ...cubesAndSupply(rules, setupCubes),
    settings,
    players,
    turn: freshTurn(rules, 1, first, playerAt({ players }, first).role),
    infectionDiscard: [...difference(rules.infectionCards, rules.cities), ...dealt.infections],
    playerPiles: cutPiles(undealt, settings.epidemics, crisesPerPile),
    infectionLayers: hidden.length > 0 ? [hidden] : [],
  };
}

type Varying = 'settings' | 'players' | 'turn' | 'cubes' | 'supply' | 'playerPiles' | 'infectionLayers';

/** The parts of a table that begin the same in every game. */
export function blankTable(rules: Rules): Omit<EditableTable, Varying> {
  return {
    format: FORMAT,
    ruleset: rules.id,
    revision: REVISION,
    tick: 0,
    diseases: recordOf(rules.colors, () => 'active'),
    stations: [rules.start],
    outbreaks: 0,
    epidemics: 0,
    playerDiscard: [],
    infectionDiscard: [],
    crisis: null,
    outcome: null,
    quietNight: false,
    forecast: null,
    removed: { playerCards: [], infectionCards: [], crises: [], cubes: recordOf(rules.colors, () => 0) },
    ...rules.tableState,
  };
}

/** The board, and the supply that is left beside it and the cubes that are `elsewhere`. */
export function cubesAndSupply(
  rules: Rules,
  countOf: (city: AnyCity, color: AnyColor) => number,
  elsewhere: (color: AnyColor) => number = () => 0,
): Pick<AnyTable, 'cubes' | 'supply'> {
  const used = (color: AnyColor): number =>
    sum(rules.cities.map((city) => countOf(city, color))) + elsewhere(color);
  return {
    cubes: recordOf(rules.cities, (city) => recordOf(rules.colors, (color) => countOf(city, color))),
    supply: recordOf(rules.colors, (color) => cubesInBox(rules, color) - used(color)),
  };
}

function dealRoles(random: Random, rules: Rules, wanted: readonly (AnyRole | 'random')[]): AnyRole[] {
  const free = difference(shuffled(random, rules.roles), wanted);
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
function mostPopulousHand(rules: Rules, players: readonly AnyPlayer[]): number {
  const best = players.map(({ hand }) =>
    Math.max(...hand.filter(isCityCard).map((city) => cityInfo(rules, city).population)),
  );
  return best.indexOf(Math.max(...best));
}
