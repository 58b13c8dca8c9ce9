// A deal calls `Array.from` in place of `map`, whose lists change their kind once V8 optimizes it, which undoes that work.
import { difference, memo, recordOf, sum } from '../model/collections.js';
import { cityInfo, colorOf, cubesInBox } from '../model/ruleset.js';
import { filledFields } from '../model/shape.js';
import { FORMAT, REVISION, type PlayerPile } from '../model/state.js';
import type {
  AnyCity,
  AnyColor,
  AnyCrisis,
  AnyHandCard,
  AnyPlayer,
  AnyPlayerCard,
  AnyRole,
  AnyState,
  AnyTable,
} from '../model/wide.js';
import { moveCubes } from './board/cubes.js';
import { cutPiles } from './decks/player-deck.js';
import { dealPlayerDeck, pickAndShuffle, SeededChance } from './decks/secret.js';
import type { EditableTable, Play, Rules } from './game.js';
import { seededRandom, shuffled, shuffleIn, type Random } from './random.js';
import { seatedPlayer } from './roles.js';
import { freshTurn, openTurn } from './turn/turn.js';

/** Options that are checked, with their defaults filled in. */
export interface Setup {
  readonly settings: AnyTable['settings'];
  /** How many piles the player deck is stacked from, and what is shuffled into each. */
  readonly piles: { readonly count: number; readonly extras: PlayerPile };
  /** How many of the settings' events go into the deck. */
  readonly eventCount: number;
  readonly firstPlayer: number | undefined;
}

/** What chance decides of the opening table. */
export interface Dealt {
  /** The setup's infection cards, in the order in which they were revealed. */
  readonly infections: readonly AnyCity[];
  readonly players: readonly { readonly role: AnyRole; readonly hand: readonly AnyHandCard[] }[];
  /** In a solo game: the cards that were discarded before the deal, and the helper's hand. */
  readonly discarded?: readonly AnyCity[];
  readonly helperHand?: readonly AnyHandCard[];
}

/** What one pile gets beside its share of the cards. */
export function pileExtras(rules: Rules, epidemics: number, crises: number): PlayerPile {
  const bonus = Math.min(1, rules.bonusCards.length);
  return { size: epidemics + crises + bonus, epidemics, crises, ...(bonus > 0 && { bonus }) };
}

/** How many events go into a deck for this many players, where they are picked. A helper counts as one. */
export function pickedEvents({ eventsPerPlayer, hooks }: Rules, seats: number): number | undefined {
  return eventsPerPlayer === null ? undefined : eventsPerPlayer * (seats + hooks.helper.length);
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
  const infections = Array.from(rules.setupCubes, () => infectionDeck.pop()!);
  const discarded = dealDiscards(random, rules, setup);
  const cities = difference(rules.cities, discarded);
  const cards = pickAndShuffle<AnyHandCard>(
    random,
    rules,
    [...cities, ...setup.settings.events],
    cities.length + setup.eventCount,
  );
  const dealHand = (): AnyHandCard[] => cards.splice(0, rules.startingHand[roles.length]);
  const players = Array.from(dealRoles(random, rules, roles), (role) => ({ role, hand: dealHand() }));
  const table = openingTable(rules, setup, {
    infections,
    players,
    discarded,
    helperHand: rules.hooks.helper.flatMap(dealHand),
  });
  const undealt: AnyPlayerCard[] = cards;
  for (const crisis of looseCrises(rules, setup)) shuffleIn(random, undealt, crisis, 0);
  const playerDeck = dealPlayerDeck(random, { table, rules }, undealt);
  const chance = new SeededChance({ rng: random.getState(), playerDeck, infectionDeck });
  beginGame({ table, rules, chance, log: undefined });
  return { ...table, secret: chance.secret };
}

/** Lets the cards finish the opening table, and opens its first turn. */
export function beginGame(play: Play): void {
  for (const hook of play.rules.hooks.onSetup) hook(play);
  openTurn(play);
}

function dealDiscards(random: Random, rules: Rules, { settings }: Setup): AnyCity[] {
  const [helper] = rules.hooks.helper;
  if (!helper) return [];
  const { count, mostOfColor } = helper.setupDiscards(rules, settings.epidemics);
  for (;;) {
    const cards = shuffled(random, rules.cities).slice(0, count);
    const ofColor = (color: AnyColor): AnyCity[] => cards.filter((card) => colorOf(rules, card) === color);
    if (rules.colors.every((color) => ofColor(color).length <= mostOfColor)) return cards;
  }
}

/** The crises that are shuffled into the undealt cards, before the piles are cut. */
function looseCrises(rules: Rules, { settings }: Setup): AnyCrisis[] {
  return settings.crises.filter((crisis) => !rules.isPiledCrisis(crisis));
}

/** The table before `beginGame`. */
export function openingTable(rules: Rules, setup: Setup, dealt: Dealt): EditableTable {
  const { settings, piles } = setup;
  const { infections, discarded = [], helperHand = [] } = dealt;
  const players = Array.from(dealt.players, (player) => seatedPlayer(rules, player));
  const out = [...players.flatMap(({ hand }) => hand), ...discarded, ...helperHand];
  const undealt = rules.cities.length + setup.eventCount + looseCrises(rules, setup).length - out.length;
  const first = setup.firstPlayer ?? mostPopulousHand(rules, players);
  const hidden = difference(rules.cities, infections);
  const blank = blankTable(rules);
  const table: EditableTable = {
    ...blank,
    cubes: { ...blank.cubes },
    supply: { ...blank.supply },
    diseases: { ...blank.diseases },
    stations: [...blank.stations],
    removed: { playerCards: [], infectionCards: [], crises: [], cubes: blank.removed.cubes },
    settings,
    players,
    turn: freshTurn(rules, 1, first, players[first]!.role),
    playerDiscard: [...discarded],
    infectionDiscard: [...difference(rules.infectionCards, rules.cities), ...infections],
    playerPiles: cutPiles(undealt, piles.count, piles.extras),
    infectionLayers: hidden.length > 0 ? [hidden] : [],
  };
  for (const [place, city] of infections.entries())
    moveCubes({ table, rules }, city, colorOf(rules, city), rules.setupCubes[place] ?? 0);
  for (const card of helperHand) rules.hooks.helper[0]!.actor(table).give({ table }, card);
  return table;
}

/** What every opening table of a game starts from. It is never edited. */
const blankTable = /* @__PURE__ */ memo((rules: Rules): EditableTable => ({
  ...filledTable(rules, {}),
  cubes: recordOf(rules.cities, (city) => rules.cubeRows.of(city, () => 0)),
  supply: recordOf(rules.colors, (color) => cubesInBox(rules, color)),
}));

/** A table with some parts given, and the others as they begin in every game. It lacks its players and its turn. */
export function filledTable(rules: Rules, given: Partial<Record<keyof AnyTable, unknown>>): EditableTable {
  const { settings, players, turn, cubes, supply, ...shape } = rules.shape;
  const diseases = { ...recordOf(rules.colors, () => 'active'), ...(given.diseases as object) };
  const start = { stations: [rules.start], ...given, diseases };
  return filledFields(shape, { ...start, format: FORMAT, ruleset: rules.id, revision: REVISION }, rules);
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

/** On a tie, the earlier seat. */
function mostPopulousHand(rules: Rules, players: readonly AnyPlayer[]): number {
  const best = Array.from(players, ({ hand }) =>
    Math.max(...hand.filter(rules.isCity).map((city) => cityInfo(rules, city).population)),
  );
  return best.indexOf(Math.max(...best));
}
